import CRasterKernels
import Foundation
import TintypeGraphics

/// The figures that a pane is shaded with. They follow from its finish, its size and the brightness behind it.
struct GlassRecipe {
    /// What black and white become, before the result is mixed with white, or with black in dark glass.
    private typealias Tone = (low: Double, high: Double, fill: Double)

    private static let smallestBlur: Double = 2.25
    private static let transmission: Double = 0.97
    /// The farthest that any glass bends its backdrop.
    static let greatestBend: Double = 60

    let pane: GlassPane
    private let side: Double

    init(_ pane: GlassPane) {
        (self.pane, side) = (pane, pane.shorterSide)
    }

    private var isSmall: Bool { side <= GlassPane.largestAdaptiveSide }

    var blurRadius: Double {
        switch pane.finish {
        case .regular, .probe: Self.smallestBlur * ramp(side, from: (48, 1), to: (160, 3))
        case .clear: Self.smallestBlur * 0.75
        case .bar: 2
        case .panel: 20
        }
    }

    /// How far in from the edge the backdrop is bent.
    var band: Double { min(side * (pane.finish == .clear ? 0.36 : 0.25), 20) }

    func shadowOpacity(over luma: Double) -> Double {
        guard pane.finish != .clear else { return 0 }
        return isSmall ? ramp(luma, from: (0.75, 0.16), to: (0.95, 0.07)) : 0.095
    }

    /// `scale` is the pixels to a point.
    func shading(over luma: Double, scale: Double) -> TTGlass {
        let tone: Tone = tone(over: luma)
        let gain: Double = (1 - tone.fill) * Self.transmission
        let fill: Double = pane.isDark ? 0 : tone.fill * Self.transmission
        let bend: Double = min(side * (pane.finish == .clear ? 1 : 0.8), Self.greatestBend)
        let rim: (gain: Float, byLuma: Float, lift: Float) = pane.isDark ? (3, -1.65, 0.15) : (1.5, -1.4, 0.9)
        return TTGlass(
            point: Float(scale), band: Float(band * scale), bend: Float(bend * scale), gain: Float(gain),
            lift: Float((tone.low * gain + fill) * 255), lift_by_luma: Float((tone.high - tone.low - 1) * gain),
            tint_level: pane.isDark ? 0.9 : 0.6, rim_gain: rim.gain, rim_lift: rim.lift * 255,
            rim_lift_by_luma: rim.byLuma)
    }

    private func tone(over luma: Double) -> Tone {
        let high: Double = min(pane.isDark ? 0.9 : 1.03, luma + 0.45)
        switch pane.finish {
        case .clear, .probe: return (0.075, 1.15, 0)
        case .bar: return pane.isDark ? (max(0.1, luma - 0.2), high, 0) : (0.57, 1.05, 0.18)
        case .panel: return pane.isDark ? (0.38, 0.6, 0.4) : (0.5, 1.03, 0.65)
        case .regular where !isSmall: return pane.isDark ? (0.2, 0.6, 0.4) : (0.5, 1.03, 0.4)
        case .regular:
            let fill: Double =
                pane.isDark ? ramp(luma, from: (0, 0.25), to: (0.7, 0.5)) : ramp(luma, from: (0.3, 0.6), to: (1, 0.25))
            return (max(0.1, luma - 0.15), high, fill)
        }
    }

    /// The line through two points, held level beyond them.
    private func ramp(_ x: Double, from start: (x: Double, y: Double), to end: (x: Double, y: Double)) -> Double {
        start.y + (end.y - start.y) * min(max((x - start.x) / (end.x - start.x), 0), 1)
    }
}
