import Foundation
import TintypeProcesses
import TintypeScenes

/// One file of a figure.
package struct FigurePicture: Sendable {
    package enum State: String, Sendable {
        case current, missing, stale
    }

    package let path: String
    package let scene: SceneOptions

    package func state(comparedTo fresh: FigureDrawing) -> State {
        guard let data = FileManager.default.contents(atPath: path) else { return .missing }
        return fresh.matches(data) ? .current : .stale
    }

    package func write(_ drawing: FigureDrawing) throws {
        try Cleanup.publish(drawing.markedData(), as: URL(fileURLWithPath: path))
    }

    static func isGenerated(_ path: String) -> Bool {
        FileManager.default.contents(atPath: path).map(FigureDrawing.isMarked) ?? false
    }
}
