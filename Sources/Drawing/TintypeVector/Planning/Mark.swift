import Foundation
import TintypeGraphics

/// One thing that a vector file draws. Unlike a display item, it holds nothing that the format lacks.
struct Mark {
    enum Content {
        case shape(Shape, Ink)
        case group([Mark])
        /// Marks that show only where those of the mask are opaque.
        case masked([Mark], by: [Mark])
    }

    enum Shape {
        case fill(Path, isEvenOdd: Bool)
        case stroke(Path, StrokeStyle)
        case glyphs(GlyphRun)
    }

    enum Ink {
        case color(RGBA)
        case gradient(VectorGradient)
        /// `placement` maps the bitmap's pixels to the shape's coordinates.
        case bitmap(Bitmap, placement: CGAffineTransform)
    }

    /// In the page's coordinates.
    struct Clip {
        let path: Path
        let isEvenOdd: Bool
    }

    var content: Content
    /// The part of the page that it can touch.
    var region: Box
    /// From the content's coordinates to the page's.
    var transform: CGAffineTransform = .identity
    var clips: [Clip] = []
    var opacity: Double = 1
    var blendMode: BlendMode = .normal
}

extension Mark {
    /// A bitmap that fills a rectangle of the page.
    init(_ bitmap: Bitmap, over frame: Box) {
        let ink: Ink = .bitmap(bitmap, placement: bitmap.placement(over: frame.rect))
        self.init(content: .shape(.fill(Path(frame.rect), isEvenOdd: false), ink), region: frame)
    }

    /// Whether it must be drawn apart and then laid on what is beneath.
    var needsLayer: Bool {
        guard opacity == 1, blendMode == .normal else { return true }
        guard case .group(let marks) = content else { return false }
        // Clipped one by one, the marks beneath would show along a curved edge.
        let hasCurvedEdge: Bool = marks.count > 1 && clips.contains { $0.path.rectangle == nil }
        return hasCurvedEdge || marks.contains { $0.blendMode != .normal }
    }

    /// The same coverage in an opaque colour. Nil if its coverage varies with a gradient, an image or a blend.
    func repainted(in color: RGBA) -> Mark? {
        guard blendMode == .normal else { return nil }
        var mark: Mark = self
        switch content {
        case .shape(let shape, .color(let own)):
            mark.content = .shape(shape, .color(color.multiplyingAlpha(by: own.alpha)))
        case .group(let marks):
            guard let repainted = marks.all({ $0.repainted(in: color) }) else { return nil }
            mark.content = .group(repainted)
        case .shape, .masked:
            return nil
        }
        return mark
    }

    /// A clip to all of `page` that the mark leaves uncovered. Nil unless it is a plain, opaque shape.
    func hole(in page: Box) -> Clip? {
        guard case .shape(let shape, .color(let color)) = content, color.alpha * opacity >= 1, blendMode == .normal,
            clips.allSatisfy({ $0.path.rectangle?.holds(shape.box.applying(transform).intersection(page)) == true })
        else { return nil }
        let outline: Path = shape.outline.applying(transform)
        if case .fill(_, isEvenOdd: true) = shape { return Clip(outside: outline, in: page) }
        return Clip(outside: outline.normalized(eoFill: false), in: page)
    }
}

extension Mark.Clip {
    /// `path` is filled by the even-odd rule.
    init(outside path: Path, in page: Box) {
        var outside = Path(page.expanded(by: 1).rect)
        outside.addPath(path)
        self.init(path: outside, isEvenOdd: true)
    }
}

extension Mark.Shape {
    var box: Box {
        switch self {
        case .fill(let path, _): path.controlBox
        case .stroke(let path, let style): path.controlBox.expanded(by: style.reach)
        case .glyphs(let run): run.inkBox
        }
    }

    /// The path whose filling covers the same area.
    var outline: Path {
        switch self {
        case .fill(let path, _): path
        case .stroke(let path, let style): path.strokedPath(style)
        case .glyphs(let run):
            Path { path in
                for glyph in run.glyphs where run.face.picture(ofGlyph: glyph.index) == nil {
                    path.addPath(run.face.outline(ofGlyph: glyph.index), transform: run.placement(of: glyph))
                }
            }
        }
    }
}

extension Bitmap {
    /// From its pixels to a frame.
    func placement(over frame: CGRect) -> CGAffineTransform {
        CGAffineTransform(translationX: frame.minX, y: frame.minY)
            .scaledBy(x: frame.width / CGFloat(width), y: frame.height / CGFloat(height))
    }

    var isOpaque: Bool { stride(from: 3, to: bytes.count, by: 4).allSatisfy { bytes[$0] == .max } }
}

extension [Mark] {
    /// Nil if any mark gives nil.
    func all<Value>(_ transform: (Mark) -> Value?) -> [Value]? {
        let values: [Value] = compactMap(transform)
        return values.count == count ? values : nil
    }
}
