import Foundation
import TintypeGraphics

/// One shape of a symbol, on a grid of 16 units to the font size whose centre, (8, 8), is half a capital high.
struct SymbolLayer: Equatable, Sendable {
    enum Form: Sendable {
        /// A centre line, stroked at the weight's width.
        case line
        /// A centre line, stroked and filled.
        case area
        /// An icon made of lines one unit wide, which grow or shrink to the weight's width.
        case lineIcon
        case solidIcon
    }

    enum Role: Sendable {
        case paint
        /// A hole in what is beneath, which a palette paints instead.
        case knockout
        /// Clears its silhouette and a margin from what is beneath.
        case clearance
    }

    static let unitsPerEm: CGFloat = 16
    static let center: CGPoint = CGPoint(x: 8, y: 8)
    static let regularLineWidth: CGFloat = 1.27

    var path: Path
    var form: Form
    var isEvenOdd: Bool = false
    var role: Role = .paint
    /// How far the layer has been scaled. Lines shrink less than their shapes do.
    var scale: CGFloat = 1
    var lineFactor: CGFloat = 1
    var appearance: Symbol.Appearance = Symbol.Appearance()

    /// The width of the stroke along the path. It is negative where an icon is thinned.
    private func strokeWidth(forLines width: CGFloat) -> CGFloat {
        let excess: CGFloat = max(0, width - Self.regularLineWidth)
        switch form {
        case .line, .area: return width * lineFactor * pow(min(scale, 1), 0.25)
        // Icons have fine detail, which the full growth of a heavy weight would close up.
        case .lineIcon: return (width - 0.3 * excess) * pow(min(scale, 1), 0.7) - scale
        case .solidIcon: return 0.45 * excess * scale
        }
    }

    func bounds(forLines width: CGFloat) -> CGRect {
        let growth: CGFloat = strokeWidth(forLines: width) / 2
        return path.boundingRect.insetBy(dx: -growth, dy: -growth)
    }

    /// The layer in opaque ink.
    func silhouette(forLines width: CGFloat) -> [DisplayItem] {
        let ink: Paint = .color(.black)
        let stroke: CGFloat = strokeWidth(forLines: width) + (role == .clearance ? 1.8 : 0)
        let edge: DisplayItem = .stroke(
            path, StrokeStyle(lineWidth: abs(stroke), lineCap: .round, lineJoin: .round), ink)
        if role == .clearance { return closedContours.map { .fill($0, FillStyle(), ink) } + [edge] }
        guard form != .line else { return [edge] }
        let body: DisplayItem = .fill(path, FillStyle(eoFill: isEvenOdd), ink)
        if stroke == 0 { return [body] }
        // A negative stroke thins the body.
        return stroke > 0 ? [body, edge] : [.group(.mask([edge], inverted: true), [body])]
    }

    private var closedContours: [Path] {
        var contours: [Path] = []
        for element in path.elements {
            if case .move(let point) = element { contours.append(Path { $0.move(to: point) }) }
            guard let last = contours.indices.last else { continue }
            switch element {
            case .move: break
            case .line(let end): contours[last].addLine(to: end)
            case .quadCurve(let end, let control): contours[last].addQuadCurve(to: end, control: control)
            case .curve(let end, let first, let second):
                contours[last].addCurve(to: end, control1: first, control2: second)
            case .closeSubpath: contours[last].closeSubpath()
            }
        }
        return contours.filter { form != .line || $0.elements.last == .closeSubpath }
    }
}

extension [SymbolLayer] {
    func bounds(forLines width: CGFloat = SymbolLayer.regularLineWidth) -> CGRect {
        filter { $0.role == .paint }.reduce(.null) { $0.union($1.bounds(forLines: width)) }
    }

    /// The room of a symbol that has not been measured. Narrow ones, such as chevrons, have wider side bearings.
    var estimatedFrame: CGRect {
        let ink: CGRect = bounds()
        let bearing: CGFloat = ink.width < 15 ? 0.115 : 0.075
        return ink.insetBy(dx: -bearing * SymbolLayer.unitsPerEm, dy: -Symbol.margin * SymbolLayer.unitsPerEm)
    }

    func changing(_ change: (inout SymbolLayer) -> Void) -> [SymbolLayer] {
        map { layer in
            var changed: SymbolLayer = layer
            change(&changed)
            return changed
        }
    }

    /// Applies a transform about the centre of the grid.
    func applying(_ transform: CGAffineTransform) -> [SymbolLayer] {
        let center: CGPoint = SymbolLayer.center
        let whole: CGAffineTransform = CGAffineTransform(translationX: -center.x, y: -center.y).concatenating(transform)
            .concatenating(CGAffineTransform(translationX: center.x, y: center.y))
        let scale: CGFloat = abs(transform.a * transform.d - transform.b * transform.c).squareRoot()
        return changing { ($0.path, $0.scale) = ($0.path.applying(whole), $0.scale * scale) }
    }

    /// Centres the ink on a point, and shrinks it to at most `side` units across.
    func fitted(in side: CGFloat, at center: CGPoint) -> [SymbolLayer] {
        let ink: CGRect = bounds()
        // A square shape reaches further into a round enclosure than a narrow one of the same length.
        let extent: CGFloat = Swift.max(ink.width, ink.height, 0.82 * hypot(ink.width, ink.height), 14.5)
        return applying(CGAffineTransform(scaleX: side / extent, y: side / extent)).centered(at: center)
    }

    func centered(at center: CGPoint) -> [SymbolLayer] {
        let ink: CGRect = bounds()
        return applying(CGAffineTransform(translationX: center.x - ink.midX, y: center.y - ink.midY))
    }

    /// These layers, after others that clear room for them.
    var withClearance: [SymbolLayer] { filter { $0.role == .paint }.changing { $0.role = .clearance } + self }

    /// These layers as holes in a solid shape, and their own holes as paint.
    var knockedOut: [SymbolLayer] {
        filter { $0.role != .clearance }.changing { $0.role = $0.role == .paint ? .knockout : .paint }
    }

    func atLevel(_ level: Int) -> [SymbolLayer] { changing { $0.appearance.level = level } }
}
