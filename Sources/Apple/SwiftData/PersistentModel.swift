import Synchronization

/// An object of a store. `@Model` writes the conformance.
public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable, _RelationshipValue {
    var _membership: _ModelMembership { get }

    static func _describe(in schema: inout _ModelSchema)
}

public struct PersistentIdentifier: Hashable, Comparable, Codable, Identifiable, Sendable {
    /// Objects are numbered as they are made, so that a set of them has the same order in every run.
    fileprivate let serial: Int

    public var id: PersistentIdentifier { self }

    public static func < (lhs: Self, rhs: Self) -> Bool { lhs.serial < rhs.serial }
}

/// Where an object is kept.
public final class _ModelMembership: @unchecked Sendable {
    private static let count: Atomic<Int> = Atomic(0)

    let identifier: PersistentIdentifier = PersistentIdentifier(serial: count.add(1, ordering: .relaxed).newValue)
    weak var container: ModelContainer?
    var isDeleted: Bool = false

    public init() {}
}

extension PersistentModel {
    public var persistentModelID: PersistentIdentifier { _membership.identifier }
    public var id: PersistentIdentifier { persistentModelID }
    public var modelContext: ModelContext? { _membership.container?.mainContext }
    public var isDeleted: Bool { _membership.isDeleted }

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs === rhs }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(persistentModelID)
    }
}

/// What `@Model` wraps a stored property in. It is observed, and keeps a relationship's other side up to date.
@propertyWrapper public struct _Persisted<Value> {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private var value: Value

    public init(wrappedValue: Value) {
        value = wrappedValue
    }

    @available(*, unavailable, message: "@Model applies to a class")
    public var wrappedValue: Value {
        get { value }
        set { value = newValue }
    }

    public static subscript<Owner: PersistentModel>(
        _enclosingInstance owner: Owner, wrapped property: ReferenceWritableKeyPath<Owner, Value>,
        storage storage: ReferenceWritableKeyPath<Owner, Self>
    ) -> Value {
        get {
            owner[keyPath: storage].registrar.access(owner, keyPath: property)
            return owner[keyPath: storage].value
        }
        set {
            let old: Self = owner[keyPath: storage]
            old.registrar.withMutation(of: owner, keyPath: property) { owner[keyPath: storage].value = newValue }
            owner._membership.container?.store.hasChanges = true
            guard let previous = old.value as? any _RelationshipValue else { return }
            _ModelSchema.of(owner).links.first { $0.keyPath == property }?.didChange(on: owner, from: previous._models)
        }
    }
}
