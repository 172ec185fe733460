import Foundation

/// Why no picture could be made, read or written.
public struct TintypeError: LocalizedError, Equatable, CustomStringConvertible {
    /// The cause and, where there is one, the remedy.
    public let description: String

    public var errorDescription: String? { description }

    package init(_ description: String) {
        self.description = description
    }
}
