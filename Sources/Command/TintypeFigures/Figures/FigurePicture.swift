import Foundation
import TintypeProcesses
import TintypeScenes

/// One file of a figure.
package struct FigurePicture: Sendable {
    package enum State: String, Sendable {
        case current, missing, stale
    }

    package let path: String
    package var scene: SceneOptions

    private var isIOS26: Bool { scene["ios"] == "26" }

    /// The version that the stored file was asked to be: 18 if it records none, and nil if there is no file.
    package var storedIOS: IOSVersion? {
        FileManager.default.contents(atPath: path).map { FigureDrawing.recordsIOS26($0) ? .v26 : .v18 }
    }

    package func state(comparedTo fresh: FigureDrawing) -> State {
        guard let data = FileManager.default.contents(atPath: path) else { return .missing }
        return fresh.matches(data, isIOS26: isIOS26) ? .current : .stale
    }

    package func write(_ drawing: FigureDrawing) throws {
        try Cleanup.publish(drawing.markedData(isIOS26: isIOS26), as: URL(fileURLWithPath: path))
    }

    static func isGenerated(_ path: String) -> Bool {
        FileManager.default.contents(atPath: path).map(FigureDrawing.isMarked) ?? false
    }
}
