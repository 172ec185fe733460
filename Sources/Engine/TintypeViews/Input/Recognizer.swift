/// What a step does with the fingers, and so what it looks for in its target.
package enum TouchKind: Hashable {
    case tap(count: Int)
    case press, drag, magnify, rotate
    case swipe(HorizontalEdge)
}

enum GestureStage {
    /// It may yet begin, and has a value only if it follows the finger from the start, as a long press does.
    case undecided
    case active, ended, failed

    var hasBegun: Bool { self == .active || self == .ended }
    var isOver: Bool { self == .ended || self == .failed }
}

/// What a gesture makes of a touch so far.
struct Recognition<Value> {
    var stage: GestureStage
    var value: Value?
    var callbacks: [GestureCallback] = []

    static var failed: Recognition { Recognition(stage: .failed) }

    func mapping<Other>(_ transform: (Value) -> Other) -> Recognition<Other> {
        Recognition<Other>(stage: stage, value: value.map(transform), callbacks: callbacks)
    }
}

/// Code of the user's that is due. It is listed after every event, and runs only when there is news.
struct GestureCallback {
    /// Tells it from the others of its gesture, whose closures are made anew whenever the body runs.
    var slot: Int
    /// What it would be told.
    let value: Any
    let hasSeen: (Any) -> Bool
    let run: () -> Void
    /// Runs once it is no longer listed, whether the gesture ended or was cancelled.
    var undo: (() -> Void)?
}

/// The working part of a gesture. It keeps no state, so the latest body's closures are always the ones that run.
public struct _Recognizer<Value> {
    var kinds: Set<TouchKind>
    /// The counts of the taps that can be handed straight to it.
    var directTaps: Set<Int> = []
    /// How long after a finger comes down or lifts the answer may change, with no event.
    var deadlines: [Double] = []
    var slotCount: Int = 0
    var read: (Touch) -> Recognition<Value>

    package static var never: _Recognizer { _Recognizer(kinds: []) { _ in .failed } }

    private func replacingRead<Other>(_ read: @escaping (Touch) -> Recognition<Other>) -> _Recognizer<Other> {
        _Recognizer<Other>(kinds: kinds, directTaps: directTaps, deadlines: deadlines, slotCount: slotCount, read: read)
    }

    package func map<Other>(_ transform: @escaping (Value) -> Other) -> _Recognizer<Other> {
        replacingRead { read($0).mapping(transform) }
    }

    /// The same gesture, which only a finger reaches, and which steps know by these kinds.
    package func answering(_ kinds: Set<TouchKind>) -> _Recognizer {
        var copy: _Recognizer = self
        (copy.kinds, copy.directTaps) = (kinds, [])
        return copy
    }

    // MARK: Callbacks

    package func onEnded(_ action: @escaping (Value) -> Void) -> _Recognizer {
        calling(action, atEnd: true)
    }

    /// `undo` runs when the gesture is over, however that came about.
    package func onChanged(_ action: @escaping (Value) -> Void, undo: (() -> Void)? = nil) -> _Recognizer {
        calling(action, atEnd: false, undo: undo)
    }

    private func calling(_ action: @escaping (Value) -> Void, atEnd: Bool, undo: (() -> Void)? = nil) -> _Recognizer {
        var result: _Recognizer = replacingRead { touch in
            var recognition: Recognition<Value> = read(touch)
            guard let value = recognition.value, (recognition.stage == .ended) == atEnd else { return recognition }
            let callback = GestureCallback(
                slot: slotCount, value: value as Any,
                hasSeen: { old in atEnd || (old as? Value).map { isUnchanged($0, value) } == true },
                run: { action(value) }, undo: undo)
            recognition.callbacks.append(callback)
            return recognition
        }
        result.slotCount += 1
        return result
    }

    // MARK: Compositions

    /// `read` is given the second gesture with its slots moved past the first's.
    private func joined<Second, Joint>(
        with second: _Recognizer<Second>,
        read: @escaping (Touch, (Touch) -> Recognition<Second>) -> Recognition<Joint>
    ) -> _Recognizer<Joint> {
        _Recognizer<Joint>(
            kinds: kinds.union(second.kinds), directTaps: directTaps.union(second.directTaps),
            deadlines: deadlines + second.deadlines, slotCount: slotCount + second.slotCount
        ) { touch in
            read(touch) {
                var recognition: Recognition<Second> = second.read($0)
                for index in recognition.callbacks.indices { recognition.callbacks[index].slot += slotCount }
                return recognition
            }
        }
    }

    package func simultaneously<Second, Joint>(
        with second: _Recognizer<Second>, join: @escaping (Value?, Second?) -> Joint
    ) -> _Recognizer<Joint> {
        joined(with: second) { touch, readSecond in
            let (one, other): (Recognition<Value>, Recognition<Second>) = (read(touch), readSecond(touch))
            let stage: GestureStage =
                switch (one.stage.hasBegun || other.stage.hasBegun, one.stage.isOver && other.stage.isOver) {
                case (true, true): .ended
                case (true, false): .active
                case (false, true): .failed
                case (false, false): .undecided
                }
            return Recognition(
                stage: stage, value: one.value == nil && other.value == nil ? nil : join(one.value, other.value),
                callbacks: one.callbacks + other.callbacks)
        }
    }

    package func exclusively(before second: _Recognizer) -> _Recognizer {
        joined(with: second) { touch, readSecond in
            let first: Recognition<Value> = read(touch)
            return first.stage == .failed ? readSecond(touch) : first
        }
    }

    /// The second gesture sees the touch from the moment at which the first ended.
    package func sequenced<Second, Joint>(
        before second: _Recognizer<Second>, first wrapFirst: @escaping (Value) -> Joint,
        both: @escaping (Value, Second?) -> Joint
    ) -> _Recognizer<Joint> {
        var result: _Recognizer<Joint> = joined(with: second) { touch, readSecond in
            let first: Recognition<Value> = read(touch)
            guard first.stage == .ended, let value = first.value,
                let end = touch.samples.indices.first(where: {
                    read(touch.limited(to: touch.samples[...$0])).stage == .ended
                })
            else { return first.mapping(wrapFirst) }
            let rest: ArraySlice<Touch.Sample> = touch.samples[end...].drop { !$0.isDown }
            let next: Recognition<Second> =
                rest.isEmpty ? Recognition(stage: .undecided) : readSecond(touch.limited(to: rest))
            guard next.stage != .failed else { return .failed }
            return Recognition(
                stage: next.stage == .ended ? .ended : .active, value: both(value, next.value),
                callbacks: first.callbacks + next.callbacks)
        }
        result.directTaps = []
        result.deadlines += deadlines.flatMap { earlier in second.deadlines.map { earlier + $0 } }
        return result
    }
}
