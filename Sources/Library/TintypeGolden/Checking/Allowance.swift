import Foundation
import TintypeDiagnostics

/// Diagnostics that a test puts up with: those of one kind, or only the ones among them that hold a text.
package struct Allowance: Hashable, Sendable {
    package let kind: Diagnostic.Kind
    package let text: String?

    package init(_ kind: Diagnostic.Kind, containing text: String? = nil) {
        (self.kind, self.text) = (kind, text)
    }

    package func covers(_ diagnostic: Diagnostic) -> Bool {
        diagnostic.kind == kind && text.map { diagnostic.message.contains($0) } ?? true
    }
}
