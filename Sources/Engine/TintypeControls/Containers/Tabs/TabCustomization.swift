// Support in this file: accepted. Only an iPad's sidebar lets tabs be customised, and none has been.

public struct TabViewCustomization: Equatable, Codable, Sendable {
    public init() {}

    public mutating func resetSectionOrder() {}
    public mutating func resetVisibility() {}
}

public enum TabCustomizationBehavior: Sendable {
    case automatic, reorderable, disabled
}

public enum AdaptableTabBarPlacement: Sendable {
    case automatic, tabBar, sidebar
}

extension TabContent {
    public func customizationBehavior(_ behavior: TabCustomizationBehavior, for placements: AdaptableTabBarPlacement...)
        -> Self
    { self }

    /// Support: drawn. An iPad leaves out a tab that is hidden from its bar.
    public func defaultVisibility(_ visibility: Visibility, for placements: AdaptableTabBarPlacement...)
        -> some TabContent<TabValue>
    {
        _Tabs<TabValue>(
            EnvironmentReader { $0.hasRoomOfPad && visibility == .hidden && placements.contains(.tabBar) ? nil : self })
    }
}

extension View {
    public func tabViewCustomization(_ customization: Binding<TabViewCustomization>?) -> some View { self }
}

extension AppStorage where Value == TabViewCustomization {
    public init(_ key: String, store: UserDefaults? = nil) {
        self.init(wrappedValue: TabViewCustomization(), key, store: store)
    }
}
