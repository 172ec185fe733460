private enum IdentifierTrait: TraitKey {
    typealias Value = String
}

nonisolated extension View {
    /// Names the view in layout and accessibility trees, and for steps.
    /// Support: accepted.
    public func accessibilityIdentifier(_ identifier: String) -> some View {
        trait(IdentifierTrait.self, identifier)
    }

    /// Support: accepted.
    public func accessibility(identifier: String) -> some View {
        accessibilityIdentifier(identifier)
    }
}

extension ViewBox {
    final var identifier: String? { ownTrait(ObjectIdentifier(IdentifierTrait.self)) as? String }

    /// For each placed box that matches, the boxes from this one down to it.
    final func paths(to matches: (ViewBox) -> Bool) -> [[ViewBox]] {
        (matches(self) ? [[self]] : []) + placedChildren.flatMap { $0.paths(to: matches) }.map { [self] + $0 }
    }

    /// The end of a message about an identifier that was not found.
    final var identifierList: String {
        var known: Set<String> = []
        forEachPlacedBox { if let id = $0.identifier { known.insert(id) } }
        guard !known.isEmpty else { return "give it one with accessibilityIdentifier(_:)" }
        let shown: [String] = known.sorted().prefix(20).map { "\"\($0)\"" }
        return "there are \(shown.joined(separator: ", "))\(known.count > shown.count ? " and more" : "")"
    }
}
