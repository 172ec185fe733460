/// Two or three columns where there is room, and a stack where there is not.
public struct NavigationSplitView<Sidebar: View, Content: View, Detail: View>: View, NamedInLayoutTree {
    private let columns: [HeldView]
    private let visibility: Binding<NavigationSplitViewVisibility>?
    private let compactColumn: Binding<NavigationSplitViewColumn>?

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
        preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder content: () -> Content, @ViewBuilder detail: () -> Detail
    ) {
        columns = [HeldView(sidebar()), HeldView(content()), HeldView(detail())]
        (visibility, compactColumn) = (columnVisibility, preferredCompactColumn)
    }

    public init(
        columnVisibility: Binding<NavigationSplitViewVisibility>? = nil,
        preferredCompactColumn: Binding<NavigationSplitViewColumn>? = nil, @ViewBuilder sidebar: () -> Sidebar,
        @ViewBuilder detail: () -> Detail
    ) where Content == EmptyView {
        columns = [HeldView(sidebar()), HeldView(detail())]
        (visibility, compactColumn) = (columnVisibility, preferredCompactColumn)
    }

    public var body: some View { SystemSplit(columns: columns, visibility: visibility, compactColumn: compactColumn) }
}

public struct NavigationSplitViewVisibility: Equatable, Codable, Sendable {
    /// Nil to go by the room that there is.
    let columnCount: Int?

    public static let automatic: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columnCount: nil)
    public static let detailOnly: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columnCount: 1)
    public static let doubleColumn: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columnCount: 2)
    public static let all: NavigationSplitViewVisibility = NavigationSplitViewVisibility(columnCount: 3)
}

public struct NavigationSplitViewColumn: Hashable, Sendable {
    let index: Int

    public static let sidebar: NavigationSplitViewColumn = NavigationSplitViewColumn(index: 0)
    public static let content: NavigationSplitViewColumn = NavigationSplitViewColumn(index: 1)
    public static let detail: NavigationSplitViewColumn = NavigationSplitViewColumn(index: 2)
}

public protocol NavigationSplitViewStyle {}

public struct AutomaticNavigationSplitViewStyle: NavigationSplitViewStyle {
    public init() {}
}

/// Support: drawn.
public struct BalancedNavigationSplitViewStyle: NavigationSplitViewStyle {
    public init() {}
}

public struct ProminentDetailNavigationSplitViewStyle: NavigationSplitViewStyle {
    public init() {}
}

extension NavigationSplitViewStyle where Self == AutomaticNavigationSplitViewStyle {
    public static var automatic: Self { Self() }
}

extension NavigationSplitViewStyle where Self == BalancedNavigationSplitViewStyle {
    public static var balanced: Self { Self() }
}

extension NavigationSplitViewStyle where Self == ProminentDetailNavigationSplitViewStyle {
    public static var prominentDetail: Self { Self() }
}

/// Whether a split view's columns lie over its detail. Nil for only in portrait.
enum ColumnsOverlapKey: EnvironmentKey {
    static var defaultValue: Bool? { nil }
}

enum ColumnWidthKey: PreferenceKey {
    static func reduce(value: inout CGFloat?, nextValue: () -> CGFloat?) { value = value ?? nextValue() }
}

nonisolated extension View {
    public func navigationSplitViewStyle<Style: NavigationSplitViewStyle>(_ style: Style) -> some View {
        let overlaps: Bool? =
            style is AutomaticNavigationSplitViewStyle ? nil : style is ProminentDetailNavigationSplitViewStyle
        return writingEnvironment(overlaps) { $0[ColumnsOverlapKey.self] = $1 }
    }

    public func navigationSplitViewColumnWidth(_ width: CGFloat) -> some View {
        preference(key: ColumnWidthKey.self, value: width.isFinite ? max(width, 0) : nil)
    }

    public func navigationSplitViewColumnWidth(min: CGFloat? = nil, ideal: CGFloat, max: CGFloat? = nil) -> some View {
        navigationSplitViewColumnWidth(Swift.min(Swift.max(ideal, min ?? 0), max ?? .infinity))
    }
}
