/// A reason why a picture may differ from the one that iOS would draw.
public struct Diagnostic: Hashable, Sendable, Codable, CustomStringConvertible {
    /// The class of a diagnostic. Later releases may add kinds.
    public struct Kind: RawRepresentable, Hashable, Sendable, Codable {
        public let rawValue: String

        public init(rawValue: String) {
            self.rawValue = rawValue
        }

        /// API that would change the picture and is not drawn.
        public static let unsupported: Kind = Kind(rawValue: "unsupported")
        /// Something drawn as a labelled box, or only roughly.
        public static let placeholder: Kind = Kind(rawValue: "placeholder")
        /// An image, colour, symbol, font or glyph that could not be found or read.
        public static let missingAsset: Kind = Kind(rawValue: "missing-asset")
        /// State and layout that kept changing each other.
        public static let layoutLoop: Kind = Kind(rawValue: "layout-loop")
        /// A value that SwiftUI rejects or leaves undefined, such as a NaN size or a repeated identifier.
        public static let invalidValue: Kind = Kind(rawValue: "invalid-value")
        /// Asynchronous work that had not finished when the picture was taken.
        public static let pendingWork: Kind = Kind(rawValue: "pending-work")
    }

    public let kind: Kind
    public let message: String
    /// The source file of the code at fault, where that is known.
    public let file: String?
    public let line: Int?

    package init(_ kind: Kind, _ message: String, file: String? = nil, line: Int? = nil) {
        self.kind = kind
        self.message = message
        self.file = file
        self.line = line
    }

    /// One line, in the form that compilers use.
    public var description: String {
        let place: String = file.map { file in line.map { "\(file):\($0): " } ?? "\(file): " } ?? ""
        return "\(place)warning: \(message) [\(kind.rawValue)]"
    }
}
