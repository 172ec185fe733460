/// How a line or an area gets from one point to the next.
public struct InterpolationMethod: Sendable, CustomStringConvertible {
    fileprivate enum Rule {
        case linear, monotone
        case cardinal(tension: CGFloat)
        case catmullRom(alpha: CGFloat)
        /// The share of the way at which the value changes.
        case step(transition: CGFloat)
    }

    fileprivate let rule: Rule

    public static var linear: InterpolationMethod { InterpolationMethod(rule: .linear) }
    public static var monotone: InterpolationMethod { InterpolationMethod(rule: .monotone) }
    public static var cardinal: InterpolationMethod { cardinal(tension: 0) }
    public static var catmullRom: InterpolationMethod { catmullRom(alpha: 0.5) }
    public static var stepStart: InterpolationMethod { InterpolationMethod(rule: .step(transition: 0)) }
    public static var stepCenter: InterpolationMethod { InterpolationMethod(rule: .step(transition: 0.5)) }
    public static var stepEnd: InterpolationMethod { InterpolationMethod(rule: .step(transition: 1)) }

    public static func cardinal(tension: CGFloat) -> InterpolationMethod {
        InterpolationMethod(rule: .cardinal(tension: tension))
    }

    public static func catmullRom(alpha: CGFloat) -> InterpolationMethod {
        InterpolationMethod(rule: .catmullRom(alpha: alpha))
    }

    public var description: String {
        switch rule {
        case .linear: "linear"
        case .monotone: "monotone"
        case .cardinal: "cardinal"
        case .catmullRom: "catmullRom"
        case .step(0): "stepStart"
        case .step(1): "stepEnd"
        case .step: "stepCenter"
        }
    }
}

/// The way through some points, which can be drawn in either direction.
struct Curve {
    struct Segment {
        let start: CGPoint
        let end: CGPoint
        /// Nil for a straight one.
        var controls: (first: CGPoint, second: CGPoint)?
    }

    private(set) var segments: [Segment] = []

    /// Steps and monotone curves take their values to be a function of the position along `axis`.
    init(through points: [CGPoint], by method: InterpolationMethod, along axis: Axis = .horizontal) {
        guard points.count > 1 else {
            segments = points.map { Segment(start: $0, end: $0) }
            return
        }
        let pairs: Range<Int> = 0..<points.count - 1
        func join(_ controls: (Int) -> (CGPoint, CGPoint)?) -> [Segment] {
            pairs.map { Segment(start: points[$0], end: points[$0 + 1], controls: controls($0)) }
        }
        switch method.rule {
        case .linear: segments = join { _ in nil }
        case .step(let transition):
            segments = pairs.flatMap { Self.step(from: points[$0], to: points[$0 + 1], at: transition, along: axis) }
        case .cardinal(let tension):
            func handle(_ index: Int, towards sign: Int) -> CGPoint {
                guard index > 0, index < points.count - 1 else { return points[index] }
                return points[index].moved(from: points[index - sign], to: points[index + sign], by: (1 - tension) / 6)
            }
            segments = join { (handle($0, towards: 1), handle($0 + 1, towards: -1)) }
        case .catmullRom(let alpha):
            func handle(_ index: Int, towards sign: Int) -> CGPoint {
                guard index > 0, index < points.count - 1 else { return points[index] }
                return Self.catmullRomHandle(points[index - sign], points[index], points[index + sign], alpha: alpha)
            }
            segments = join { (handle($0, towards: 1), handle($0 + 1, towards: -1)) }
        case .monotone:
            let slopes: [CGFloat] = Self.steffenSlopes(of: points, along: axis)
            func handle(_ index: Int, run: CGFloat) -> CGPoint {
                CGPoint(axis, main: points[index][axis] + run, cross: points[index][axis.cross] + run * slopes[index])
            }
            segments = join { index in
                let third: CGFloat = (points[index + 1][axis] - points[index][axis]) / 3
                return (handle(index, run: third), handle(index + 1, run: -third))
            }
        }
    }

    var reversed: Curve {
        var curve: Curve = self
        curve.segments = segments.reversed().map {
            Segment(start: $0.end, end: $0.start, controls: $0.controls.map { ($0.second, $0.first) })
        }
        return curve
    }

    /// Adds the curve as a subpath of its own, or joined to the one in hand.
    func add(to path: inout Path, joined: Bool = false) {
        guard let start = segments.first?.start else { return }
        if joined { path.addLine(to: start) } else { path.move(to: start) }
        for segment in segments {
            if let controls = segment.controls {
                path.addCurve(to: segment.end, control1: controls.first, control2: controls.second)
            } else if segment.end != segment.start {
                path.addLine(to: segment.end)
            }
        }
    }

    private static func step(from start: CGPoint, to end: CGPoint, at share: CGFloat, along axis: Axis) -> [Segment] {
        let main: CGFloat = start[axis] + (end[axis] - start[axis]) * share
        let corners: [CGPoint] = [start, end].map { CGPoint(axis, main: main, cross: $0[axis.cross]) }
        return zip([start] + corners, corners + [end]).map { Segment(start: $0, end: $1) }
    }

    /// The tangent of the parabola through three points, whose times apart are their distances to the power `alpha`.
    private static func catmullRomHandle(_ before: CGPoint, _ point: CGPoint, _ after: CGPoint, alpha: CGFloat)
        -> CGPoint
    {
        guard before != point, after != point else { return point }
        let behind: CGFloat = pow(hypot(point.x - before.x, point.y - before.y), alpha)
        let ahead: CGFloat = pow(hypot(after.x - point.x, after.y - point.y), alpha)
        let divisor: CGFloat = 3 * (behind + ahead)
        return point.moved(from: before, to: point, by: ahead * ahead / behind / divisor)
            .moved(from: point, to: after, by: behind / divisor)
    }

    /// M. Steffen, "A simple method for monotonic interpolation in one dimension", 1990.
    private static func steffenSlopes(of points: [CGPoint], along axis: Axis) -> [CGFloat] {
        let runs: [CGFloat] = zip(points, points.dropFirst()).map { $1[axis] - $0[axis] }
        let secants: [CGFloat] = runs.indices.map {
            runs[$0] == 0 ? 0 : (points[$0 + 1][axis.cross] - points[$0][axis.cross]) / runs[$0]
        }
        let inner: [CGFloat] = runs.indices.dropFirst().map { index in
            let (before, after): (CGFloat, CGFloat) = (secants[index - 1], secants[index])
            guard before * after > 0, runs[index - 1] * runs[index] > 0 else { return 0 }
            let parabola: CGFloat = (before * runs[index] + after * runs[index - 1]) / (runs[index - 1] + runs[index])
            return CGFloat(signOf: after, magnitudeOf: min(2 * abs(before), 2 * abs(after), abs(parabola)))
        }
        guard let first = inner.first, let last = inner.last else { return secants + secants }
        return [(3 * secants[0] - first) / 2] + inner + [(3 * secants[secants.count - 1] - last) / 2]
    }
}

extension CGPoint {
    /// Moved by a share of the way from one point to another.
    fileprivate func moved(from start: CGPoint, to end: CGPoint, by share: CGFloat) -> CGPoint {
        CGPoint(x: x + (end.x - start.x) * share, y: y + (end.y - start.y) * share)
    }
}
