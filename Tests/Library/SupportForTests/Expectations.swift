import SwiftUI
import Testing
import Tintype

extension Tag {
    /// The expectation was measured on Apple's SwiftUI.
    @Tag static var measured: Tag
    /// The expectation follows from SwiftUI's documented or reverse-engineered rules.
    @Tag static var derived: Tag
}

extension Renderer.Canvas {
    static func size(_ width: CGFloat, _ height: CGFloat) -> Renderer.Canvas {
        .size(CGSize(width: width, height: height))
    }
}

extension Color {
    static let pureRed: Color = Color(red: 1, green: 0, blue: 0)
    static let pureBlue: Color = Color(red: 0, green: 0, blue: 1)
}

func renderer(
    on canvas: Renderer.Canvas, scale: CGFloat = 1, colorScheme: ColorScheme = .light, time: Double? = nil,
    scroll: CGFloat? = nil
) -> Renderer {
    var renderer = Renderer(canvas)
    (renderer.scale, renderer.colorScheme, renderer.time, renderer.scrollOffset) = (scale, colorScheme, time, scroll)
    return renderer
}

@MainActor func snapshot(
    _ view: some View, on canvas: Renderer.Canvas = .fit, scale: CGFloat = 1, colorScheme: ColorScheme = .light,
    time: Double? = nil, scroll: CGFloat? = nil
) throws -> Snapshot {
    try renderer(on: canvas, scale: scale, colorScheme: colorScheme, time: time, scroll: scroll).render(view)
}

@MainActor func mount(_ view: some View, on canvas: Renderer.Canvas = .size(100, 100)) throws -> LiveScene {
    try renderer(on: canvas).mount(view)
}

/// A rigid, identified block.
@MainActor func block(_ id: String, _ width: CGFloat?, _ height: CGFloat?, _ color: Color = .pureRed) -> some View {
    color.frame(width: width, height: height).accessibilityIdentifier(id)
}

/// Collects what callbacks and bodies do.
@MainActor final class Log {
    private(set) var entries: [String] = []

    @discardableResult func add(_ entry: String) -> Bool {
        entries.append(entry)
        return true
    }

    func take() -> [String] {
        defer { entries = [] }
        return entries
    }
}

extension LayoutTree {
    var texts: [String] { nodes.compactMap(\.text) }

    /// Each frame is x, y, width and height; nil is not checked.
    func expectFrames(
        _ frames: KeyValuePairs<String, [CGFloat?]>, within tolerance: CGFloat = 0.01, widthShare: CGFloat = 0,
        sourceLocation: Testing.SourceLocation = #_sourceLocation
    ) {
        for (id, expected) in frames {
            let actual: [CGFloat] =
                self[id].map { [$0.frame.minX, $0.frame.minY, $0.frame.width, $0.frame.height] } ?? []
            let matches: Bool =
                actual.count == expected.count
                && expected.enumerated().allSatisfy { index, want in
                    want.map { abs($0 - actual[index]) <= max(tolerance, index == 2 ? $0 * widthShare : 0) } ?? true
                }
            #expect(
                matches, "\(id) is at \(actual), expected \(expected.map { $0.map { "\($0)" } ?? "any" })",
                sourceLocation: sourceLocation)
        }
    }
}

extension Snapshot {
    func frame(_ id: String) throws -> CGRect { try #require(layout[id]).frame }

    func expectFrames(
        _ frames: KeyValuePairs<String, [CGFloat?]>, within tolerance: CGFloat = 0.01, widthShare: CGFloat = 0,
        sourceLocation: Testing.SourceLocation = #_sourceLocation
    ) {
        layout.expectFrames(frames, within: tolerance, widthShare: widthShare, sourceLocation: sourceLocation)
    }

    func expectPixel(
        _ x: Int, _ y: Int, _ expected: [Int], within tolerance: Int = 2,
        sourceLocation: Testing.SourceLocation = #_sourceLocation
    ) {
        let pixel: Bitmap.Pixel = bitmap[x, y]
        let actual: [Int] = [pixel.red, pixel.green, pixel.blue, pixel.alpha].map(Int.init)
        // The colour of a transparent pixel means nothing.
        let channels: [Int] = expected[3] == 0 ? [3] : [0, 1, 2, 3]
        #expect(
            channels.allSatisfy { abs(actual[$0] - expected[$0]) <= tolerance },
            "pixel (\(x), \(y)) is \(actual), expected \(expected)",
            sourceLocation: sourceLocation)
    }

    /// The box of the pixels that are at least half opaque.
    var inkBounds: CGRect {
        var bounds: CGRect = .null
        for y in 0..<bitmap.height {
            for x in 0..<bitmap.width where bitmap[x, y].alpha >= 128 {
                bounds = bounds.union(CGRect(x: x, y: y, width: 1, height: 1))
            }
        }
        return bounds
    }
}
