import TintypeDiagnostics

/// A block of Swift in a page.
package struct CodeBlock: Sendable {
    /// The line of the opening fence, from 1.
    package let line: Int
    package let code: String

    init(_ fence: Fence) throws(TintypeError) {
        guard let code = String(validating: fence.code.flatMap { $0 + [10] }, as: UTF8.self) else {
            throw TintypeError("the block is not UTF-8 text")
        }
        self.code = code
        line = fence.start + 1
    }
}
