extension View {
    nonisolated public func tag<Value: Hashable>(_ tag: Value, includeOptional: Bool = true) -> some View {
        trait(TagTrait.self, AnyHashable(tag))
    }
}
