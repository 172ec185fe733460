/// A map from the fraction of time gone to the fraction of the way covered.
public struct UnitCurve: Hashable, Sendable {
    private enum Kind: Hashable {
        case bezier(UnitPoint, UnitPoint)
        case circularIn, circularOut, circularInOut
    }

    private let kind: Kind

    public static let linear: UnitCurve = bezier(0, 0, 1, 1)
    public static let easeIn: UnitCurve = bezier(0.42, 0, 1, 1)
    public static let easeOut: UnitCurve = bezier(0, 0, 0.58, 1)
    public static let easeInOut: UnitCurve = bezier(0.42, 0, 0.58, 1)
    public static let circularEaseIn: UnitCurve = UnitCurve(kind: .circularIn)
    public static let circularEaseOut: UnitCurve = UnitCurve(kind: .circularOut)
    public static let circularEaseInOut: UnitCurve = UnitCurve(kind: .circularInOut)

    public static func bezier(startControlPoint: UnitPoint, endControlPoint: UnitPoint) -> UnitCurve {
        UnitCurve(kind: .bezier(startControlPoint, endControlPoint))
    }

    static func bezier(_ x1: Double, _ y1: Double, _ x2: Double, _ y2: Double) -> UnitCurve {
        bezier(startControlPoint: UnitPoint(x: x1, y: y1), endControlPoint: UnitPoint(x: x2, y: y2))
    }

    public func value(at progress: Double) -> Double {
        guard progress > 0 else { return 0 }
        guard progress < 1 else { return 1 }
        func quarterCircle(_ x: Double) -> Double { 1 - (1 - x * x).squareRoot() }
        switch kind {
        case .circularIn: return quarterCircle(progress)
        case .circularOut: return 1 - quarterCircle(1 - progress)
        case .circularInOut:
            return progress < 0.5 ? quarterCircle(2 * progress) / 2 : 1 - quarterCircle(2 - 2 * progress) / 2
        case .bezier(let first, let second):
            guard first.x != first.y || second.x != second.y else { return progress }
            return Self.cubic(first.y, second.y, at: Self.parameter(at: progress, first.x, second.x))
        }
    }

    public func velocity(at progress: Double) -> Double {
        let before: Double = max(0, min(progress, 1) - 1e-5)
        let after: Double = min(1, max(progress, 0) + 1e-5)
        return (value(at: after) - value(at: before)) / (after - before)
    }

    /// One coordinate of a Bézier curve from 0 to 1.
    private static func cubic(_ first: Double, _ second: Double, at t: Double) -> Double {
        3 * (1 - t) * t * ((1 - t) * first + t * second) + t * t * t
    }

    /// Bisection, which unlike Newton's method can't stall where the curve is flat.
    private static func parameter(at x: Double, _ first: Double, _ second: Double) -> Double {
        var (low, high): (Double, Double) = (0, 1)
        for _ in 0..<40 {
            let middle: Double = (low + high) / 2
            if cubic(first, second, at: middle) < x { low = middle } else { high = middle }
        }
        return (low + high) / 2
    }
}
