import TintypeGraphics

/// The limits at which one kind of touch becomes another. Apple documents the distance; the rest is recalled.
package enum TouchLimits {
    /// A finger that goes this far is dragging.
    package static let slack: CGFloat = 10
    static let longestTap: Double = 0.75
    static let longestTapGap: Double = 0.35
    /// How far outside a button a finger can stray and still press it.
    static let buttonReach: CGFloat = 70
}

extension _Recognizer where Value == CGPoint {
    package static func tap(count: Int = 1, in space: CoordinateSpace = .local) -> _Recognizer {
        _Recognizer(
            kinds: [.tap(count: count)], directTaps: [count],
            deadlines: [TouchLimits.longestTap, TouchLimits.longestTapGap]
        ) { touch in
            var change: Touch.Sample = touch.samples[0]
            func ending() -> Recognition<CGPoint> {
                Recognition(stage: .ended, value: touch.location(of: change, in: space))
            }
            if let direct = touch.directTapCount { return direct == count ? ending() : .failed }
            var taps: Int = 0
            for sample in touch.samples {
                let limit: Double = change.isDown ? TouchLimits.longestTap : TouchLimits.longestTapGap
                let hasStrayed: Bool = change.isDown && sample.distance(to: change) >= TouchLimits.slack
                if sample.hasTwoFingers || hasStrayed || sample.isAtLeast(limit, after: change) { return .failed }
                guard sample.isDown != change.isDown else { continue }
                change = sample
                if !sample.isDown { taps += 1 }
                if taps == count { return ending() }
            }
            return Recognition(stage: .undecided)
        }
    }
}

extension _Recognizer where Value == Bool {
    /// It ends as soon as the time is up, with the finger still down.
    package static func longPress(duration: Double = 0.5, maximumDistance: CGFloat = TouchLimits.slack) -> _Recognizer {
        _Recognizer(kinds: [.press], deadlines: [duration]) { touch in
            guard touch.directTapCount == nil else { return .failed }
            for sample in touch.stroke where !sample.hasTwoFingers {
                if sample.isAtLeast(duration, after: touch.samples[0]) {
                    return Recognition(stage: .ended, value: true)
                }
                if !sample.isDown || sample.distance(to: touch.samples[0]) > maximumDistance { return .failed }
            }
            return touch.samples[0].hasTwoFingers ? .failed : Recognition(stage: .undecided, value: true)
        }
    }

    /// A button's: it ends when the finger lifts, however long that takes.
    package static var button: _Recognizer {
        _Recognizer(kinds: [.tap(count: 1), .press], directTaps: [1]) { touch in
            if let direct = touch.directTapCount {
                return direct == 1 ? Recognition(stage: .ended, value: true) : .failed
            }
            let reach: CGFloat = TouchLimits.buttonReach
            let area: CGRect = CGRect(origin: .zero, size: touch.viewSize).insetBy(dx: -reach, dy: -reach)
            for sample in touch.stroke {
                let isNear: Bool =
                    area.contains(touch.location(of: sample, in: .local))
                    || sample.distance(to: touch.samples[0]) < reach
                if sample.hasTwoFingers || !isNear { return .failed }
                if !sample.isDown { return Recognition(stage: .ended, value: true) }
            }
            return Recognition(stage: .undecided, value: true)
        }
    }
}

extension _Recognizer where Value == Movement {
    /// `accepts` is asked once, when the finger has gone far enough.
    package static func drag(
        minimumDistance: CGFloat = TouchLimits.slack, accepts: @escaping (Movement) -> Bool = { _ in true }
    ) -> _Recognizer {
        moving(minimumDistance > 0 ? [.drag] : [.drag, .press, .tap(count: 1)], accepts: accepts) {
            $0.distance(to: $1) >= minimumDistance - 1e-9
        }
    }

    package static func magnify(minimumChange: CGFloat) -> _Recognizer {
        moving([.magnify], hasTwoFingers: true) { abs($1.magnification - $0.magnification) >= minimumChange }
    }

    package static func rotate(minimumChange: Angle) -> _Recognizer {
        moving([.rotate], hasTwoFingers: true) {
            abs($1.rotation.radians - $0.rotation.radians) >= minimumChange.radians
        }
    }

    private static func moving(
        _ kinds: Set<TouchKind>, hasTwoFingers: Bool = false, accepts: @escaping (Movement) -> Bool = { _ in true },
        begins: @escaping (_ first: Touch.Sample, _ later: Touch.Sample) -> Bool
    ) -> _Recognizer {
        _Recognizer(kinds: kinds) { touch in
            let stroke: ArraySlice<Touch.Sample> = touch.stroke
            guard touch.directTapCount == nil, let first = stroke.first, let last = stroke.last,
                first.hasTwoFingers == hasTwoFingers
            else { return .failed }
            guard let beginning = stroke.first(where: { begins(first, $0) }) else {
                return last.isDown ? Recognition(stage: .undecided) : .failed
            }
            guard accepts(Movement(touch: touch, first: first, last: beginning)) else { return .failed }
            guard last.isDown else {
                return Recognition(stage: .ended, value: Movement(touch: touch, first: first, last: last))
            }
            // Time that passes under a resting finger is no change.
            let moved: Int =
                stroke.indices.dropFirst().last {
                    var before: Touch.Sample = stroke[$0 - 1]
                    before.time = stroke[$0].time
                    return before != stroke[$0]
                } ?? 0
            return Recognition(
                stage: .active,
                value: Movement(touch: touch.limited(to: stroke[...moved]), first: first, last: stroke[moved]))
        }
    }
}

extension Movement {
    /// The axis along which the finger has gone further.
    package var axis: Axis { abs(translation().width) > abs(translation().height) ? .horizontal : .vertical }
}
