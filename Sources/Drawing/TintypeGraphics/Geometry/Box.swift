import Foundation

/// A rectangle stored as its edges. Unlike a `CGRect`, it keeps a near edge exact when the far one is enormous.
package struct Box: Equatable, Sendable {
    package var minX: Double
    package var minY: Double
    package var maxX: Double
    package var maxY: Double

    /// The largest coordinate that is drawn: products of a few such numbers are still finite.
    package static let limit: Double = 1e60
    package static let empty: Box = Box(minX: .infinity, minY: .infinity, maxX: -.infinity, maxY: -.infinity)
    package static let everything: Box = Box(minX: -limit, minY: -limit, maxX: limit, maxY: limit)

    package init(minX: Double, minY: Double, maxX: Double, maxY: Double) {
        (self.minX, self.minY, self.maxX, self.maxY) = (minX, minY, maxX, maxY)
    }

    package init(_ rect: CGRect) {
        self = .empty
        guard !rect.isNull else { return }
        include(Vector2(rect.origin))
        include(Vector2(rect.origin) + Vector2(rect.size.width, rect.size.height))
    }

    package init(bounding points: [Vector2]) {
        self = .empty
        for point in points { include(point) }
    }

    /// A box with no area, such as a line's, is not empty.
    package var isEmpty: Bool { minX > maxX || minY > maxY }
    package var width: Double { maxX - minX }
    package var height: Double { maxY - minY }
    package var rect: CGRect { isEmpty ? .null : CGRect(x: minX, y: minY, width: width, height: height) }

    /// Whether every edge lies within the limit.
    package var isBounded: Bool { minX > -Self.limit && minY > -Self.limit && maxX < Self.limit && maxY < Self.limit }

    /// Clockwise on screen, from the top left.
    package var corners: [Vector2] {
        isEmpty ? [] : [Vector2(minX, minY), Vector2(maxX, minY), Vector2(maxX, maxY), Vector2(minX, maxY)]
    }

    package func contains(_ point: Vector2) -> Bool {
        point.x >= minX && point.x <= maxX && point.y >= minY && point.y <= maxY
    }

    /// A point that is beyond the limit, or not a number, could be anywhere.
    package mutating func include(_ point: Vector2) {
        guard abs(point.x) < Self.limit, abs(point.y) < Self.limit else {
            self = .everything
            return
        }
        self = union(Box(minX: point.x, minY: point.y, maxX: point.x, maxY: point.y))
    }

    package func union(_ other: Box) -> Box {
        Box(
            minX: min(minX, other.minX), minY: min(minY, other.minY), maxX: max(maxX, other.maxX),
            maxY: max(maxY, other.maxY))
    }

    package func intersection(_ other: Box) -> Box {
        let shared = Box(
            minX: max(minX, other.minX), minY: max(minY, other.minY), maxX: min(maxX, other.maxX),
            maxY: min(maxY, other.maxY))
        return shared.isEmpty ? .empty : shared
    }

    package func expanded(by margin: Double) -> Box {
        guard !isEmpty else { return self }
        guard margin < Self.limit else { return .everything }
        return Box(minX: minX - margin, minY: minY - margin, maxX: maxX + margin, maxY: maxY + margin)
    }

    package func offset(by offset: Vector2) -> Box {
        guard !isEmpty else { return self }
        guard offset.isFinite else { return .everything }
        return Box(minX: minX + offset.x, minY: minY + offset.y, maxX: maxX + offset.x, maxY: maxY + offset.y)
    }

    /// The box of the transformed corners. It is unbounded when the box reaches the plane of the eye.
    package func applying(_ transform: ProjectionTransform) -> Box {
        guard !isEmpty, isBounded else { return self }
        var result: Box = .empty
        var cornersBehind: Int = 0
        for corner in 0..<4 {
            let (x, y, w): (CGFloat, CGFloat, CGFloat) = transform.map(
                corner < 2 ? minX : maxX, corner.isMultiple(of: 2) ? minY : maxY, 1)
            if w <= 0 { cornersBehind += 1 } else { result.include(Vector2(x / w, y / w)) }
        }
        return (1...3).contains(cornersBehind) ? .everything : result
    }
}
