public protocol TabViewStyle {}

public struct DefaultTabViewStyle: TabViewStyle {
    public init() {}
}

public struct TabBarOnlyTabViewStyle: TabViewStyle {
    public init() {}
}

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
}

extension EnvironmentValues {
    var tabSettings: TabSettings {
        get { self[TabSettings.self] }
        set { self[TabSettings.self] = newValue }
    }
}

nonisolated extension View {
    public func tabViewStyle<Style: TabViewStyle>(_ style: Style) -> some View {
        environment(\.tabSettings.pageIndex, (style as? PageTabViewStyle)?.indexDisplayMode.visibility)
    }

    public func indexViewStyle<Style: IndexViewStyle>(_ style: Style) -> some View {
        environment(
            \.tabSettings.showsIndexBackground,
            (style as? PageIndexViewStyle)?.backgroundDisplayMode.showsAtRest == true)
    }
}
