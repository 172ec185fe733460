import Observation

/// Reads a value from the view's environment.
@propertyWrapper public struct Environment<Value>: DynamicProperty, InitialValueProperty {
    private final class Storage {
        var value: Value

        init(value: Value) {
            self.value = value
        }
    }

    private let read: (EnvironmentValues) -> Value?
    private var value: Value?

    public init(_ keyPath: KeyPath<EnvironmentValues, Value>) {
        read = { $0[keyPath: keyPath] }
    }

    public init(_ objectType: Value.Type) where Value: AnyObject & Observable {
        read = { $0[objectType] }
    }

    public init<Object: AnyObject & Observable>(_ objectType: Object.Type) where Value == Object? {
        read = { .some($0[objectType]) }
    }

    public var wrappedValue: Value {
        guard let found = value ?? read(EnvironmentValues()) else {
            // There is no value to go on with. iOS stops here too.
            fatalError("No Observable object of type \(Value.self) found; an ancestor needs .environment(_:) for it")
        }
        return found
    }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        value = read(context.environment)
        guard let value else { return true }
        guard let storage = slot as? Storage else {
            slot = Storage(value: value)
            return true
        }
        defer { storage.value = value }
        return !isUnchanged(storage.value, value)
    }
}

extension Environment: @unchecked Sendable where Value: Sendable {}

extension EnvironmentValues {
    private enum ObjectKey<Object: AnyObject>: EnvironmentKey {
        static var defaultValue: Object? { nil }
    }

    public subscript<Object: AnyObject & Observable>(objectType: Object.Type) -> Object? {
        get { self[object: objectType] }
        set { self[object: objectType] = newValue }
    }

    package subscript<Object: AnyObject>(object type: Object.Type) -> Object? {
        get { self[ObjectKey<Object>.self] }
        set { self[ObjectKey<Object>.self] = newValue }
    }
}

extension View {
    nonisolated public func environment<Object: AnyObject & Observable>(_ object: Object?) -> some View {
        writingEnvironment(object) { $0[Object.self] = $1 }
    }
}
