/// A model, or an optional or array of them.
public protocol _RelationshipValue {
    static var _destination: any PersistentModel.Type { get }

    var _models: [any PersistentModel] { get }

    /// Nil if this type cannot hold none. Of several, a type that holds one takes the last.
    static func _holding(_ models: [any PersistentModel]) -> Self?
}

extension PersistentModel {
    public static var _destination: any PersistentModel.Type { Self.self }

    public var _models: [any PersistentModel] { [self] }

    public static func _holding(_ models: [any PersistentModel]) -> Self? { models.last as? Self }
}

extension Array: _RelationshipValue where Element: PersistentModel {
    public static var _destination: any PersistentModel.Type { Element.self }

    public var _models: [any PersistentModel] { self }

    public static func _holding(_ models: [any PersistentModel]) -> Self? { models.compactMap { $0 as? Element } }
}

extension Optional: _RelationshipValue where Wrapped: _RelationshipValue {
    public static var _destination: any PersistentModel.Type { Wrapped._destination }

    public var _models: [any PersistentModel] { self?._models ?? [] }

    public static func _holding(_ models: [any PersistentModel]) -> Self? { .some(Wrapped._holding(models)) }
}

/// What `@Model` says of a class: its relationships, and the sets of properties that no two objects share.
public struct _ModelSchema {
    private(set) var links: [Link] = []
    private(set) var constraints: [[AnyKeyPath]] = []

    static func of(_ model: any PersistentModel) -> _ModelSchema { of(type: type(of: model)) }

    static func of(type: any PersistentModel.Type) -> _ModelSchema {
        var schema = _ModelSchema()
        type._describe(in: &schema)
        return schema
    }

    public mutating func add<Owner: PersistentModel, Value>(
        _ keyPath: ReferenceWritableKeyPath<Owner, Value>, isUnique: Bool = false,
        deleteRule: Schema.Relationship.DeleteRule = .nullify, inverse: AnyKeyPath? = nil
    ) {
        if isUnique { constraints.append([keyPath]) }
        guard let kind = Value.self as? any _RelationshipValue.Type else { return }
        links.append(
            Link(
                keyPath: keyPath, owner: Owner.self, destination: kind._destination, deleteRule: deleteRule,
                namedInverse: inverse,
                read: { (($0 as? Owner)?[keyPath: keyPath] as? any _RelationshipValue)?._models ?? [] },
                write: {
                    if let held = kind._holding($1), let value = held as? Value {
                        ($0 as? Owner)?[keyPath: keyPath] = value
                    }
                }))
    }

    public mutating func addConstraint<Owner>(on type: Owner.Type, _ keyPaths: [PartialKeyPath<Owner>]) {
        constraints.append(keyPaths)
    }
}

/// One side of a relationship.
struct Link {
    let keyPath: AnyKeyPath
    let owner: any PersistentModel.Type
    let destination: any PersistentModel.Type
    let deleteRule: Schema.Relationship.DeleteRule
    let namedInverse: AnyKeyPath?
    let read: (any PersistentModel) -> [any PersistentModel]
    let write: (any PersistentModel, [any PersistentModel]) -> Void

    /// The side that either names, or else the only one that is left between the two types.
    var inverse: Link? {
        let theirs: [Link] = _ModelSchema.of(type: destination).links.filter { $0.destination == owner }
        if let named = theirs.first(where: { $0.keyPath == namedInverse || $0.namedInverse == keyPath }) {
            return named
        }
        let ours: [Link] = _ModelSchema.of(type: owner).links.filter { $0.destination == destination }
        let taken: [AnyKeyPath?] = (ours + theirs).map(\.namedInverse)
        let free: [Link] = (owner == destination ? ours : ours + theirs).filter {
            $0.namedInverse == nil && !taken.contains($0.keyPath)
        }
        guard namedInverse == nil, free.count == 2 else { return nil }
        return free.first { $0.keyPath != keyPath && $0.owner == destination }
    }

    /// Links the other side back, and puts both in a store if either is in one.
    func didChange(on model: any PersistentModel, from old: [any PersistentModel]) {
        let new: [any PersistentModel] = read(model)
        let (before, after): (Set<PersistentIdentifier>, Set<PersistentIdentifier>) = (
            Set(old.map(\.persistentModelID)), Set(new.map(\.persistentModelID))
        )
        let added: [any PersistentModel] = new.filter { !before.contains($0.persistentModelID) }
        if let inverse {
            for other in old where !after.contains(other.persistentModelID) { inverse.remove(model, from: other) }
            for other in added where !inverse.read(other).contains(where: { $0 === model }) {
                inverse.write(other, inverse.read(other) + [model])
            }
        }
        for other in added where !other.isDeleted && !model.isDeleted {
            model._membership.container?.insert(other)
            other._membership.container?.insert(model)
        }
    }

    func remove(_ other: any PersistentModel, from model: any PersistentModel) {
        let held: [any PersistentModel] = read(model)
        if held.contains(where: { $0 === other }) { write(model, held.filter { $0 !== other }) }
    }
}
