import Foundation
import TintypeGraphics

/// How far two pictures may differ and still match. A pixel passes if it is within either of the limits on colour.
package struct ImageTolerance: Equatable, Sendable {
    /// The levels, of 255, by which each channel of a pixel may differ.
    package var channel: Int
    /// The CIE 1994 ΔE by which a pixel may differ. About 2 is just noticeable, and black to white is 100.
    package var deltaE: Double
    /// The share of pixels, from 0 to 1, that may fail.
    package var pixelShare: Double

    package static let exact: ImageTolerance = ImageTolerance()

    package init(channel: Int = 0, deltaE: Double = 0, pixelShare: Double = 0) {
        (self.channel, self.deltaE, self.pixelShare) = (channel, deltaE, pixelShare)
    }

    /// The spelling of swift-snapshot-testing, in which 1 is exact.
    package init(precision: Float, perceptualPrecision: Float) {
        // Rounding recovers the decimal that was written, so that 0.99 allows one pixel in a hundred.
        func shortfall(_ value: Float) -> Double { ((1 - Double(value)) * 1e7).rounded() / 1e7 }
        self.init(deltaE: shortfall(perceptualPrecision) * 100, pixelShare: shortfall(precision))
    }
}

/// The perceptual distance between pixels.
enum DeltaE {
    private static let linear: [Double] = (0...255).map { RGBA.decode(Double($0) / 255) }

    /// Translucent pixels are judged over black and over white, so that a change of alpha alone counts.
    static func between(_ reference: SIMD4<UInt8>, _ sample: SIMD4<UInt8>) -> Double {
        let overBlack: Double = distance(lab(reference, over: 0), lab(sample, over: 0))
        guard reference.w < 255 || sample.w < 255 else { return overBlack }
        return max(overBlack, distance(lab(reference, over: 255), lab(sample, over: 255)))
    }

    /// CIE L*a*b* under D65.
    private static func lab(_ pixel: SIMD4<UInt8>, over ground: Int) -> SIMD3<Double> {
        func light(_ level: UInt8) -> Double {
            linear[(Int(level) * Int(pixel.w) + ground * (255 - Int(pixel.w)) + 127) / 255]
        }
        func compress(_ value: Double) -> Double { value > 216 / 24389 ? cbrt(value) : (24389 / 27 * value + 16) / 116 }
        let color: SIMD3<Double> = SIMD3(light(pixel.x), light(pixel.y), light(pixel.z))
        let x: Double = compress((color * SIMD3(0.4124564, 0.3575761, 0.1804375)).sum() / 0.95047)
        let y: Double = compress((color * SIMD3(0.2126729, 0.7151522, 0.0721750)).sum())
        let z: Double = compress((color * SIMD3(0.0193339, 0.1191920, 0.9503041)).sum() / 1.08883)
        return SIMD3(116 * y - 16, 500 * (x - y), 200 * (y - z))
    }

    private static func distance(_ reference: SIMD3<Double>, _ sample: SIMD3<Double>) -> Double {
        let change: SIMD3<Double> = sample - reference
        let chroma: Double = hypot(reference.y, reference.z)
        let chromaChange: Double = hypot(sample.y, sample.z) - chroma
        let hueChange: Double = max(change.y * change.y + change.z * change.z - chromaChange * chromaChange, 0)
            .squareRoot()
        let weighted: SIMD3<Double> = SIMD3(
            change.x, chromaChange / (1 + 0.045 * chroma), hueChange / (1 + 0.015 * chroma))
        return (weighted * weighted).sum().squareRoot()
    }
}
