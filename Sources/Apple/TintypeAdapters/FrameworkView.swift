import TintypeGraphics
import TintypeUIKit

/// What the command puts in place of a view from a framework that Tintype lacks, such as a map.
public struct _FrameworkView: View {
    private let name: String
    private let framework: String

    public nonisolated init(_ name: String, from framework: String, _: Any...) {
        self.name = name
        self.framework = framework
    }

    public var body: some View { Placeholder(for: name, kind: "part of \(framework)") }
}
