/// A value that is stored elsewhere and can be changed from here.
@propertyWrapper @dynamicMemberLookup public struct Binding<Value>: DynamicProperty {
    /// The transaction of changes made through this binding.
    public var transaction: Transaction = Transaction()
    private let location: any BindingLocation<Value>

    init(location: any BindingLocation<Value>) {
        self.location = location
    }

    public init(get: @escaping () -> Value, set: @escaping (Value) -> Void) {
        self.init(get: get) { value, _ in set(value) }
    }

    public init(get: @escaping () -> Value, set: @escaping (Value, Transaction) -> Void) {
        location = ClosureLocation(getter: get, setter: set)
    }

    public init(projectedValue: Binding<Value>) {
        self = projectedValue
    }

    public init<Wrapped>(_ base: Binding<Wrapped>) where Value == Wrapped? {
        self.init(get: { base.wrappedValue }, set: { if let value = $0 { base.wrappedValue = value } })
    }

    public init?(_ base: Binding<Value?>) {
        guard let first = base.wrappedValue else { return nil }
        self.init(get: { base.wrappedValue ?? first }, set: { base.wrappedValue = $0 })
    }

    public static func constant(_ value: Value) -> Binding<Value> {
        Binding(get: { value }, set: { _ in })
    }

    public var wrappedValue: Value {
        get { location.get() }
        nonmutating set {
            let effective: Transaction = transaction.isEmpty ? ThreadState.current.transaction : transaction
            withTransaction(effective) { location.set(newValue, transaction: effective) }
        }
    }

    public var projectedValue: Binding<Value> { self }

    public subscript<Subject>(dynamicMember keyPath: WritableKeyPath<Value, Subject>) -> Binding<Subject> {
        Binding<Subject>(get: { wrappedValue[keyPath: keyPath] }, set: { wrappedValue[keyPath: keyPath] = $0 })
    }

    public func transaction(_ transaction: Transaction) -> Binding<Value> {
        var binding: Binding<Value> = self
        binding.transaction = transaction
        return binding
    }

    public func animation(_ animation: Animation? = .default) -> Binding<Value> {
        transaction(Transaction(animation: animation))
    }
}

extension Binding: @unchecked Sendable where Value: Sendable {}

extension Binding: Identifiable where Value: Identifiable {
    public var id: Value.ID { wrappedValue.id }
}

extension Binding: Sequence, Collection where Value: MutableCollection {
    public typealias Element = Binding<Value.Element>
    public typealias Index = Value.Index

    public var startIndex: Value.Index { wrappedValue.startIndex }
    public var endIndex: Value.Index { wrappedValue.endIndex }

    public func index(after index: Value.Index) -> Value.Index { wrappedValue.index(after: index) }

    public subscript(position: Value.Index) -> Binding<Value.Element> {
        element(at: position, fallback: wrappedValue[position])
    }

    /// A removed row can be read once more on its way out, when its index no longer exists.
    func element(at position: Value.Index, fallback: Value.Element) -> Binding<Value.Element> {
        Binding<Value.Element>(
            get: { position < endIndex ? wrappedValue[position] : fallback },
            set: { if position < endIndex { wrappedValue[position] = $0 } })
    }
}

extension Binding: BidirectionalCollection where Value: BidirectionalCollection & MutableCollection {
    public func index(before index: Value.Index) -> Value.Index { wrappedValue.index(before: index) }
}

extension Binding: RandomAccessCollection where Value: RandomAccessCollection & MutableCollection {
    public func index(_ index: Value.Index, offsetBy distance: Int) -> Value.Index {
        wrappedValue.index(index, offsetBy: distance)
    }

    public func distance(from start: Value.Index, to end: Value.Index) -> Int {
        wrappedValue.distance(from: start, to: end)
    }
}

private final class ClosureLocation<Value>: BindingLocation {
    private let getter: () -> Value
    private let setter: (Value, Transaction) -> Void

    init(getter: @escaping () -> Value, setter: @escaping (Value, Transaction) -> Void) {
        self.getter = getter
        self.setter = setter
    }

    func get() -> Value { getter() }

    func set(_ value: Value, transaction: Transaction) { setter(value, transaction) }
}

protocol BindingLocation<Value>: AnyObject {
    associatedtype Value

    func get() -> Value
    func set(_ value: Value, transaction: Transaction)
}
