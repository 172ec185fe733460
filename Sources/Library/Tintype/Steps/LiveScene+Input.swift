import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

// A target is an `accessibilityIdentifier`, or else an accessibility label. Each call throws a `TintypeError` that says
// why it cannot be done. Taps and keys take no time, a drag half a second, and a press as long as its gestures need.
extension LiveScene {
    /// Carries out a step. The scene is not brought to rest afterwards.
    public func perform(_ step: Step) throws {
        try step.explaining { try act(step.action) }
    }

    /// Fires the button or tap gesture of the view with this `accessibilityIdentifier`, wherever that is. Any other
    /// control, and a view with this label, is tapped as by a finger.
    public func tap(_ target: String, count: Int = 1) throws {
        host.settle()
        do {
            try host.tap(target, count: count)
        } catch {
            guard count > 0, host.hasView(named: target) else {
                let labels: String? = host.hasView(identifiedBy: target) ? nil : host.controlLabels
                throw TintypeError(error.description + (labels.map { "; the controls' labels are \($0)" } ?? ""))
            }
            guard host.hasView(identifiedBy: target) else { return try act(.tap(.name(target), count: count)) }
            guard (try? act(.tap(.name(target), count: count))) != nil else { throw error }
        }
    }

    /// Taps whatever is in front at a point of the canvas.
    public func tap(at point: CGPoint, count: Int = 1) throws { try act(.tap(.point(point), count: max(count, 0))) }

    /// A long press, which opens a context menu. With `hold` the finger stays down, until `touchUp()`.
    public func press(_ target: String, hold: Bool = false) throws { try act(.press(.name(target), holds: hold)) }

    /// Drags from the target's centre, at an even speed.
    public func drag(_ target: String, by distance: CGSize, hold: Bool = false) throws {
        try act(.drag(.name(target), by: distance, holds: hold))
    }

    /// Spreads two fingers, or with a factor below 1 pinches them.
    public func magnify(_ target: String, by factor: CGFloat, hold: Bool = false) throws {
        try act(.magnify(.name(target), by: factor, holds: hold))
    }

    /// Turns two fingers clockwise.
    public func rotate(_ target: String, by angle: Angle, hold: Bool = false) throws {
        try act(.rotate(.name(target), by: angle, holds: hold))
    }

    /// Shows the swipe actions on one side of the target's row.
    public func swipe(_ target: String, _ edge: HorizontalEdge) throws { try act(.swipe(.name(target), edge)) }

    /// Focuses a field, and adds to its text one character at a time.
    public func type(_ text: String, into target: String) throws { try act(.type(.name(target), text)) }

    /// Presses return in a field.
    public func submit(_ target: String) throws { try act(.submit(.name(target))) }

    /// Gives a slider, stepper, toggle, picker, date picker or field a value, written as in a `set` step.
    public func set(_ target: String, to value: String) throws { try act(.set(.name(target), value)) }

    /// Puts a finger down. Between this and the calls that follow, only `advance(by:)` moves the clock.
    public func touchDown(at point: CGPoint) throws {
        host.settle()
        try host.touchDown(at: point)
    }

    /// Moves the finger that is down.
    public func moveTouch(to point: CGPoint) throws {
        host.settle()
        try host.moveTouch { $0.location = point }
    }

    /// Lifts the fingers that are down.
    public func touchUp() throws {
        host.settle()
        try host.touchUp()
    }

    private func act(_ action: Step.Action) throws {
        for beat in try Choreography(scene: self, isFilmed: false).beats(of: action) {
            if beat.delay > 0 { host.advance(to: time + beat.delay) }
            try beat.event()
        }
    }

    /// A disc under each finger.
    var touchMarkers: [DisplayItem] {
        guard marksTouches, let center = host.heldTouch?.location ?? pointedAt else { return [] }
        var centers: [CGPoint] = [center]
        if let touch = host.heldTouch, touch.hasTwoFingers {
            let (reach, angle): (CGFloat, CGFloat) = (40 * touch.magnification, touch.rotation.radians - .pi / 4)
            centers = [reach, -reach].map { CGPoint(x: center.x + $0 * cos(angle), y: center.y + $0 * sin(angle)) }
        }
        return centers.flatMap { center -> [DisplayItem] in
            let disc = Path(ellipseIn: CGRect(center: center, size: CGSize(width: 40, height: 40)))
            return [
                .fill(disc, FillStyle(), .color(RGBA(hex: 0x606066, alpha: 0.45))),
                .stroke(disc, StrokeStyle(lineWidth: 2), .color(RGBA.white.multiplyingAlpha(by: 0.9))),
            ]
        }
    }
}
