/// A view that follows keyframes: over and over, or once each time that a trigger changes.
nonisolated public struct KeyframeAnimator<Value, KeyframePath: Keyframes, Content: View>: View
where KeyframePath.Value == Value {
    private final class Playback {
        var trigger: AnyEquatable?
        var run: (timeline: KeyframeTimeline<Value>, start: Double)?
    }

    private let initialValue: Value
    private let trigger: AnyEquatable?
    private let isRepeating: Bool
    private let content: (Value) -> Content
    private let keyframes: (Value) -> KeyframePath
    private var time: SceneTime = SceneTime()
    private var playback: Retained<Playback> = Retained { _ in Playback() }

    public init(
        initialValue: Value, repeating: Bool = true, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        (self.initialValue, trigger, isRepeating) = (initialValue, nil, repeating)
        (self.content, self.keyframes) = (content, keyframes)
    }

    public init(
        initialValue: Value, trigger: some Equatable, @ViewBuilder content: @escaping (Value) -> Content,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> KeyframePath
    ) {
        (self.initialValue, self.trigger, isRepeating) = (initialValue, AnyEquatable(trigger), false)
        (self.content, self.keyframes) = (content, keyframes)
    }

    public var body: some View {
        Applied(content, to: playback.object.map(advance) ?? initialValue)
    }

    private func advance(_ playback: Playback) -> Value {
        let isTriggered: Bool = playback.trigger != nil && playback.trigger != trigger
        playback.trigger = trigger
        if trigger == nil, !isRepeating {
            playback.run = nil
        } else if isTriggered || (isRepeating && playback.run == nil) {
            // A new run carries on from wherever the last one is.
            let start: Value = value(of: playback)
            playback.run = (KeyframeTimeline(initialValue: start) { keyframes(start) }, time.seconds)
        }
        return value(of: playback)
    }

    private func value(of playback: Playback) -> Value {
        guard let (timeline, start) = playback.run else { return initialValue }
        let elapsed: Double = time.seconds - start
        guard isRepeating else { return timeline.value(time: time.finishesAnimations ? timeline.duration : elapsed) }
        return timeline.value(
            time: timeline.duration > 0 ? elapsed.truncatingRemainder(dividingBy: timeline.duration) : 0)
    }
}

nonisolated extension View {
    @preconcurrency public func keyframeAnimator<Value>(
        initialValue: Value, repeating: Bool = true,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        KeyframeAnimator(
            initialValue: initialValue, repeating: repeating,
            content: { content(PlaceholderContentView(erased: self), $0) },
            keyframes: keyframes)
    }

    @preconcurrency public func keyframeAnimator<Value>(
        initialValue: Value, trigger: some Equatable,
        @ViewBuilder content: @escaping (PlaceholderContentView<Self>, Value) -> some View,
        @KeyframesBuilder<Value> keyframes: @escaping (Value) -> some Keyframes<Value>
    ) -> some View {
        KeyframeAnimator(
            initialValue: initialValue, trigger: trigger,
            content: { content(PlaceholderContentView(erased: self), $0) },
            keyframes: keyframes)
    }
}
