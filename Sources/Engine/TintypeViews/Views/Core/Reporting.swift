import TintypeDiagnostics
import TintypeGraphics

extension View {
    /// Reports a diagnostic, if there is one, when this view appears in the scene.
    nonisolated package func reporting(_ diagnostic: Diagnostic?) -> some View {
        watched(by: Reporter.self, diagnostic)
    }

    /// A debugging aid on iOS. Here it prints the view's name alone.
    nonisolated public static func _printChanges() {
        print("\(Self.self): changed.")
    }
}

private final class Reporter: Presence, Watcher {
    private var diagnostic: Diagnostic?

    func update(_ new: Diagnostic?, in graph: ViewGraph) {
        diagnostic = new
        if isPresent { didAppear(in: graph) }
    }

    override func didAppear(in graph: ViewGraph) {
        if let diagnostic { graph.report(diagnostic) }
    }
}

/// Where the user wrote a modifier, for diagnostics.
package struct SourceLocation {
    package let file: StaticString
    package let line: Int

    package init(_ file: StaticString, _ line: Int) {
        self.file = file
        self.line = line
    }
}
