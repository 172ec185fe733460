import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// One event of a step, and how long after the one before it comes.
struct Beat {
    let delay: Double
    let event: () throws -> Void
}

/// Turns a step into the events that a finger or a keyboard would give.
@MainActor struct Choreography {
    private static let strokeDuration: Double = 0.5
    private static let movesInStroke: Int = 30
    /// Far enough to open a row, and not so far as to fire its first action.
    private static let swipeLength: CGFloat = 60

    let scene: LiveScene
    /// Whether taps and keys take time, as they must to be seen in an animation.
    let isFilmed: Bool

    private var host: ViewHost { scene.host }
    private var tapDuration: Double { isFilmed ? 0.15 : 0 }
    private var keyInterval: Double { isFilmed ? 0.08 : 0 }

    /// The target is found now, and may be scrolled into sight.
    func beats(of action: Step.Action) throws -> [Beat] {
        host.settle()
        switch action {
        case .tap(let target, let count):
            let point: CGPoint = try host.point(on: target, for: .tap(count: count))
            return (0..<count).flatMap { [down(at: point, after: $0 == 0 ? 0 : tapDuration), up(after: tapDuration)] }
                + [end]
        case .press(let target, let holds):
            try host.touchDown(at: host.point(on: target, for: .press))
            return [Beat(delay: max(host.longestPress, Self.strokeDuration)) {}] + lift(unless: holds)
        case .drag(let target, let distance, let holds):
            // A finger that does not move is a way to hold a button down.
            let point: CGPoint = try host.point(on: target, for: distance == .zero ? .press : .drag)
            return drag(from: point, by: distance) + lift(unless: holds)
        case .magnify(let target, let factor, let holds):
            return [down(at: try host.point(on: target, for: .magnify), withTwoFingers: true)]
                + stroke { $0.magnification = factor * $1 + (1 - $1) } + lift(unless: holds)
        case .rotate(let target, let angle, let holds):
            return [down(at: try host.point(on: target, for: .rotate), withTwoFingers: true)]
                + stroke { $0.rotation = .degrees(angle.degrees * $1) } + lift(unless: holds)
        case .release:
            return lift(unless: false)
        case .swipe(let target, let edge):
            let goesRight: Bool = (edge == .leading) != host.environment.isRightToLeft
            let distance = CGSize(width: goesRight ? Self.swipeLength : -Self.swipeLength, height: 0)
            return drag(from: try host.point(on: target, for: .swipe(edge)), by: distance) + lift(unless: false)
        case .type(let target, let text):
            return try keys(to: target, text.map { key in { $0.insert(String(key)) } })
        case .submit(let target):
            return try keys(to: target, [{ $0.submit() }])
        case .set(let target, let value):
            let control: ControlHandle = try host.control(at: target, needsKeyboard: false)
            return showingTouch(at: control.point) { try control.set(value) }
        case .scroll(let offset):
            let start: CGFloat = try host.mainScrollOffset()
            let way: [Beat] = (isFilmed ? shares.dropLast() : []).map { share in
                Beat(delay: moveInterval) { try host.showScrollOffset(start + (offset - start) * share) }
            }
            return way + [Beat(delay: isFilmed ? moveInterval : 0) { try host.scroll(to: offset, in: nil) }]
        case .wait(let seconds):
            return [Beat(delay: seconds) {}]
        }
    }

    private var end: Beat { Beat(delay: 0) { host.endTapping() } }
    private var shares: [CGFloat] { (1...Self.movesInStroke).map { CGFloat($0) / CGFloat(Self.movesInStroke) } }
    private var moveInterval: Double { Self.strokeDuration / Double(Self.movesInStroke) }

    private func down(at point: CGPoint, withTwoFingers: Bool = false, after delay: Double = 0) -> Beat {
        Beat(delay: delay) { try host.touchDown(at: point, withTwoFingers: withTwoFingers) }
    }

    private func up(after delay: Double) -> Beat { Beat(delay: delay) { try host.touchUp() } }

    private func lift(unless holds: Bool) -> [Beat] { holds ? [] : [up(after: 0), end] }

    /// Moves the fingers at an even speed. `move` is given the share of the way that is done.
    private func stroke(passing extra: CGFloat? = nil, _ move: @escaping (inout Touch.Sample, CGFloat) -> Void)
        -> [Beat]
    {
        let stops: [CGFloat] = (extra.map { $0 < shares[0] ? [$0] : [] } ?? []) + shares
        return zip([0] + stops, stops).map { before, share in
            Beat(delay: (share - before) * Self.strokeDuration) { try host.moveTouch { move(&$0, share) } }
        }
    }

    private func drag(from start: CGPoint, by distance: CGSize) -> [Beat] {
        guard distance != .zero else { return [down(at: start)] }
        // A fast finger must not jump over the distance at which the first gestures begin.
        let threshold: CGFloat = TouchLimits.slack / hypot(distance.width, distance.height)
        return [down(at: start)]
            + stroke(passing: threshold) {
                $0.location = CGPoint(x: start.x + distance.width * $1, y: start.y + distance.height * $1)
            }
    }

    private func keys(to target: StepTarget, _ keys: [(ControlInput.Keyboard) -> Void]) throws -> [Beat] {
        let field: ControlHandle = try host.control(at: target, needsKeyboard: true)
        return showingTouch(at: field.point) { try field.useKeyboard { $0.focus() } }
            + keys.map { key in Beat(delay: keyInterval) { try field.useKeyboard(key) } }
    }

    /// For what is done to a control outright, with a marker where a finger would have been.
    private func showingTouch(at point: CGPoint, _ event: @escaping () throws -> Void) -> [Beat] {
        [
            Beat(delay: 0) { scene.pointedAt = point },
            Beat(delay: tapDuration) {
                scene.pointedAt = nil
                try event()
            },
        ]
    }
}
