/// Something that a view shows over the whole window.
struct Presentation {
    enum Kind {
        case sheet(HeldView)
        case cover(HeldView)
        /// The anchor is in global coordinates.
        case popover(HeldView, anchor: CGRect, arrowEdge: Edge?)
        case alert(Dialog)
        case actionSheet(Dialog)
        case menu(OpenMenu)
    }

    let kind: Kind
    let dismiss: () -> Void
}

/// What a scene puts around the user's view. It shows presentations and holds the edit mode, and adds no layout.
package struct SceneRoot: View {
    @State private var editMode: EditMode = .inactive
    private var turns: Retained<SceneTurns> = Retained { _ in SceneTurns() }
    private let content: AnyView

    package init(_ content: some View) {
        self.content = AnyView(content)
    }

    package var body: some View {
        content.presenting().environment(\.editMode, $editMode).environment(\.turns, turns.object)
    }
}

extension View {
    fileprivate func presenting() -> some View {
        staging(Presentation.self) { AnyView(PresentedLayer(request: $0).presenting()).id($0.id) }
    }
}

private struct PresentedLayer: View {
    /// The scene's own, which is what a presentation gets, whatever its presenter was given.
    @Environment(\.dynamicTypeSize) private var systemTypeSize: DynamicTypeSize
    let request: Contribution<Presentation>

    private var look: Look { request.environment.look }

    var body: some View {
        GeometryReader { window in
            if request.value.kind.hasBackdrop { Color.clear.modifier(OutsideTap()).ignoresSafeArea() }
            layer(in: window)
        }
        .environment(\.dismissesOnOutsideTap, request.value.kind.dismissesOnOutsideTap)
        .modifier(Dismissible(action: request.value.dismiss))
        .writingEnvironment(()) { environment, _ in
            if environment.controlContext == .toolbar {
                (environment.imageScale, environment.font) = (.medium, nil)
            }
            environment.beginScreen()
            environment.resetScrolling()
            environment.backgroundMaterial = nil
            (environment.navigator, environment.searchField, environment[object: ColumnEntry.self]) = (
                nil, nil, nil
            )
            (environment.listSettings.isInSidebarColumn, environment.tabSettings) = (false, TabSettings())
        }
        .environment(\.dynamicTypeSize, systemTypeSize)
        .transformPreference(StatusBarHiddenKey.self) { if !coversStatusBar { $0 = nil } }
        .hiddenFromLayoutTree()
        .adopting(request.environment)
    }

    private var coversStatusBar: Bool {
        if case .cover = request.value.kind { true } else { false }
    }

    @ViewBuilder private func layer(in window: GeometryProxy) -> some View {
        switch request.value.kind {
        case .sheet(let content): SheetLayer(content: content, form: .sheet, window: window)
        case .cover(let content): SheetLayer(content: content, form: .cover, window: window)
        case .popover(let content, let anchor, let edge):
            SheetLayer(content: content, form: .popover, window: window, anchor: (anchor, edge))
        case .menu(let menu): MenuLayer(menu: menu, window: window)
        case .alert(let dialog): look.views.alert(dialog)
        case .actionSheet(let dialog): look.views.confirmationDialog(dialog, from: request.frame, in: window)
        }
    }
}

extension Presentation.Kind {
    /// Whether it shuts off the screen behind it even where it is not dimmed. A sheet's look decides that.
    fileprivate var hasBackdrop: Bool { if case .sheet = self { false } else { true } }

    fileprivate var dismissesOnOutsideTap: Bool {
        switch self {
        case .sheet, .popover, .actionSheet, .menu: true
        case .cover, .alert: false
        }
    }
}

/// Takes the touches beside a presentation.
private struct OutsideTap: ViewModifier {
    @Environment(\.dismiss) private var dismiss: DismissAction
    @Environment(\.dismissesOnOutsideTap) private var dismisses: Bool

    func body(content: Content) -> some View { content.onFingerTap { if dismisses { dismiss() } } }
}

extension EnvironmentValues {
    private enum OutsideTapKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var dismissesOnOutsideTap: Bool {
        get { self[OutsideTapKey.self] }
        set { self[OutsideTapKey.self] = newValue }
    }
}

struct Dimming: View {
    @Environment(\.self) private var environment: EnvironmentValues

    var body: some View {
        let opacity: (light: Double, dark: Double) = environment.look.sheet.dimming
        Color.black.opacity(environment.colorScheme == .dark ? opacity.dark : opacity.light).modifier(OutsideTap())
            .ignoresSafeArea()
    }
}

/// A binding's value while something is to be presented, and how to end that.
struct PresentationSource<Item> {
    let current: () -> (item: Item, id: AnyHashable)?
    let dismiss: () -> Void

    init(_ isPresented: Binding<Bool>, item: Item?) {
        current = { isPresented.wrappedValue ? item.map { ($0, true) } : nil }
        dismiss = { isPresented.wrappedValue = false }
    }

    init(_ isPresented: Binding<Bool>) where Item == Void {
        self.init(isPresented, item: ())
    }

    init(_ item: Binding<Item?>) where Item: Identifiable {
        current = { item.wrappedValue.map { ($0, $0.id) } }
        dismiss = { item.wrappedValue = nil }
    }

    /// The content, which is built only when shown, and starts afresh for another item.
    func view<Content: View>(_ content: @escaping (Item) -> Content) -> HeldView? {
        current().map { HeldView(Applied(content, to: $0.item).id($0.id)) }
    }
}

extension View {
    nonisolated func presenting<Item>(
        _ source: PresentationSource<Item>, onDismiss: (() -> Void)? = nil,
        kind: @escaping (PresentationSource<Item>) -> Presentation.Kind?
    ) -> some View {
        Requesting(content: self, onEnd: onDismiss) {
            kind(source).map { Presentation(kind: $0, dismiss: source.dismiss) }
        }
    }
}
