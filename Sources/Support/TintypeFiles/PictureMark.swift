import Foundation

/// A text chunk that tells a PNG that Tintype keeps up to date from one of the user's own.
package struct PictureMark: Sendable {
    package static let reference: PictureMark = PictureMark(key: "Tintype Reference", value: "1")
    package static let figure: PictureMark = PictureMark(key: "Software", value: "tintype docs 1")

    package let key: String
    package let value: String

    /// Whether a file bears either mark. Text chunks come before the pixels, so only its start is read.
    package static func isOnFile(at path: String) -> Bool {
        guard let start = try? FileHandle(forReadingAtPath: path)?.read(upToCount: 16384) else { return false }
        return [reference, figure].contains { start.range(of: Data("tEXt\($0.key)\0\($0.value)".utf8)) != nil }
    }
}
