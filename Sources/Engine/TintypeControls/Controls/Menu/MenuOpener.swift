/// A menu that is open, for a look to draw.
struct OpenMenu {
    let items: HeldView
    /// What it was opened from, in global coordinates.
    let anchor: CGRect
    /// A context menu dims the screen around its view, or around a preview in place of that.
    let isContextMenu: Bool
    let preview: HeldView?
}

/// Shows a menu beside a view. The view is given the action that opens it.
struct MenuOpener<Content: View>: View {
    @Environment(\.controlContext) private var context: ControlContext
    @State private var anchor: CGRect?
    private var probe: Retained<ViewProbe> = Retained { _ in ViewProbe() }
    private let items: HeldView
    private let isContextMenu: Bool
    private let preview: HeldView?
    private let content: (_ open: @escaping @MainActor () -> Void) -> Content

    init(
        items: HeldView, isContextMenu: Bool = false, preview: HeldView? = nil,
        @ViewBuilder content: @escaping (_ open: @escaping @MainActor () -> Void) -> Content
    ) {
        (self.items, self.isContextMenu, self.preview) = (items, isContextMenu, preview)
        self.content = content
    }

    var body: some View {
        let menu: OpenMenu? = anchor.map {
            OpenMenu(items: items, anchor: $0, isContextMenu: isContextMenu, preview: preview)
        }
        content {
            anchor = (isContextMenu && context == .listRow ? probe.object?.rowFrame : nil) ?? probe.object?.globalFrame
        }
        .probed(by: probe.object)
        .contributing(menu.map { Presentation(kind: .menu($0)) { anchor = nil } })
    }
}

/// The way out of an open menu, and of those that it was opened from.
struct MenuExit: EnvironmentKey {
    static var defaultValue: MenuExit? { nil }

    let close: @MainActor () -> Void
}

extension EnvironmentValues {
    private enum KeepsMenuOpenKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    var menuExit: MenuExit? {
        get { self[MenuExit.self] }
        set { self[MenuExit.self] = newValue }
    }

    var isInMenu: Bool { menuExit != nil }

    var keepsMenuOpen: Bool {
        get { self[KeepsMenuOpenKey.self] }
        set { self[KeepsMenuOpenKey.self] = newValue }
    }
}
