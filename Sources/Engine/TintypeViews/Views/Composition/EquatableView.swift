/// A view that is updated only when `==` says that it changed.
nonisolated public struct EquatableView<Content: View & Equatable>: View {
    public var content: Content

    public init(content: Content) {
        self.content = content
    }

    public var body: some View { EqualityGate(content: content) }
}

nonisolated private struct EqualityGate<Content: View & Equatable>: View, Equatable, ComparedByEquality {
    let content: Content

    var body: Content { content }
}

extension View where Self: Equatable {
    /// Support: accepted. It only spares a body from running.
    nonisolated public func equatable() -> EquatableView<Self> { EquatableView(content: self) }
}
