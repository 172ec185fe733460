import CRasterKernels
import Foundation
import TintypeGraphics

/// Shades with a gradient, by measuring each pixel's place along it and looking that up in a table of colours.
struct GradientShader: Shader {
    private let ruler: GradientRuler
    private let mapping: TTMapping
    private let colors: [UInt32]

    /// Nil when the gradient has no stops.
    init?(_ gradient: GradientPaint, under transform: ProjectionTransform, in region: PixelRect) {
        guard !gradient.stops.isEmpty else { return nil }
        ruler = GradientRuler(gradient.geometry)
        let toRuler: ProjectionTransform = transform.inverted().concatenating(ProjectionTransform(ruler.transform))
        mapping = TTMapping(toRuler)

        // Four colours to a pixel put a hard stop within an eighth of a pixel of its place.
        let radius: Double =
            ruler.kind == .angular
            ? 2 * .pi * (region.box.applying(toRuler).corners.map(\.length).max() ?? 0) : 1
        let pixels: Double =
            radius * toRuler.inverted().magnification(of: .everything, within: region.box) / abs(ruler.gain)
        let count: Int = transform.isAffine && pixels < 4096 ? max(Int(pixels * 4), 256) : 16_384
        colors = GradientRamp(gradient).table(count: count)
    }

    func shade(_ target: TTPlane) {
        let count = Double(colors.count - 2)
        tt_shade_gradient(
            target, mapping, ruler.kind, Float(ruler.gain * count), Float(ruler.bias * count + 1), colors,
            Int32(colors.count))
    }
}

/// A gradient's geometry as the kernel measures it: a point's location is its measure times `gain` plus `bias`.
private struct GradientRuler {
    var kind: TTGradientKind
    /// From the item's coordinates to those that are measured.
    var transform: CGAffineTransform
    var gain: Double = 1
    var bias: Double = 0

    /// Stands in for a length of 0, which makes the gradient a step.
    private static let shortest: Double = 1e-6

    init(_ geometry: GradientPaint.Geometry) {
        switch geometry {
        case .linear(let start, let end):
            let run: Vector2 = Vector2(end) - Vector2(start)
            let isPoint: Bool = run.length < Self.shortest
            let axis: Vector2 = isPoint ? .zero : run * (1 / run.dot(run))
            kind = .linear
            transform = CGAffineTransform(a: axis.x, b: -axis.y, c: axis.y, d: axis.x, tx: 0, ty: 0)
                .translatedBy(x: -start.x, y: -start.y)
            bias = isPoint ? 2 : 0
        case .radial(let center, let start, let end):
            self = GradientRuler(center: center, unit: CGSize(width: 1, height: 1), start: start, end: end)
        case .elliptical(let center, let size, let start, let end):
            self = GradientRuler(center: center, unit: size, start: start, end: end)
        case .angular(let center, let start, let end):
            // Equal angles mean one whole turn.
            let turns: Double = start == end ? 1 : (end.radians - start.radians) / (2 * .pi)
            let sweep: Double = max(abs(turns), Self.shortest)
            let direction: Double = turns < 0 ? -1 : 1
            // The visible turn is the last one, or has the gap of a shorter sweep split between its ends.
            let first: Double = sweep > 1 ? sweep - 1 : (sweep - 1) / 2
            kind = .angular
            transform = CGAffineTransform(scaleX: 1, y: direction)
                .rotated(by: -start.radians - direction * first * 2 * .pi).translatedBy(x: -center.x, y: -center.y)
            (gain, bias) = (1 / sweep, first / sweep)
        }
    }

    private init(center: CGPoint, unit: CGSize, start: CGFloat, end: CGFloat) {
        kind = .radial
        transform = CGAffineTransform(
            scaleX: 1 / max(abs(unit.width), Self.shortest), y: 1 / max(abs(unit.height), Self.shortest)
        ).translatedBy(x: -center.x, y: -center.y)
        gain = 1 / (abs(end - start) < Self.shortest ? Self.shortest : end - start)
        bias = -start * gain
    }
}
