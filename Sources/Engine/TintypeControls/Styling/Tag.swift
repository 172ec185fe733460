extension View {
    /// Support: drawn. A tag matches an optional selection whatever `includeOptional` says.
    nonisolated public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
        trait(TagTrait.self, AnyHashable(tag))
    }
}
