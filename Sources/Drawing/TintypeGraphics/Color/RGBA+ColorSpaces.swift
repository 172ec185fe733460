import Foundation

extension RGBA {
    /// Linear light for an encoded sRGB component. Values outside 0...1 follow the same curve, mirrored below 0.
    package static func decode(_ encoded: Double) -> Double {
        let size: Double = abs(encoded)
        return Double(signOf: encoded, magnitudeOf: size <= 0.04045 ? size / 12.92 : pow((size + 0.055) / 1.055, 2.4))
    }

    /// The inverse of `decode`.
    package static func encode(_ linear: Double) -> Double {
        let size: Double = abs(linear)
        guard size != 1 else { return linear }
        return Double(
            signOf: linear, magnitudeOf: size <= 0.0031308 ? size * 12.92 : 1.055 * pow(size, 1 / 2.4) - 0.055)
    }

    /// `hue` is in turns.
    package init(hue: Double, saturation: Double, brightness: Double, alpha: Double = 1) {
        let sextant: Double = (hue - hue.rounded(.down)) * 6
        func channel(_ offset: Double) -> Double {
            let position: Double = (offset + sextant).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(min(position, 4 - position, 1), 0))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    /// Colours beyond the sRGB gamut get components outside 0...1.
    package init(displayP3Red red: Double, green: Double, blue: Double, alpha: Double = 1) {
        let linear: SIMD3<Double> = SIMD3(Self.decode(red), Self.decode(green), Self.decode(blue))
        self.init(linear: Matrix.displayP3ToSRGB * linear, alpha: alpha)
    }

    private init(linear: SIMD3<Double>, alpha: Double) {
        self.init(red: Self.encode(linear.x), green: Self.encode(linear.y), blue: Self.encode(linear.z), alpha: alpha)
    }

    /// The cube roots of Oklab's cone responses, multiplied by alpha, and then alpha. Oklab proper is a linear map of
    /// these, so mixing them is mixing in Oklab.
    package var perceptual: SIMD4<Double> {
        let cones: SIMD3<Double> = Matrix.cones * SIMD3(Self.decode(red), Self.decode(green), Self.decode(blue))
        return SIMD4(cbrt(cones.x), cbrt(cones.y), cbrt(cones.z), 1) * alpha
    }

    package init(perceptual: SIMD4<Double>) {
        let roots: SIMD3<Double> = perceptual.w == 0 ? .zero : perceptual[SIMD3(0, 1, 2)] / perceptual.w
        self.init(linear: Matrix.conesToSRGB * (roots * roots * roots), alpha: perceptual.w)
    }

    /// The colour `fraction` of the way to `other`. Each counts by its alpha, so fading to clear adds no dark fringe.
    package func mixed(with other: RGBA, by fraction: Double, perceptual isPerceptual: Bool = true) -> RGBA {
        guard fraction != 0, self != other else { return self }
        guard fraction != 1 else { return other }
        if isPerceptual { return RGBA(perceptual: perceptual + (other.perceptual - perceptual) * fraction) }
        let mix: SIMD4<Double> = premultiplied + (other.premultiplied - premultiplied) * fraction
        return mix.w == 0 ? .clear : RGBA(components: mix / SIMD4(mix.w, mix.w, mix.w, 1))
    }
}

/// A map between linear colour spaces.
private struct Matrix {
    let rows: (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>)

    static let cones: Matrix = Matrix(
        rows: (
            [0.4122214708, 0.5363325363, 0.0514459929], [0.2119034982, 0.6806995451, 0.1073969566],
            [0.0883024619, 0.2817188376, 0.6299787005]
        ))
    static let conesToSRGB: Matrix = Matrix(
        rows: (
            [4.0767416621, -3.3077115913, 0.2309699292], [-1.2684380046, 2.6097574011, -0.3413193965],
            [-0.0041960863, -0.7034186147, 1.7076147010]
        ))
    static let displayP3ToSRGB: Matrix = Matrix(
        rows: ([1.2249402, -0.2249402, 0], [-0.0420570, 1.0420570, 0], [-0.0196376, -0.0786360, 1.0982736]))

    static func * (matrix: Matrix, vector: SIMD3<Double>) -> SIMD3<Double> {
        SIMD3((matrix.rows.0 * vector).sum(), (matrix.rows.1 * vector).sum(), (matrix.rows.2 * vector).sum())
    }
}
