import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeScenes

/// Turns display lists into PDF and SVG files.
///
/// A `Planner` first reduces the list to marks that the format can express, so that Cairo never falls back on a bitmap
/// of its own making. A `CairoPainter` then draws them.
package enum VectorDocument {
    /// The same list always gives the same bytes. The list must be one that the rasteriser accepts.
    package static func data(of list: DisplayList, as format: VectorFormat) throws(TintypeError) -> Data {
        let page = Page(list, format: format)
        let marks: [Mark] = try Planner.marks(of: list, on: page)
        return try CairoPainter.document(of: marks, on: page)
    }
}

/// The canvas of one display list, in a format.
struct Page {
    let format: VectorFormat
    /// Pixels per point, for the parts that are bitmaps.
    let scale: Double
    /// In points, covering whole pixels as the PNG does.
    private(set) var bounds: Box = .everything

    init(_ list: DisplayList, format: VectorFormat) {
        (self.format, scale) = (format, list.scale.native)
        bounds = points(of: pixels(covering: Box(CGRect(origin: .zero, size: list.size))))
    }

    /// The whole pixels of the page that a box of points touches.
    func pixels(covering box: Box) -> Box {
        let shown: Box = box.intersection(bounds)
        func down(_ edge: Double) -> Double { (edge * scale + 1e-4).rounded(.down) }
        return Box(minX: down(shown.minX), minY: down(shown.minY), maxX: -down(-shown.maxX), maxY: -down(-shown.maxY))
    }

    func points(of pixels: Box) -> Box { pixels.applying(CGAffineTransform(scaleX: 1 / scale, y: 1 / scale)) }

    /// Cairo writes no blend mode into an SVG file, and PDF's soft light follows another formula than Core Animation's.
    func expresses(_ mode: BlendMode) -> Bool {
        mode == .normal || format == .pdf && mode.cairoOperator != nil
    }
}

extension Box {
    var hasArea: Bool { width > 0 && height > 0 }

    func applying(_ transform: CGAffineTransform) -> Box { applying(ProjectionTransform(transform)) }

    func holds(_ other: Box) -> Bool { expanded(by: 1e-3).intersection(other) == other }
}
