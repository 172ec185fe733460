public protocol ListStyle {
    var _kind: _ListKind { get }
}

public enum _ListKind: Sendable {
    case insetGrouped, grouped, plain, inset, sidebar
    /// The sidebar of a split view that has room for its columns.
    case column

    var isGrouped: Bool { self != .plain && self != .inset }
    var hasCards: Bool { isGrouped && self != .grouped }

    var ground: Color { isGrouped ? Color(system: .groupedBackground) : .clear }

    var rowGround: Color {
        self == .column ? .clear : Color(system: isGrouped ? .secondaryGroupedBackground : .background)
    }
}

public struct DefaultListStyle: ListStyle {
    public init() {}

    public var _kind: _ListKind { .insetGrouped }
}

public struct InsetGroupedListStyle: ListStyle {
    public init() {}

    public var _kind: _ListKind { .insetGrouped }
}

public struct GroupedListStyle: ListStyle {
    public init() {}

    public var _kind: _ListKind { .grouped }
}

public struct PlainListStyle: ListStyle {
    public init() {}

    public var _kind: _ListKind { .plain }
}

public struct InsetListStyle: ListStyle {
    public init() {}

    public var _kind: _ListKind { .inset }
}

public struct SidebarListStyle: ListStyle {
    public init() {}

    public var _kind: _ListKind { .sidebar }
}

extension ListStyle where Self == DefaultListStyle {
    public static var automatic: Self { Self() }
}

extension ListStyle where Self == InsetGroupedListStyle {
    public static var insetGrouped: Self { Self() }
}

extension ListStyle where Self == GroupedListStyle {
    public static var grouped: Self { Self() }
}

extension ListStyle where Self == PlainListStyle {
    public static var plain: Self { Self() }
}

extension ListStyle where Self == InsetListStyle {
    public static var inset: Self { Self() }
}

extension ListStyle where Self == SidebarListStyle {
    public static var sidebar: Self { Self() }
}

extension View {
    nonisolated public func listStyle<Style: ListStyle>(_ style: Style) -> some View {
        environment(\.listSettings.style, style is DefaultListStyle ? nil : style._kind)
    }
}
