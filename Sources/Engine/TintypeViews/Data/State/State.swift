/// A value that lasts as long as its view's identity.
@propertyWrapper public struct State<Value>: DynamicProperty, InitialValueProperty {
    private let initialValue: Value
    private var storage: StateStorage<Value>?

    public init(wrappedValue value: Value) {
        initialValue = value
    }

    public init(initialValue value: Value) {
        initialValue = value
    }

    public var wrappedValue: Value {
        get {
            guard let storage else { return initialValue }
            return storage.get()
        }
        nonmutating set { storage?.set(newValue, transaction: ThreadState.current.transaction) }
    }

    public var projectedValue: Binding<Value> {
        storage.map { Binding(location: $0) } ?? .constant(initialValue)
    }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        storage = slot as? StateStorage<Value> ?? StateStorage(initialValue, graph: context.node.graph)
        slot = storage
        return false
    }
}

extension State where Value: ExpressibleByNilLiteral {
    public init() {
        self.init(initialValue: nil)
    }
}

extension State: @unchecked Sendable where Value: Sendable {}

private final class StateStorage<Value>: BindingLocation {
    private weak var graph: ViewGraph?
    private let lock: NSLock = NSLock()
    /// What actions see.
    private var latest: Value
    /// What bodies see: it catches up one transaction at a time.
    private var committed: Value
    private var readers: [ObjectIdentifier: Invalidator] = [:]

    init(_ value: Value, graph: ViewGraph) {
        (latest, committed) = (value, value)
        self.graph = graph
    }

    func get() -> Value {
        guard let reader = ThreadState.current.reader else { return lock.withLock { latest } }
        readers[ObjectIdentifier(reader)] = Invalidator(reader)
        return committed
    }

    func set(_ value: Value, transaction: Transaction) {
        guard !isUnchanged(lock.withLock({ latest }), value) else { return }
        lock.withLock { latest = value }
        graph?.changes.add(from: self, transaction: transaction) { self.commit(value) }
    }

    private func commit(_ value: Value) {
        committed = value
        let stale: [ObjectIdentifier: Invalidator] = readers
        readers = [:]
        for invalidator in stale.values { invalidator.reader?.stateDidChange() }
    }
}

/// An object that is made once and lasts as long as its view's identity.
package struct Retained<Object: AnyObject>: InitialValueProperty {
    private let make: (PropertyContext) -> Object

    /// Nil only outside a scene.
    package private(set) var object: Object?

    package init(_ make: @escaping (PropertyContext) -> Object) {
        self.make = make
    }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        object = slot as? Object ?? make(context)
        slot = object
        return false
    }
}
