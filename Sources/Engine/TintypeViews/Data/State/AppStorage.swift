import TintypeCombine

/// A user default. It starts from what the defaults hold, and changes stay in the scene's memory.
@propertyWrapper public struct AppStorage<Value>: DynamicProperty, NodeProperty {
    private var stored: StoredValue<Value>
    private let store: UserDefaults?

    private init(_ stored: StoredValue<Value>, in store: UserDefaults?) {
        (self.stored, self.store) = (stored, store)
        self.stored.defaults = store ?? .standard
    }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) {
        self.init(StoredValue(name: key, fallback: wrappedValue), in: store)
    }

    public init(wrappedValue: Value, _ key: String, store: UserDefaults? = nil) where Value: RawRepresentable {
        self.init(StoredValue(raw: key, fallback: wrappedValue), in: store)
    }

    public init(_ key: String, store: UserDefaults? = nil) where Value: ExpressibleByNilLiteral {
        self.init(StoredValue(name: key, fallback: nil), in: store)
    }

    public var wrappedValue: Value {
        get { stored.value }
        nonmutating set { stored.value = newValue }
    }

    public var projectedValue: Binding<Value> { stored.binding }

    /// In an observable object, it acts as `@Published` does.
    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage keyPath: ReferenceWritableKeyPath<Owner, AppStorage<Value>>
    ) -> Value {
        get { owner[keyPath: keyPath].wrappedValue }
        set {
            ObjectPublishers.shared.publisher(of: owner).send()
            owner[keyPath: keyPath].wrappedValue = newValue
        }
    }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        stored.values = context.node.graph.scene.storedValues
        stored.defaults = store ?? context.environment[DefaultStoreKey.self] ?? .standard
        defer { slot = stored.defaults }
        return slot !== stored.defaults
    }
}

/// A value that the views of one scene share by name.
@propertyWrapper public struct SceneStorage<Value>: DynamicProperty, NodeProperty {
    private var stored: StoredValue<Value>

    public init(wrappedValue: Value, _ key: String) {
        stored = StoredValue(name: key, fallback: wrappedValue)
    }

    public init(wrappedValue: Value, _ key: String) where Value: RawRepresentable {
        stored = StoredValue(raw: key, fallback: wrappedValue)
    }

    public init(_ key: String) where Value: ExpressibleByNilLiteral {
        stored = StoredValue(name: key, fallback: nil)
    }

    public var wrappedValue: Value {
        get { stored.value }
        nonmutating set { stored.value = newValue }
    }

    public var projectedValue: Binding<Value> { stored.binding }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        stored.values = context.node.graph.scene.storedValues
        return false
    }
}

extension AppStorage: @unchecked Sendable where Value: Sendable {}
extension SceneStorage: @unchecked Sendable where Value: Sendable {}

private enum DefaultStoreKey: EnvironmentKey {
    static var defaultValue: UserDefaults? { nil }
}

extension View {
    nonisolated public func defaultAppStorage(_ store: UserDefaults) -> some View {
        writingEnvironment(store) { $0[DefaultStoreKey.self] = $1 }
    }
}
