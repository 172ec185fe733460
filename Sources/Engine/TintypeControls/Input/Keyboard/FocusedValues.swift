// Support in this file: accepted.

public protocol FocusedValueKey {
    associatedtype Value
}

/// What the focused view and its ancestors offer to commands. Views read them all as nil.
public struct FocusedValues {
    private var values: [ObjectIdentifier: Any] = [:]

    public subscript<Key: FocusedValueKey>(key: Key.Type) -> Key.Value? {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } }
        set { values[ObjectIdentifier(key)] = newValue }
    }
}

@propertyWrapper public struct FocusedValue<Value>: DynamicProperty {
    public init(_ keyPath: KeyPath<FocusedValues, Value?>) {}

    public init(_ objectType: Value.Type) where Value: AnyObject {}

    public var wrappedValue: Value? { nil }
}

@propertyWrapper public struct FocusedBinding<Value>: DynamicProperty {
    public init(_ keyPath: KeyPath<FocusedValues, Binding<Value>?>) {}

    public var wrappedValue: Value? {
        get { nil }
        nonmutating set {}
    }

    public var projectedValue: Binding<Value?> { .constant(nil) }
}

nonisolated extension View {
    public func focusedValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?) -> some View {
        self
    }

    public func focusedValue(_ object: (some AnyObject)?) -> some View { self }

    public func focusedSceneValue<Value>(_ keyPath: WritableKeyPath<FocusedValues, Value?>, _ value: Value?)
        -> some View
    {
        self
    }

    public func focusedSceneValue(_ object: (some AnyObject)?) -> some View { self }
}
