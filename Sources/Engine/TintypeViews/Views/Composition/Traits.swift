/// A value that a view shows to its direct container, such as a tag or a z index.
package protocol TraitKey {
    associatedtype Value
}

/// The value that a picker or a tab view selects a view by.
package enum TagTrait: TraitKey {
    package typealias Value = AnyHashable
}

struct TraitWriter<Key: TraitKey>: BoxModifier {
    let value: Key.Value

    static var boxType: ModifierBox<Self>.Type { TraitBox<Key>.self }
}

private final class TraitBox<Key: TraitKey>: ModifierBox<TraitWriter<Key>> {
    override func modifierDidChange() {
        super.modifierDidChange()
        owner?.traitsDidChange()
    }

    override func ownTrait(_ key: ObjectIdentifier) -> Any? {
        key == ObjectIdentifier(Key.self) ? modifier.value as Any : nil
    }
}

extension View {
    nonisolated package func trait<Key: TraitKey>(_ key: Key.Type, _ value: Key.Value) -> some View {
        modifyingBoxes(TraitWriter<Key>(value: value))
    }
}

extension ViewBox {
    /// The outermost value written for the key on this view.
    final func trait<Key: TraitKey>(_ key: Key.Type) -> Key.Value? {
        var box: ViewBox? = self
        while let current = box {
            if let value = current.ownTrait(ObjectIdentifier(key)) { return value as? Key.Value }
            box = current.wrappedBox
        }
        return nil
    }

    /// Every identifier of this view: a row can have one from its `ForEach` and one from `id(_:)`.
    final var identities: [AnyHashable] {
        sequence(first: self) { $0.wrappedBox }.compactMap {
            $0.ownTrait(ObjectIdentifier(IdentityTrait.self)) as? AnyHashable
        }
    }
}
