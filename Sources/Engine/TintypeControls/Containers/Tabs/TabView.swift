/// Several views, of which one shows: chosen with a bar, or by paging.
public struct TabView<SelectionValue: Hashable, Content: View>: View, NamedInLayoutTree {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var ownIndex: Int = 0
    private let selection: Binding<SelectionValue>?
    private let content: HeldView

    public init(selection: Binding<SelectionValue>?, @ViewBuilder content: () -> Content) {
        self.selection = selection
        self.content = HeldView(content())
    }

    @_disfavoredOverload
    public init(selection: Binding<SelectionValue>, @TabContentBuilder<SelectionValue> content: () -> Content)
    where Content: TabContent, Content.TabValue == SelectionValue {
        self.selection = selection
        self.content = HeldView(content())
    }

    public var body: some View {
        Group {
            if let index = environment.tabSettings.pageIndex {
                SubviewReader(content) { TabPages(tabs: $0, current: current(among: $0), index: index) }
                    .actingAsContainer()
            } else {
                environment.look.views.tabs(content, current: current).keepingToSafeArea().ignoringInsetViews()
            }
        }
        .fillingScreen(in: environment).hiddenFromLayoutTree()
    }

    /// The index of the tab that shows, which is the first when the selection matches none.
    private func current(among tabs: [Subview]) -> Binding<Int> {
        guard let selection else {
            return Binding(get: { tabs.indices.contains(ownIndex) ? ownIndex : 0 }, set: { ownIndex = $0 })
        }
        let values: [SelectionValue?] = tabs.enumerated().map { index, tab in
            let tags: [AnyHashable] = tab.values(of: TagTrait.self) + tab.values(of: IdentityTrait.self)
            return tags.lazy.compactMap { $0.base as? SelectionValue }.first ?? index as? SelectionValue
        }
        return Binding(
            get: { values.firstIndex(of: selection.wrappedValue) ?? 0 },
            set: { if let value = values[$0] { selection.wrappedValue = value } })
    }
}

extension TabView where SelectionValue == Int {
    public init(@ViewBuilder content: () -> Content) {
        self.init(selection: nil, content: content)
    }
}

enum TabItemTrait: TraitKey {
    typealias Value = HeldView
}

extension View {
    nonisolated public func tabItem<Label: View>(@ViewBuilder _ label: () -> Label) -> some View {
        trait(TabItemTrait.self, HeldView(label()))
    }
}

public protocol TabViewStyle {}

/// Support: drawn.
public struct DefaultTabViewStyle: TabViewStyle {
    public init() {}
}

/// Support: partial. On iOS 18 an iPad's bar stays at the bottom.
public struct TabBarOnlyTabViewStyle: TabViewStyle {
    public init() {}
}

/// Support: partial. No sidebar is drawn, and on iOS 18 an iPad's bar stays at the bottom.
public struct SidebarAdaptableTabViewStyle: TabViewStyle {
    public init() {}
}

public struct PageTabViewStyle: TabViewStyle {
    public struct IndexDisplayMode: Sendable {
        let visibility: Visibility

        public static let automatic: IndexDisplayMode = IndexDisplayMode(visibility: .automatic)
        public static let always: IndexDisplayMode = IndexDisplayMode(visibility: .visible)
        public static let never: IndexDisplayMode = IndexDisplayMode(visibility: .hidden)
    }

    fileprivate let indexDisplayMode: IndexDisplayMode

    public init(indexDisplayMode: IndexDisplayMode = .automatic) {
        self.indexDisplayMode = indexDisplayMode
    }
}

extension TabViewStyle where Self == DefaultTabViewStyle {
    public static var automatic: Self { Self() }
}

extension TabViewStyle where Self == TabBarOnlyTabViewStyle {
    public static var tabBarOnly: Self { Self() }
}

extension TabViewStyle where Self == SidebarAdaptableTabViewStyle {
    public static var sidebarAdaptable: Self { Self() }
}

extension TabViewStyle where Self == PageTabViewStyle {
    public static var page: Self { Self() }

    public static func page(indexDisplayMode: PageTabViewStyle.IndexDisplayMode) -> Self {
        Self(indexDisplayMode: indexDisplayMode)
    }
}

public protocol IndexViewStyle {}

public struct PageIndexViewStyle: IndexViewStyle {
    public struct BackgroundDisplayMode: Sendable {
        fileprivate let showsAtRest: Bool

        public static let automatic: BackgroundDisplayMode = BackgroundDisplayMode(showsAtRest: false)
        public static let interactive: BackgroundDisplayMode = BackgroundDisplayMode(showsAtRest: false)
        public static let always: BackgroundDisplayMode = BackgroundDisplayMode(showsAtRest: true)
        public static let never: BackgroundDisplayMode = BackgroundDisplayMode(showsAtRest: false)
    }

    fileprivate let backgroundDisplayMode: BackgroundDisplayMode

    public init(backgroundDisplayMode: BackgroundDisplayMode = .automatic) {
        self.backgroundDisplayMode = backgroundDisplayMode
    }
}

extension IndexViewStyle where Self == PageIndexViewStyle {
    public static var page: Self { Self() }

    public static func page(backgroundDisplayMode: PageIndexViewStyle.BackgroundDisplayMode) -> Self {
        Self(backgroundDisplayMode: backgroundDisplayMode)
    }
}

struct TabSettings: EnvironmentKey {
    static var defaultValue: TabSettings { TabSettings() }

    /// Whether pages show their dots. Nil for a tab bar.
    var pageIndex: Visibility?
    var showsIndexBackground: Bool = false
    /// Whether the style is one of those that came with the bar at the top of an iPad.
    var asksForTopBar: Bool = false
    var adaptsToSidebar: Bool = false
    var accessory: HeldView?
    var accessoryPlacement: TabViewBottomAccessoryPlacement?
    var minimizesOnScroll: Bool = false
    /// Where the tab bar around this view floats, if there is one of glass.
    var floatingEdge: VerticalEdge?
    var hasSearchTab: Bool = false
    var isInSearchTab: Bool = false
}

extension EnvironmentValues {
    var tabSettings: TabSettings {
        get { self[TabSettings.self] }
        set { self[TabSettings.self] = newValue }
    }
}

nonisolated extension View {
    /// Support: partial. No sidebar is drawn, and on iOS 18 an iPad's bar stays at the bottom.
    public func tabViewStyle<Style: TabViewStyle>(_ style: Style) -> some View {
        environment(\.tabSettings.pageIndex, (style as? PageTabViewStyle)?.indexDisplayMode.visibility)
            .environment(
                \.tabSettings.asksForTopBar, style is SidebarAdaptableTabViewStyle || style is TabBarOnlyTabViewStyle
            )
            .environment(\.tabSettings.adaptsToSidebar, style is SidebarAdaptableTabViewStyle)
    }

    public func indexViewStyle<Style: IndexViewStyle>(_ style: Style) -> some View {
        environment(
            \.tabSettings.showsIndexBackground,
            (style as? PageIndexViewStyle)?.backgroundDisplayMode.showsAtRest == true)
    }
}
