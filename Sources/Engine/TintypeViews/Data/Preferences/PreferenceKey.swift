/// A value that views pass up to their ancestors.
public protocol PreferenceKey {
    associatedtype Value

    static var defaultValue: Value { get }

    static func reduce(value: inout Value, nextValue: () -> Value)
}

extension PreferenceKey where Value: ExpressibleByNilLiteral {
    public static var defaultValue: Value { nil }
}

nonisolated extension View {
    public func preference<Key: PreferenceKey>(key: Key.Type = Key.self, value: Key.Value) -> some View {
        modifyingBoxes(PreferenceWriter<Key> { _ in value })
    }

    public func transformPreference<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, _ callback: @escaping (inout Key.Value) -> Void
    ) -> some View {
        editingPreference(key) { value, _ in callback(&value) }
    }

    public func anchorPreference<Geometry, Key: PreferenceKey>(
        key: Key.Type = Key.self, value: Anchor<Geometry>.Source, transform: @escaping (Anchor<Geometry>) -> Key.Value
    ) -> some View {
        modifyingBoxes(PreferenceWriter<Key> { transform(value.resolved(in: GeometryProxy(of: $0))) })
    }

    public func transformAnchorPreference<Geometry, Key: PreferenceKey>(
        key: Key.Type = Key.self, value source: Anchor<Geometry>.Source,
        transform: @escaping (inout Key.Value, Anchor<Geometry>) -> Void
    ) -> some View {
        editingPreference(key) { transform(&$0, source.resolved(in: GeometryProxy(of: $1))) }
    }

    private func editingPreference<Key: PreferenceKey>(
        _ key: Key.Type, _ edit: @escaping (inout Key.Value, ViewBox) -> Void
    ) -> some View {
        modifyingBoxes(
            PreferenceWriter<Key> { box in
                var value: Key.Value = box.preference(key) ?? Key.defaultValue
                edit(&value, box)
                return value
            })
    }
}

struct PreferenceWriter<Key: PreferenceKey>: BoxModifier {
    /// The value that replaces that of the given, already placed, content.
    let value: (ViewBox) -> Key.Value

    static var boxType: ModifierBox<Self>.Type { PreferenceBox<Key>.self }
}

private final class PreferenceBox<Written: PreferenceKey>: ModifierBox<PreferenceWriter<Written>> {
    override func modifierDidChange() {}

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        guard let writer = (key == Written.self ? modifier as? PreferenceWriter<Key> : nil) else {
            return child.preference(key)
        }
        return .some(writer.value(child))
    }
}

nonisolated extension View {
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View where Key.Value: Equatable {
        modifyingBoxes(
            LayoutObserver<Key.Value>(
                name: "onPreferenceChange", location: SourceLocation(file, line), rule: .twicePerFrame,
                read: { $0.preference(key) }, valueOnceGone: { Key.defaultValue }, action: { action($1) }))
    }

    public func overlayPreferenceValue<Key: PreferenceKey, Secondary: View>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> Secondary
    ) -> some View {
        decorated(as: .overlay, alignment: alignment, reading: key, transform)
    }

    public func backgroundPreferenceValue<Key: PreferenceKey, Secondary: View>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> Secondary
    ) -> some View {
        decorated(as: .background, alignment: alignment, reading: key, transform)
    }

    private func decorated<Key: PreferenceKey, Secondary: View>(
        as role: Decoration<Applied<Key.Value, Secondary>>.Role, alignment: Alignment, reading key: Key.Type,
        _ transform: @escaping (Key.Value) -> Secondary
    ) -> some View {
        modifyingBoxes(
            Decoration(role: role, alignment: alignment) {
                Applied(transform, to: $0.preference(key) ?? Key.defaultValue)
            })
    }
}
