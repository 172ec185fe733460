/// Decides which of the gestures under a finger get its touch, and runs their callbacks.
final class GestureArena {
    /// One gesture's part in a touch.
    final class Contender {
        private(set) weak var source: (any GestureSource)?
        var touch: Touch
        private(set) var isOut: Bool = false
        private var called: [Int: GestureCallback] = [:]

        init(_ source: any GestureSource, from sample: Touch.Sample) {
            self.source = source
            touch = Touch(sample, on: source)
        }

        /// A view that is removed or disabled under the finger loses its gesture.
        var recognition: Recognition<Void> {
            guard let source, !source.isRemoved, source.environment.isEnabled else { return .failed }
            return source.handler.recognizer.read(touch)
        }

        var precedence: GestureHandler.Precedence { source?.handler.precedence ?? .afterContent }

        func deliver(_ recognition: Recognition<Void>) {
            let before: [Int: GestureCallback] = called
            called = Dictionary(recognition.callbacks.map { ($0.slot, $0) }) { first, _ in first }
            for callback in recognition.callbacks
            where before[callback.slot].map({ callback.hasSeen($0.value) }) != true {
                callback.run()
            }
            for slot in before.keys.sorted() where called[slot] == nil { before[slot]?.undo?() }
            isOut = recognition.stage.isOver
        }
    }

    /// In the order of their claims.
    private var contenders: [Contender] = []
    private var winner: Contender?
    /// Nil until the first touch.
    private(set) var latest: Touch.Sample?
    /// The clock's events for the moments at which a gesture may change its mind.
    var alarms: [Int] = []

    /// How long from a finger's coming down or lifting some gesture may still change its mind.
    var deadlines: [Double] {
        Set(contenders.flatMap { $0.source?.handler.recognizer.deadlines ?? [] }).filter { (0...60).contains($0) }
            .sorted()
    }

    /// `sources` are those under the finger, outermost first. One that waits for a second tap goes on counting.
    func begin(_ sample: Touch.Sample, on sources: [any GestureSource]) {
        let ranked: [any GestureSource] =
            sources.filter { $0.handler.precedence == .beforeContent }
            + sources.reversed().filter { $0.handler.precedence != .beforeContent }
        for contender in contenders where !sources.contains(where: { $0 === contender.source }) {
            contender.deliver(.failed)
        }
        let waiting: [Contender] = contenders
        for contender in waiting { contender.touch.samples.append(sample) }
        contenders = ranked.map { source in waiting.first { $0.source === source } ?? Contender(source, from: sample) }
        (winner, latest) = (nil, sample)
        judge()
    }

    func add(_ sample: Touch.Sample) {
        latest = sample
        for contender in contenders { contender.touch.samples.append(sample) }
        judge()
    }

    private func judge() {
        let readings: [(contender: Contender, recognition: Recognition<Void>)] = contenders.map { ($0, $0.recognition) }
        var held: [Contender] = []
        var isHeldUp: Bool = false
        for (contender, recognition) in readings where winner == nil && contender.precedence != .withContent {
            let interrupts: Bool = contender.precedence == .interrupting
            if isHeldUp, !interrupts, recognition.stage != .failed {
                held.append(contender)
            } else if recognition.stage.hasBegun {
                winner = contender
            } else if recognition.stage == .undecided, !interrupts {
                isHeldUp = true
            }
        }
        for (contender, recognition) in readings {
            if let winner, winner !== contender, contender.precedence != .withContent {
                contender.deliver(.failed)
            } else if !held.contains(where: { $0 === contender }) {
                contender.deliver(recognition)
            }
        }
        contenders.removeAll(where: \.isOut)
    }
}
