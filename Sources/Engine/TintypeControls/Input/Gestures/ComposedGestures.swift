public struct AnyGesture<Value>: PrimitiveGesture {
    public let _taps: [_Tap<Value>]

    public init(_ gesture: some Gesture<Value>) {
        _taps = gesture._taps
    }
}

public struct _EndedGesture<Base: Gesture>: PrimitiveGesture {
    public let _taps: [_Tap<Base.Value>]
}

public struct _ChangedGesture<Base: Gesture>: PrimitiveGesture {
    public let _taps: [_Tap<Base.Value>]
}

public struct _MapGesture<Base: Gesture, Value>: PrimitiveGesture {
    public let _taps: [_Tap<Value>]
}

/// Support: accepted. It never begins.
public struct GestureStateGesture<Base: Gesture, State>: PrimitiveGesture {
    public let _taps: [_Tap<Base.Value>]
}

public struct SimultaneousGesture<First: Gesture, Second: Gesture>: PrimitiveGesture {
    public struct Value {
        public var first: First.Value?
        public var second: Second.Value?
    }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public var _taps: [_Tap<Value>] {
        first._taps.map { $0.map { Value(first: $0) } } + second._taps.map { $0.map { Value(second: $0) } }
    }
}

extension SimultaneousGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

public struct ExclusiveGesture<First: Gesture, Second: Gesture>: PrimitiveGesture {
    public enum Value {
        case first(First.Value)
        case second(Second.Value)
    }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public var _taps: [_Tap<Value>] {
        first._taps.map { $0.map(Value.first) }
            + second._taps.filter { tap in !first._taps.contains { $0.count == tap.count } }.map {
                $0.map(Value.second)
            }
    }
}

extension ExclusiveGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

public struct SequenceGesture<First: Gesture, Second: Gesture>: PrimitiveGesture {
    public enum Value {
        case first(First.Value)
        case second(First.Value, Second.Value?)
    }

    public var first: First
    public var second: Second

    public init(_ first: First, _ second: Second) {
        self.first = first
        self.second = second
    }

    public var _taps: [_Tap<Value>] { [] }
}

extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
    public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
        _EndedGesture(
            _taps: _taps.map { tap in
                tap.map { value in
                    action(value)
                    return value
                }
            })
    }

    /// Support: accepted. A tap only ends.
    public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self> {
        _ChangedGesture(_taps: _taps)
    }

    public func map<Other>(_ body: @escaping (Value) -> Other) -> _MapGesture<Self, Other> {
        _MapGesture(_taps: _taps.map { $0.map(body) })
    }

    /// Support: accepted. A tap only ends.
    public func updating<State>(
        _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> GestureStateGesture<Self, State> {
        GestureStateGesture(_taps: _taps)
    }

    public func simultaneously<Other>(with other: Other) -> SimultaneousGesture<Self, Other> {
        SimultaneousGesture(self, other)
    }

    public func exclusively<Other>(before other: Other) -> ExclusiveGesture<Self, Other> {
        ExclusiveGesture(self, other)
    }

    public func sequenced<Other>(before other: Other) -> SequenceGesture<Self, Other> { SequenceGesture(self, other) }
}

/// State that changes while a finger is down, and so always has its initial value here.
/// Support: accepted. It never begins.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
    public let wrappedValue: Value

    public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) {
        self.wrappedValue = wrappedValue
    }

    public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
        self.wrappedValue = wrappedValue
    }

    public init(initialValue: Value, resetTransaction: Transaction = Transaction()) {
        wrappedValue = initialValue
    }

    public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
        wrappedValue = initialValue
    }

    public init() where Value: ExpressibleByNilLiteral {
        wrappedValue = nil
    }

    public init(resetTransaction: Transaction) where Value: ExpressibleByNilLiteral {
        wrappedValue = nil
    }

    public var projectedValue: GestureState<Value> { self }
}
