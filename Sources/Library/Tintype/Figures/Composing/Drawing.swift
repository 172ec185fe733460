import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster
import TintypeViews

/// A part of a figure, and the room that it takes.
struct Drawing {
    var bounds: CGRect
    var items: [DisplayItem] = []

    func moved(to origin: CGPoint) -> Drawing {
        let shift = CGPoint(x: origin.x - bounds.minX, y: origin.y - bounds.minY)
        return Drawing(
            bounds: CGRect(origin: origin, size: bounds.size),
            items: [.group(.transform(ProjectionTransform(translation: shift)), items)])
    }

    mutating func add(_ other: Drawing) {
        bounds = bounds.union(other.bounds)
        items += other.items
    }

    func displayList(scale: CGFloat, on ground: RGBA) -> DisplayList {
        DisplayList(size: bounds.size, scale: scale, background: ground, items: moved(to: .zero).items)
    }

    func rasterized(scale: CGFloat, on ground: RGBA) throws -> (bitmap: Bitmap, diagnostics: [Diagnostic]) {
        try Rasterizer.rasterize(displayList(scale: scale, on: ground))
    }
}

extension Drawing {
    /// One line of text in the bundled font, from the origin.
    @MainActor init(text: Text, size: CGFloat, color: RGBA, scale: CGFloat) throws {
        var renderer = Renderer(.fit)
        renderer.scale = scale
        let ink = Color(red: color.red, green: color.green, blue: color.blue, opacity: color.alpha)
        let host: ViewHost = try renderer.mount(text.font(.system(size: size, weight: .medium)).foregroundColor(ink))
            .host
        self.init(bounds: CGRect(origin: .zero, size: host.canvasSize), items: host.displayItems)
    }
}

extension DisplayItem {
    static func fill(_ rect: CGRect, radius: CGFloat = 0, _ color: RGBA) -> DisplayItem {
        .fill(radius > 0 ? Path(roundedRect: rect, cornerRadius: radius) : Path(rect), FillStyle(), .color(color))
    }

    static func line(_ start: CGPoint, _ end: CGPoint, _ style: StrokeStyle, _ color: RGBA) -> DisplayItem {
        .stroke(Path { $0.addLines([start, end]) }, style, .color(color))
    }
}

extension CGRect {
    var center: CGPoint { CGPoint(x: midX, y: midY) }

    init(center: CGPoint, size: CGSize) {
        self.init(origin: CGPoint(x: center.x - size.width / 2, y: center.y - size.height / 2), size: size)
    }

    func outset(_ length: CGFloat) -> CGRect {
        CGRect(x: minX - length, y: minY - length, width: width + 2 * length, height: height + 2 * length)
    }

    /// The smallest rectangle of whole pixels around this one.
    func coveringPixels(scale: CGFloat) -> CGRect {
        func down(_ value: CGFloat) -> CGFloat { (value * scale + 1e-4).rounded(.down) / scale }
        let origin = CGPoint(x: down(minX), y: down(minY))
        return CGRect(x: origin.x, y: origin.y, width: -down(-maxX) - origin.x, height: -down(-maxY) - origin.y)
    }
}
