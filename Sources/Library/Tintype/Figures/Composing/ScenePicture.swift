import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster
import TintypeViews

/// The part of a scene that a figure shows. It is drawn by itself, so its pixels are those of a plain render.
@MainActor struct ScenePicture {
    /// How far beyond the canvas ink is looked for.
    private static let overflowLimit: CGFloat = 1000

    let drawing: Drawing
    let diagnostics: [Diagnostic]

    /// What overflows the canvas shows for `spill` points, unless a screen's edge or a crop cuts it off.
    init(_ scene: LiveScene, layout: LayoutTree, crop: FigureStyle.Crop?, spill: CGFloat, ground: RGBA) throws {
        let list: DisplayList = scene.displayList
        let canvas = CGRect(origin: .zero, size: list.size)
        let isScreen: Bool = scene.renderer.canvas.device != nil
        let reach: CGRect = isScreen ? canvas : canvas.outset(Self.overflowLimit)
        var shown: CGRect = canvas
        if let identifier = crop?.identifier {
            shown = try layout.nodes(identifiedBy: identifier)[0].frame.snapped(toScale: list.scale).intersection(reach)
            guard !shown.isEmpty else {
                throw TintypeError("cannot crop to \"\(identifier)\": it has no area, or lies outside the canvas")
            }
        } else if crop == .ink {
            shown = try Self.ink(of: list, within: reach)
        }
        guard shown.width > 0, shown.height > 0 else { throw TintypeError(emptyPictureOfSize: list.size) }
        shown = shown.coveringPixels(scale: list.scale)
        let painted: CGRect = isScreen || crop != nil ? shown : shown.outset(spill).coveringPixels(scale: list.scale)
        let source: DisplayList = Drawing(bounds: painted, items: list.items).displayList(scale: list.scale, on: ground)
        let drawn: (bitmap: Bitmap, diagnostics: [Diagnostic]) = try Rasterizer.rasterize(source)
        var image = ImagePattern(bitmap: drawn.bitmap, frame: painted, sampling: .nearest)
        image.source = source
        drawing = Drawing(bounds: shown, items: [.fill(Path(painted), FillStyle(antialiased: false), .image(image))])
        diagnostics = drawn.diagnostics
    }

    private static func ink(of list: DisplayList, within reach: CGRect) throws -> CGRect {
        let estimate: CGRect = list.items.inkBox.rect.intersection(reach)
        let blank = TintypeError("cannot crop to the ink, as nothing is drawn")
        guard !estimate.isEmpty else { throw blank }
        let area: CGRect = estimate.coveringPixels(scale: list.scale)
        let bitmap: Bitmap = try Drawing(bounds: area, items: list.items).rasterized(scale: list.scale, on: .clear)
            .bitmap
        guard let (columns, rows) = bitmap.inkedRanges else { throw blank }
        return CGRect(
            x: area.minX + CGFloat(columns.lowerBound) / list.scale,
            y: area.minY + CGFloat(rows.lowerBound) / list.scale,
            width: CGFloat(columns.count) / list.scale, height: CGFloat(rows.count) / list.scale)
    }
}

extension Bitmap {
    /// The columns and rows that hold a pixel that is not clear.
    fileprivate var inkedRanges: (columns: ClosedRange<Int>, rows: ClosedRange<Int>)? {
        var (left, right, top, bottom): (Int, Int, Int, Int) = (width, -1, height, -1)
        bytes.withUnsafeBufferPointer { bytes in
            for row in 0..<height {
                let alphas: Int = row * width * 4 + 3
                var (first, last): (Int, Int) = (0, width - 1)
                while first < width, bytes[alphas + first * 4] == 0 { first += 1 }
                guard first < width else { continue }
                while bytes[alphas + last * 4] == 0 { last -= 1 }
                (left, right, top, bottom) = (min(left, first), max(right, last), min(top, row), row)
            }
        }
        return right < 0 ? nil : (left...right, top...bottom)
    }
}
