public enum Prominence: Hashable, Sendable {
    case standard, increased
}

public struct ListSectionSpacing: Equatable, Sendable {
    private enum Kind: Equatable {
        case standard, compact
        case custom(CGFloat)
    }

    private let kind: Kind

    public static let `default`: ListSectionSpacing = ListSectionSpacing(kind: .standard)
    public static let compact: ListSectionSpacing = ListSectionSpacing(kind: .compact)

    public static func custom(_ spacing: CGFloat) -> ListSectionSpacing {
        spacing.isFinite ? ListSectionSpacing(kind: .custom(spacing)) : .default
    }

    func length(standard: CGFloat, look: ListLook) -> CGFloat {
        switch kind {
        case .standard: standard
        case .compact: min(standard, look.compactSectionSpacing)
        case .custom(let length): length
        }
    }
}

/// What modifiers tell the lists inside them.
struct ListSettings: EnvironmentKey {
    static var defaultValue: ListSettings { ListSettings() }

    var style: _ListKind?
    var isInSidebarColumn: Bool = false
    var showsBackground: Bool = true
    /// The colour of a label's icon.
    var itemTint: Color?
    var rowSpacing: CGFloat?
    var sectionSpacing: ListSectionSpacing = .default
    var minimumRowHeight: CGFloat?
    var minimumHeaderHeight: CGFloat?
    var headerProminence: Prominence = .standard
    /// Whether the bar above ends in a large title or a search field, which the first card follows with no gap.
    var isUnderTallBar: Bool = false

    var kind: _ListKind { isInSidebarColumn && style ?? .sidebar == .sidebar ? .column : style ?? .insetGrouped }
}

extension EnvironmentValues {
    var listSettings: ListSettings {
        get { self[ListSettings.self] }
        set { self[ListSettings.self] = newValue }
    }

    public var defaultMinListRowHeight: CGFloat {
        get { listSettings.minimumRowHeight ?? look.list.minimumRowHeight }
        set { listSettings.minimumRowHeight = newValue }
    }

    public var defaultMinListHeaderHeight: CGFloat? {
        get { listSettings.minimumHeaderHeight }
        set { listSettings.minimumHeaderHeight = newValue }
    }

    public var headerProminence: Prominence {
        get { listSettings.headerProminence }
        set { listSettings.headerProminence = newValue }
    }
}

nonisolated extension View {
    public func scrollContentBackground(_ visibility: Visibility) -> some View {
        environment(\.listSettings.showsBackground, visibility != .hidden)
    }

    public func headerProminence(_ prominence: Prominence) -> some View { environment(\.headerProminence, prominence) }

    public func listRowSpacing(_ spacing: CGFloat?) -> some View { environment(\.listSettings.rowSpacing, spacing) }

    /// For a whole list, or for one section.
    public func listSectionSpacing(_ spacing: ListSectionSpacing) -> some View {
        environment(\.listSettings.sectionSpacing, spacing).rowSetting(.sectionSpacing(spacing))
    }

    public func listSectionSpacing(_ spacing: CGFloat) -> some View { listSectionSpacing(.custom(spacing)) }
}
