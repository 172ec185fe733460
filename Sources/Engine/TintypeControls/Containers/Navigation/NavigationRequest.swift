/// What a page tells its stack about the pages that may follow it.
enum NavigationRequest {
    /// Gives nil for a value of another type.
    case destination((AnyHashable) -> AnyView?)
    case push(HeldView, dismiss: () -> Void)
    /// Of a list, which in a split view chooses what the next column shows.
    case selection(ListSelection)
}

extension [Contribution<NavigationRequest>] {
    var pushed: (id: Int, content: HeldView, dismiss: () -> Void)? {
        for request in self {
            if case .push(let content, let dismiss) = request.value { return (request.id, content, dismiss) }
        }
        return nil
    }

    var selection: ListSelection? {
        for request in self {
            if case .selection(let selection) = request.value { return selection }
        }
        return nil
    }

    var destinations: Self { filter { if case .destination = $0.value { true } else { false } } }
}

/// How a link reaches its stack. It is one object for the stack's life, so that the environment stays the same.
final class Navigator {
    var push: (AnyHashable) -> Void = { _ in }
    /// Called before a link shows a view of its own.
    var prepareForLink: () -> Void = {}
}

extension EnvironmentValues {
    var navigator: Navigator? {
        get { self[object: Navigator.self] }
        set { self[object: Navigator.self] = newValue }
    }
}

nonisolated extension View {
    public func navigationDestination<Value: Hashable, Destination: View>(
        for data: Value.Type, @ViewBuilder destination: @escaping (Value) -> Destination
    ) -> some View {
        contributing(
            NavigationRequest.destination { ($0.base as? Value).map { AnyView(Applied(destination, to: $0)) } })
    }

    public func navigationDestination<Destination: View>(
        isPresented: Binding<Bool>, @ViewBuilder destination: () -> Destination
    ) -> some View {
        let view = HeldView(destination())
        return Requesting(content: self) {
            isPresented.wrappedValue ? NavigationRequest.push(view) { isPresented.wrappedValue = false } : nil
        }
    }

    public func navigationDestination<Item: Hashable, Destination: View>(
        item: Binding<Item?>, @ViewBuilder destination: @escaping (Item) -> Destination
    ) -> some View {
        Requesting(content: self) {
            item.wrappedValue.map {
                NavigationRequest.push(HeldView(Applied(destination, to: $0))) { item.wrappedValue = nil }
            }
        }
    }
}

/// Contributes what a closure gives. The closure runs in a body, so the state that it reads is followed.
nonisolated struct Requesting<Content: View, Request>: View {
    let content: Content
    var onEnd: (() -> Void)?
    let request: () -> Request?

    var body: some View {
        let current: Request? = request()
        anchor(isNeeded: current != nil)
            .contributing(current)
            .onChange(of: current == nil) { _, hasEnded in if hasEnded { onEnd?() } }
    }

    /// Code for iOS 13 hangs its sheets on empty views, which have no box to speak through. The choice is by type, and
    /// not by a condition, which would make the content dynamic and so change its preferences.
    private func anchor(isNeeded: Bool) -> some View {
        guard Content.self == EmptyView.self, isNeeded else { return PlaceholderContentView<Never>(content) }
        return PlaceholderContentView<Never>(Color.clear.frame(width: 0, height: 0).hiddenFromLayoutTree())
    }
}
