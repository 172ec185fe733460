extension View {
    nonisolated public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
        trait(TagTrait.self, AnyHashable(tag)).trait(
            ExactTagTrait.self, includeOptional ? nil : ObjectIdentifier(Value.self))
    }
}

/// The one type of selection that a view's tag answers to, if it leaves out the optional of that type.
enum ExactTagTrait: TraitKey {
    typealias Value = ObjectIdentifier?
}
