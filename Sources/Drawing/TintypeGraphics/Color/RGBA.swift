/// A resolved colour: gamma-encoded sRGB components and straight alpha, nominally from 0 to 1.
package struct RGBA: Hashable, Sendable {
    package var red: Double
    package var green: Double
    package var blue: Double
    package var alpha: Double

    package static let clear: RGBA = RGBA(red: 0, green: 0, blue: 0, alpha: 0)
    package static let black: RGBA = RGBA(red: 0, green: 0, blue: 0)
    package static let white: RGBA = RGBA(red: 1, green: 1, blue: 1)

    package init(red: Double, green: Double, blue: Double, alpha: Double = 1) {
        (self.red, self.green, self.blue, self.alpha) = (red, green, blue, alpha)
    }

    /// A colour written `0xRRGGBB`.
    package init(hex: UInt32, alpha: Double = 1) {
        self.init(
            red: Double(hex >> 16 & 0xFF) / 255, green: Double(hex >> 8 & 0xFF) / 255, blue: Double(hex & 0xFF) / 255,
            alpha: alpha)
    }

    package init(components: SIMD4<Double>) {
        self.init(red: components.x, green: components.y, blue: components.z, alpha: components.w)
    }

    package var components: SIMD4<Double> { SIMD4(red, green, blue, alpha) }

    package var premultiplied: SIMD4<Double> { SIMD4(red, green, blue, 1) * alpha }

    /// The nearest colour that a bitmap can hold. A component that is not a number stays so.
    package var clamped: RGBA {
        func unit(_ value: Double) -> Double { value < 0 ? 0 : value > 1 ? 1 : value }
        return RGBA(red: unit(red), green: unit(green), blue: unit(blue), alpha: unit(alpha))
    }

    package func multiplyingAlpha(by factor: Double) -> RGBA {
        RGBA(red: red, green: green, blue: blue, alpha: alpha * factor)
    }
}
