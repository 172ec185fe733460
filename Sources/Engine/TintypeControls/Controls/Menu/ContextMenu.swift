public struct ContextMenu<MenuItems: View> {
    fileprivate let items: MenuItems

    public init(@ViewBuilder menuItems: () -> MenuItems) {
        items = menuItems()
    }
}

/// Support: accepted.
public struct MenuOrder: Hashable, Sendable {
    private let name: String

    public static let automatic: MenuOrder = MenuOrder(name: "automatic")
    public static let priority: MenuOrder = MenuOrder(name: "priority")
    public static let fixed: MenuOrder = MenuOrder(name: "fixed")
}

public struct MenuActionDismissBehavior: Hashable, Sendable {
    private let name: String

    public static let automatic: MenuActionDismissBehavior = MenuActionDismissBehavior(name: "automatic")
    public static let enabled: MenuActionDismissBehavior = MenuActionDismissBehavior(name: "enabled")
    public static let disabled: MenuActionDismissBehavior = MenuActionDismissBehavior(name: "disabled")
}

nonisolated extension View {
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View {
        WithContextMenu(content: self, items: HeldView(menuItems()), preview: nil)
    }

    public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View
    {
        WithContextMenu(content: self, items: HeldView(menuItems()), preview: HeldView(preview()))
    }

    public func contextMenu<MenuItems>(_ contextMenu: ContextMenu<MenuItems>?) -> some View {
        WithContextMenu(content: self, items: contextMenu.map { HeldView($0.items) }, preview: nil)
    }

    /// Support: drawn. The `itemType` is that of the rows' tags.
    public func contextMenu<Item: Hashable>(
        forSelectionType itemType: Item.Type = Item.self, @ViewBuilder menu: @escaping (Set<Item>) -> some View,
        primaryAction: ((Set<Item>) -> Void)? = nil
    ) -> some View {
        func items(_ tag: AnyHashable) -> Set<Item> { Set([tag.base as? Item].compactMap(\.self)) }
        return environment(
            \.selectionMenu,
            SelectionMenu(
                items: { HeldView(Applied(menu, to: items($0))) },
                primaryAction: primaryAction.map { act in { act(items($0)) } }))
    }

    /// Support: accepted. Items keep the order in which they are written.
    public func menuOrder(_ order: MenuOrder) -> some View { self }

    public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View {
        environment(\.keepsMenuOpen, behavior == .disabled)
    }

    /// Support: drawn.
    public func menuIndicator(_ visibility: Visibility) -> some View {
        environment(\.menuIndicatorVisibility, visibility)
    }
}

extension EnvironmentValues {
    private enum MenuIndicatorKey: EnvironmentKey {
        static var defaultValue: Visibility { .automatic }
    }

    /// Support: drawn.
    public var menuIndicatorVisibility: Visibility {
        get { self[MenuIndicatorKey.self] }
        set { self[MenuIndicatorKey.self] = newValue }
    }
}

/// A view that opens a menu on a long press, if there are items.
nonisolated struct WithContextMenu<Content: View>: View {
    let content: Content
    let items: HeldView?
    let preview: HeldView?

    @MainActor var body: some View {
        MenuOpener(items: items ?? HeldView(EmptyView()), isContextMenu: true, preview: preview) { open in
            content.onSystemLongPress(fillsRow: true, isEnabled: items != nil, perform: open)
        }
    }
}

/// The context menu that a list gives each of its rows, by the row's tag.
struct SelectionMenu: EnvironmentKey {
    static var defaultValue: SelectionMenu? { nil }

    let items: (AnyHashable) -> HeldView
    let primaryAction: ((AnyHashable) -> Void)?
}

extension EnvironmentValues {
    var selectionMenu: SelectionMenu? {
        get { self[SelectionMenu.self] }
        set { self[SelectionMenu.self] = newValue }
    }
}
