public struct AnyGesture<Value>: PrimitiveGesture {
    public let _recognizer: _Recognizer<Value>

    public init(_ gesture: some Gesture<Value>) {
        _recognizer = gesture._recognizer
    }
}

public struct _EndedGesture<Base: Gesture>: PrimitiveGesture {
    public let _recognizer: _Recognizer<Base.Value>
}

public struct _ChangedGesture<Base: Gesture>: PrimitiveGesture {
    public let _recognizer: _Recognizer<Base.Value>
}

public struct _MapGesture<Base: Gesture, Value>: PrimitiveGesture {
    public let _recognizer: _Recognizer<Value>
}

public struct GestureStateGesture<Base: Gesture, State>: PrimitiveGesture {
    public let _recognizer: _Recognizer<Base.Value>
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

    public var _recognizer: _Recognizer<Value> {
        first._recognizer.simultaneously(with: second._recognizer) { Value(first: $0, second: $1) }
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

    public var _recognizer: _Recognizer<Value> {
        first._recognizer.map(Value.first).exclusively(before: second._recognizer.map(Value.second))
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

    public var _recognizer: _Recognizer<Value> {
        first._recognizer.sequenced(before: second._recognizer, first: Value.first, both: Value.second)
    }
}

extension SequenceGesture.Value: Equatable where First.Value: Equatable, Second.Value: Equatable {}

extension Gesture {
    public func onEnded(_ action: @escaping (Value) -> Void) -> _EndedGesture<Self> {
        _EndedGesture(_recognizer: _recognizer.onEnded(action))
    }

    public func onChanged(_ action: @escaping (Value) -> Void) -> _ChangedGesture<Self> {
        _ChangedGesture(_recognizer: _recognizer.onChanged(action))
    }

    public func map<Other>(_ body: @escaping (Value) -> Other) -> _MapGesture<Self, Other> {
        _MapGesture(_recognizer: _recognizer.map(body))
    }

    public func updating<State>(
        _ state: GestureState<State>, body: @escaping (Value, inout State, inout Transaction) -> Void
    ) -> GestureStateGesture<Self, State> {
        GestureStateGesture(
            _recognizer: _recognizer.onChanged({ value in state.update { body(value, &$0, &$1) } }, undo: state.reset))
    }

    public func simultaneously<Other>(with other: Other) -> SimultaneousGesture<Self, Other> {
        SimultaneousGesture(self, other)
    }

    public func exclusively<Other>(before other: Other) -> ExclusiveGesture<Self, Other> {
        ExclusiveGesture(self, other)
    }

    public func sequenced<Other>(before other: Other) -> SequenceGesture<Self, Other> { SequenceGesture(self, other) }
}

/// State that changes while a gesture goes on, and returns to its initial value when that ends or is cancelled.
@propertyWrapper public struct GestureState<Value>: DynamicProperty {
    /// Nil at rest.
    private var state: State<Value?> = State(wrappedValue: nil)
    private let initialValue: Value
    private let prepareReset: (Value, inout Transaction) -> Void

    public init(wrappedValue: Value, resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: wrappedValue) { $1 = resetTransaction }
    }

    public init(wrappedValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
        initialValue = wrappedValue
        prepareReset = reset
    }

    public init(initialValue: Value, resetTransaction: Transaction = Transaction()) {
        self.init(wrappedValue: initialValue, resetTransaction: resetTransaction)
    }

    public init(initialValue: Value, reset: @escaping (Value, inout Transaction) -> Void) {
        self.init(wrappedValue: initialValue, reset: reset)
    }

    public init() where Value: ExpressibleByNilLiteral {
        self.init(wrappedValue: nil)
    }

    public init(resetTransaction: Transaction) where Value: ExpressibleByNilLiteral {
        self.init(wrappedValue: nil, resetTransaction: resetTransaction)
    }

    public var wrappedValue: Value { state.wrappedValue ?? initialValue }
    public var projectedValue: GestureState<Value> { self }

    fileprivate func update(_ change: (inout Value, inout Transaction) -> Void) {
        var (value, transaction): (Value, Transaction) = (wrappedValue, Transaction())
        transaction.isContinuous = true
        change(&value, &transaction)
        withTransaction(transaction) { state.wrappedValue = .some(value) }
    }

    fileprivate func reset() {
        var transaction = Transaction()
        prepareReset(wrappedValue, &transaction)
        withTransaction(transaction) { state.wrappedValue = .none }
    }
}
