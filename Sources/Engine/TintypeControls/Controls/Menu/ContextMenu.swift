// Support in this file: accepted.

public struct ContextMenu<MenuItems: View> {
    public init(@ViewBuilder menuItems: () -> MenuItems) {}
}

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
    public func contextMenu(@ViewBuilder menuItems: () -> some View) -> some View { self }

    public func contextMenu(@ViewBuilder menuItems: () -> some View, @ViewBuilder preview: () -> some View) -> some View
    { self }

    public func contextMenu<MenuItems>(_ contextMenu: ContextMenu<MenuItems>?) -> some View { self }

    public func contextMenu<Item: Hashable>(
        forSelectionType itemType: Item.Type = Item.self, @ViewBuilder menu: @escaping (Set<Item>) -> some View,
        primaryAction: ((Set<Item>) -> Void)? = nil
    ) -> some View { self }

    public func menuOrder(_ order: MenuOrder) -> some View { self }

    public func menuActionDismissBehavior(_ behavior: MenuActionDismissBehavior) -> some View { self }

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
