import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor func glassSnapshot(
    _ view: some View, on canvas: Renderer.Canvas = .device(.iPhone17), scale: CGFloat = 1,
    colorScheme: ColorScheme = .light, scroll: CGFloat? = nil, sourceLocation: Testing.SourceLocation = #_sourceLocation
) throws -> Snapshot {
    var renderer = renderer(on: canvas, scale: scale, colorScheme: colorScheme, scroll: scroll)
    renderer.ios = .v26
    let picture = try renderer.render(view)
    #expect(picture.diagnostics.isEmpty, sourceLocation: sourceLocation)
    return picture
}

extension Snapshot {
    /// Opaque colours, each with the pixels that have it.
    func expectColors(
        _ colors: KeyValuePairs<Int, [(Int, Int)]>, within tolerance: Int = 2,
        sourceLocation: Testing.SourceLocation = #_sourceLocation
    ) {
        for (color, pixels) in colors {
            for (x, y) in pixels {
                expectPixel(
                    x, y, [color >> 16, color >> 8 & 255, color & 255, 255], within: tolerance,
                    sourceLocation: sourceLocation)
            }
        }
    }
}
