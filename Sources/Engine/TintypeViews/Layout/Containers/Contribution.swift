/// Something that a view hands to an enclosing container, such as a title or a sheet.
///
/// It is the same object until its value or environment changes, so a container can tell when it has seen them all.
package final class Contribution<Value>: Equatable, Identifiable {
    package let value: Value
    /// The environment where it was written.
    package let environment: EnvironmentValues
    /// Lasts as long as the identity of the view that wrote it.
    package let id: Int
    fileprivate weak var box: ViewBox?

    /// Where the view that wrote it lies, in global coordinates.
    package var frame: CGRect? { box?.globalFrame }

    fileprivate init(value: Value, environment: EnvironmentValues, id: Int) {
        self.value = value
        self.environment = environment
        self.id = id
    }

    package static func == (lhs: Contribution, rhs: Contribution) -> Bool { lhs === rhs }
}

/// The contributions of one type, innermost first. A modifier on a list of views counts once.
package enum Contributions<Element>: PreferenceKey {
    package static var defaultValue: [Contribution<Element>] { [] }

    package static func reduce(value: inout [Contribution<Element>], nextValue: () -> [Contribution<Element>]) {
        for next in nextValue() where !value.contains(where: { $0.id == next.id }) { value.append(next) }
    }
}

nonisolated extension View {
    /// Adds to the `Contributions` of this view. Unlike `transformPreference`, it leaves a list of views a list.
    package func contributing<Value>(_ value: Value?) -> some View {
        modifyingBoxes(Contributor<Value>(value: value))
    }

    /// Keeps this view's contributions of one type from going further out.
    package func withholdingContributions<Value>(of type: Value.Type) -> some View {
        preference(key: Contributions<Value>.self, value: [])
    }
}

private struct Contributor<Value>: BoxModifier {
    /// In an array, which compares by its address and so never looks changed when it is only a copy.
    let values: [Value]

    init(value: Value?) {
        values = value.map { [$0] } ?? []
    }

    static var boxType: ModifierBox<Self>.Type { ContributorBox<Value>.self }
    static var speaksForEmptyPage: Bool { true }
}

private final class ContributorBox<Value>: ModifierBox<Contributor<Value>> {
    private var own: [Contribution<Value>] = []

    override func modifierDidChange() {
        own = modifier.values.map { Contribution(value: $0, environment: environment, id: owner?.serial ?? 0) }
        for contribution in own { contribution.box = self }
    }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        guard key == Contributions<Value>.self, !own.isEmpty else { return child.preference(key) }
        return ((child.preference(Contributions<Value>.self) ?? []) + own) as? Key.Value
    }
}
