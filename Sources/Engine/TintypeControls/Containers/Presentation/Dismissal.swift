/// The way out of a pushed page or a presentation. It is one object for that view's life, so that the environment
/// stays the same when the action is made anew.
private final class Exit {
    var action: () -> Void = {}
}

@MainActor @preconcurrency public struct DismissAction {
    nonisolated(unsafe) private let exit: Exit?

    nonisolated fileprivate init(exit: Exit?) {
        self.exit = exit
    }

    public func callAsFunction() { exit?.action() }
}

public struct PresentationMode {
    fileprivate let exit: Exit?

    public var isPresented: Bool { exit != nil }

    public mutating func dismiss() { exit?.action() }
}

extension EnvironmentValues {
    public var dismiss: DismissAction { DismissAction(exit: self[object: Exit.self]) }
    public var isPresented: Bool { self[object: Exit.self] != nil }
    public var presentationMode: Binding<PresentationMode> {
        .constant(PresentationMode(exit: self[object: Exit.self]))
    }
}

/// Sets what `dismiss` does. With no action, it goes on dismissing whatever is further out.
struct Dismissible: ViewModifier {
    private var exit: Retained<Exit> = Retained { _ in Exit() }
    private let action: (() -> Void)?

    init(action: (() -> Void)?) {
        self.action = action
    }

    func body(content: Content) -> some View {
        if let action { exit.object?.action = action }
        return content.writingEnvironment(action == nil ? nil : exit.object) { environment, exit in
            if let exit { environment[object: Exit.self] = exit }
        }
    }
}
