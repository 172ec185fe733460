/// How the parts of a value change over time.
public protocol Keyframes<Value> {
    associatedtype Value

    var _tracks: _KeyframeTracks<Value> { get }
}

public struct _KeyframeTracks<Value>: Keyframes {
    fileprivate let duration: Double
    /// Turns the initial value into that at the given time.
    fileprivate let apply: (inout Value, Double) -> Void

    public var _tracks: _KeyframeTracks<Value> { self }
}

public struct KeyframeTrack<Root, Part: Animatable, Content: KeyframeTrackContent>: Keyframes
where Content.Value == Part {
    public let _tracks: _KeyframeTracks<Root>

    public init(_ keyPath: WritableKeyPath<Root, Part>, @KeyframeTrackContentBuilder<Part> content: () -> Content) {
        let sequence: _KeyframeSequence<Part> = content()._sequence
        _tracks = _KeyframeTracks(duration: sequence.duration) {
            $0[keyPath: keyPath] = sequence.value(from: $0[keyPath: keyPath], at: $1)
        }
    }

    public init(@KeyframeTrackContentBuilder<Root> content: () -> Content) where Root == Part {
        self.init(\.self, content: content)
    }
}

@resultBuilder public struct KeyframesBuilder<Value> {
    public static func buildExpression<Content: Keyframes>(_ content: Content) -> _KeyframeTracks<Value>
    where Content.Value == Value {
        content._tracks
    }

    public static func buildBlock(_ tracks: _KeyframeTracks<Value>...) -> _KeyframeTracks<Value> {
        _KeyframeTracks(duration: tracks.map(\.duration).max() ?? 0) { value, time in
            for track in tracks { track.apply(&value, time) }
        }
    }
}

// Bare keyframes form one track for the whole value.
extension KeyframesBuilder where Value: Animatable {
    public typealias Sequence = _KeyframeSequence<Value>

    public static func buildExpression<Content: KeyframeTrackContent>(_ content: Content) -> Sequence
    where Content.Value == Value {
        content._sequence
    }

    public static func buildBlock(_ first: Sequence, _ rest: Sequence...) -> Sequence { buildArray([first] + rest) }
    public static func buildArray(_ components: [Sequence]) -> Sequence {
        KeyframeTrackContentBuilder.buildArray(components)
    }
    public static func buildOptional(_ component: Sequence?) -> Sequence { component ?? buildArray([]) }
    public static func buildEither(first component: Sequence) -> Sequence { component }
    public static func buildEither(second component: Sequence) -> Sequence { component }
}

extension _KeyframeSequence: Keyframes {
    public var _tracks: _KeyframeTracks<Value> { _KeyframeTracks(duration: duration) { $0 = value(from: $0, at: $1) } }
}

/// Keyframes that can be read at any time.
public struct KeyframeTimeline<Value> {
    private let initialValue: Value
    private let tracks: _KeyframeTracks<Value>

    public init(initialValue: Value, @KeyframesBuilder<Value> content: () -> some Keyframes<Value>) {
        self.initialValue = initialValue
        tracks = content()._tracks
    }

    public var duration: TimeInterval { tracks.duration }

    public func value(time: Double) -> Value {
        var value: Value = initialValue
        tracks.apply(&value, time)
        return value
    }

    public func value(progress: Double) -> Value { value(time: progress * duration) }
}
