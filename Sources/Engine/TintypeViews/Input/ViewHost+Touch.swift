import TintypeDiagnostics
import TintypeGraphics

extension ViewHost {
    /// What the fingers are doing, while any is down.
    package var heldTouch: Touch.Sample? { gestures.latest.flatMap { $0.isDown ? $0 : nil } }

    /// How long a finger has to rest for every gesture under it to have had its chance.
    package var longestPress: Double { gestures.deadlines.last ?? 0 }

    /// When the animations and the delayed work that are under way will be over, as far as that is by `limit`.
    package func timeOfRest(within limit: Double) -> Double {
        let ends: [Double] = graph.clock.pendingEvents.filter { $0.awaitedAs != nil }.map(\.time)
        return (ends.filter { $0 <= limit } + [time, min(graph.animationsEnd, limit)]).max() ?? time
    }

    package func touchDown(at point: CGPoint, withTwoFingers hasTwoFingers: Bool = false) throws(TintypeError) {
        guard heldTouch == nil else { throw TintypeError("a finger is still down; release it first") }
        guard CGRect(origin: .zero, size: canvasSize).contains(point) else {
            let size: String = "\(canvasSize.width.shortDescription) × \(canvasSize.height.shortDescription)"
            throw TintypeError("the point \(point.spelling) lies outside the canvas, which is \(size)")
        }
        let sources: [any GestureSource] = reading { $0.hitPath(to: point) }??.gestureSources ?? []
        let sample = Touch.Sample(time: time, location: point, hasTwoFingers: hasTwoFingers)
        perform("a gesture") { gestures.begin(sample, on: sources) }
        setAlarms()
    }

    /// Moves, spreads or turns the fingers that are down.
    package func moveTouch(_ change: (inout Touch.Sample) -> Void) throws(TintypeError) {
        guard var sample = heldTouch else { throw TintypeError("no finger is down") }
        sample.time = time
        change(&sample)
        perform("a gesture") { gestures.add(sample) }
    }

    package func touchUp() throws(TintypeError) {
        try moveTouch { $0.isDown = false }
        setAlarms()
    }

    /// Tells the gestures that wait for another tap that none will come, without moving the clock.
    package func endTapping() {
        guard var sample = gestures.latest, !sample.isDown else { return }
        sample.time += TouchLimits.longestTapGap
        perform("a gesture") { gestures.add(sample) }
        for alarm in gestures.alarms { graph.clock.cancel(alarm) }
    }

    private func setAlarms() {
        for alarm in gestures.alarms { graph.clock.cancel(alarm) }
        gestures.alarms = gestures.deadlines.map { delay in
            graph.clock.schedule(after: delay) { [gestures, clock = graph.clock] in
                guard var sample = gestures.latest else { return }
                sample.time = clock.now
                gestures.add(sample)
            }
        }
    }

    /// Reads the placed boxes, which may run the user's shapes and bodies. Nil for a scene that has passed a limit.
    func reading<Result>(_ read: (ViewBox) -> Result) -> Result? {
        var result: Result?
        runEngine { if graph.limits.error == nil { result = window.root.map(read) } }
        return result
    }
}

extension CGPoint {
    /// As a step's target.
    package var spelling: String { "@\(x.shortDescription),\(y.shortDescription)" }
}
