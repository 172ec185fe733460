import TintypeDiagnostics
import TintypeGraphics
import TintypeUIKit

/// What the command puts in place of a view from a framework that Tintype lacks, such as a chart or a map.
public struct _FrameworkView: View {
    private let name: String
    private let framework: String

    public init(_ name: String, from framework: String) {
        self.name = name
        self.framework = framework
    }

    public var body: some View { Placeholder(for: name, kind: "part of \(framework)") }

    /// A placeholder's own modifiers need no diagnostic of their own.
    public func _omitting(_ modifier: String, from framework: String) -> _FrameworkView { self }
}

extension View {
    /// What the command puts in place of a modifier from a module that Tintype lacks.
    public func _omitting(_ modifier: String, from framework: String) -> some View {
        reporting(Diagnostic(.unsupported, "the modifier \(modifier) is left out, as Tintype lacks \(framework)"))
    }
}
