import TintypeGraphics

/// A rectangle of pixels, counted from the top left.
package struct PixelRegion: Codable, Hashable, Sendable {
    package var x: Int
    package var y: Int
    package var width: Int
    package var height: Int

    package init(x: Int, y: Int, width: Int, height: Int) {
        (self.x, self.y, self.width, self.height) = (x, y, width, height)
    }

    func union(_ other: PixelRegion) -> PixelRegion {
        let (left, top): (Int, Int) = (min(x, other.x), min(y, other.y))
        return PixelRegion(
            x: left, y: top, width: max(x + width, other.x + other.width) - left,
            height: max(y + height, other.y + other.height) - top)
    }
}

extension Bitmap {
    /// Lends the pixels, each as red, green, blue and alpha.
    func withPixels<Value>(_ body: (UnsafeBufferPointer<SIMD4<UInt8>>) -> Value) -> Value {
        bytes.withUnsafeBytes { $0.withMemoryRebound(to: SIMD4<UInt8>.self, body) }
    }
}
