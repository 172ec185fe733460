public protocol ContainerValueKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// The values that a view shows to its direct container.
public struct ContainerValues {
    private var values: [ObjectIdentifier: Any] = [:]
    fileprivate var tag: AnyHashable?

    public subscript<Key: ContainerValueKey>(key: Key.Type) -> Key.Value {
        get { values[ObjectIdentifier(key)].flatMap { $0 as? Key.Value } ?? Key.defaultValue }
        set { values[ObjectIdentifier(key)] = .some(newValue) }
    }

    public func tag<Tag: Hashable>(for type: Tag.Type) -> Tag? { tag?.base as? Tag }
    public func hasTag(_ tag: some Hashable) -> Bool { self.tag == AnyHashable(tag) }
}

private enum ContainerValueTrait: TraitKey {
    struct Value {
        let write: (inout ContainerValues) -> Void
    }
}

extension View {
    nonisolated public func containerValue<Value>(_ keyPath: WritableKeyPath<ContainerValues, Value>, _ value: Value)
        -> some View
    {
        trait(ContainerValueTrait.self, ContainerValueTrait.Value { $0[keyPath: keyPath] = value })
    }
}

extension ContainerValues {
    /// The values of those modifiers around a box that `includes` accepts.
    init(of box: ViewBox?, includes: (ViewBox) -> Bool = { _ in true }) {
        guard let box else { return }
        // Innermost first, so that the outermost write wins.
        for layer in sequence(first: box, next: { $0.wrappedBox }).reversed() where includes(layer) {
            (layer.ownTrait(ObjectIdentifier(ContainerValueTrait.self)) as? ContainerValueTrait.Value)?.write(&self)
            tag = layer.ownTrait(ObjectIdentifier(TagTrait.self)).flatMap { $0 as? AnyHashable } ?? tag
        }
    }
}

nonisolated extension Subview {
    public var containerValues: ContainerValues { ContainerValues(of: box) }
}

extension LayoutSubview {
    public var containerValues: ContainerValues { ContainerValues(of: box) }
}
