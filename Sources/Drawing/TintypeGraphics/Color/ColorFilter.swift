import Foundation

/// An affine map of un-premultiplied, gamma-encoded colour. Results are clamped to 0...1.
package struct ColorFilter: Equatable, Sendable {
    /// The weights of red, green, blue and alpha in each output channel.
    package var red: SIMD4<Double> = [1, 0, 0, 0]
    package var green: SIMD4<Double> = [0, 1, 0, 0]
    package var blue: SIMD4<Double> = [0, 0, 1, 0]
    package var alpha: SIMD4<Double> = [0, 0, 0, 1]
    /// What is added to red, green, blue and alpha.
    package var bias: SIMD4<Double> = .zero

    /// The filter that changes nothing.
    package init() {}
}

extension ColorFilter {
    private static let luminance: SIMD4<Double> = [0.2126, 0.7152, 0.0722, 0]

    package static let invert: ColorFilter = ColorFilter(gain: -1, lift: 1)

    package static var luminanceToAlpha: ColorFilter {
        var filter = ColorFilter(gain: 0, lift: 0)
        filter.alpha = luminance
        return filter
    }

    package static func brightness(_ amount: Double) -> ColorFilter { ColorFilter(gain: 1, lift: amount) }

    package static func contrast(_ amount: Double) -> ColorFilter { ColorFilter(gain: amount, lift: (1 - amount) / 2) }

    package static func saturation(_ amount: Double) -> ColorFilter { ColorFilter(chroma: max(amount, 0)) }

    package static func grayscale(_ amount: Double) -> ColorFilter { ColorFilter(chroma: 1 - amount) }

    package static func multiply(_ color: RGBA) -> ColorFilter {
        var filter = ColorFilter()
        (filter.red.x, filter.green.y, filter.blue.z, filter.alpha.w) = (
            color.red, color.green, color.blue, color.alpha
        )
        return filter
    }

    /// Turns colours about the grey axis, keeping their luminance. This is not a shift of HSB hue.
    package static func hueRotation(_ angle: Angle) -> ColorFilter {
        var filter = ColorFilter(chroma: cos(angle.radians))
        let sine: Double = sin(angle.radians)
        filter.red += SIMD4(-0.2126, -0.7152, 0.9278, 0) * sine
        filter.green += SIMD4(0.143, 0.140, -0.283, 0) * sine
        filter.blue += SIMD4(-0.7873, 0.7152, 0.0722, 0) * sine
        return filter
    }

    private init(gain: Double, lift: Double) {
        (red.x, green.y, blue.z) = (gain, gain, gain)
        bias = [lift, lift, lift, 0]
    }

    /// Scales each channel's distance from the luminance.
    private init(chroma: Double) {
        self.init(gain: chroma, lift: 0)
        let gray: SIMD4<Double> = Self.luminance * (1 - chroma)
        (red, green, blue) = (red + gray, green + gray, blue + gray)
    }

    package func applied(to color: RGBA) -> RGBA {
        let input: SIMD4<Double> = color.clamped.components
        let weighted: SIMD4<Double> = SIMD4(
            (red * input).sum(), (green * input).sum(), (blue * input).sum(), (alpha * input).sum())
        return RGBA(components: weighted + bias).clamped
    }
}
