import TintypeGraphics

/// A block of whole pixels, without its right and bottom edges.
struct PixelRect: Equatable {
    var minX: Int
    var minY: Int
    var maxX: Int
    var maxY: Int

    static let empty: PixelRect = PixelRect(minX: 0, minY: 0, maxX: 0, maxY: 0)

    /// Far beyond any picture, yet safe for the kernels' 32-bit arithmetic.
    static let coordinateLimit: Double = 1e8

    var width: Int { maxX - minX }
    var height: Int { maxY - minY }
    var isEmpty: Bool { width <= 0 || height <= 0 }
    var area: Int { isEmpty ? 0 : width * height }
    var box: Box { Box(minX: Double(minX), minY: Double(minY), maxX: Double(maxX), maxY: Double(maxY)) }

    func intersection(_ other: PixelRect) -> PixelRect {
        let shared = PixelRect(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
        return shared.isEmpty ? .empty : shared
    }

    func union(_ other: PixelRect) -> PixelRect {
        guard !isEmpty, !other.isEmpty else { return isEmpty ? other : self }
        return PixelRect(covering: box.union(other.box))
    }

    /// Blocks of at most the given size that make up this one, row by row.
    func tiles(width: Int, height: Int) -> [PixelRect] {
        stride(from: minY, to: maxY, by: height).flatMap { y in
            stride(from: minX, to: maxX, by: width).map { x in
                PixelRect(minX: x, minY: y, maxX: min(x + width, maxX), maxY: min(y + height, maxY))
            }
        }
    }
}

extension PixelRect {
    /// How much of a pixel is too little to show in eight bits.
    private static let slack: Double = 1.0 / 1024

    /// Every pixel that the box visibly touches.
    init(covering box: Box) {
        self.init(
            minX: Self.coordinate((box.minX + Self.slack).rounded(.down)),
            minY: Self.coordinate((box.minY + Self.slack).rounded(.down)),
            maxX: Self.coordinate((box.maxX - Self.slack).rounded(.up)),
            maxY: Self.coordinate((box.maxY - Self.slack).rounded(.up)))
        if isEmpty { self = .empty }
    }

    /// The pixels whose centres the box holds.
    init(rounding box: Box) {
        func nearest(_ edge: Double) -> Int { Self.coordinate((edge + 0.5 - Self.slack).rounded(.down)) }
        self.init(minX: nearest(box.minX), minY: nearest(box.minY), maxX: nearest(box.maxX), maxY: nearest(box.maxY))
        if isEmpty { self = .empty }
    }

    /// Nil unless the box's edges lie between pixels.
    init?(exactly box: Box) {
        self.init(covering: box)
        let snapped: Box = self.box
        let error: Double = max(
            abs(snapped.minX - box.minX), abs(snapped.minY - box.minY), abs(snapped.maxX - box.maxX),
            abs(snapped.maxY - box.maxY))
        guard error <= Self.slack else { return nil }
    }

    private static func coordinate(_ value: Double) -> Int {
        Int(value > -coordinateLimit ? min(value, coordinateLimit) : -coordinateLimit)
    }
}
