import Foundation
import TintypeGraphics
import TintypeImaging
import TintypeProcesses
import TintypeScenes

/// One file of a figure.
package struct FigurePicture: Sendable {
    package enum State: String, Sendable {
        case current, missing, stale
    }

    /// Tells our files from the author's own, which are never removed or unlinked.
    private static let mark: (key: String, value: String) = ("Software", "tintype docs 1")

    package let path: String
    package let scene: SceneOptions

    /// Pixels decide, so a file that an optimiser has recompressed is still current.
    package func state(comparedTo fresh: Bitmap) -> State {
        guard let data = FileManager.default.contents(atPath: path) else { return .missing }
        guard let stored = try? PNG.decode(data).bitmap else { return .stale }
        return ImageComparison(expected: stored, actual: fresh).matches ? .current : .stale
    }

    package func write(_ bitmap: Bitmap) throws {
        let data: Data = try PNG.encode(bitmap, text: [Self.mark.key: Self.mark.value], effort: .small)
        try Cleanup.publish(data, as: URL(fileURLWithPath: path))
    }

    static func isGenerated(_ path: String) -> Bool {
        FileManager.default.contents(atPath: path).flatMap { try? PNG.decode($0) }?.text[mark.key] == mark.value
    }
}
