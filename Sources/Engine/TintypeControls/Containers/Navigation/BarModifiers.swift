import TintypeDiagnostics
import TintypeGraphics

public struct NavigationBarItem: Sendable {
    public enum TitleDisplayMode: Hashable, Sendable {
        case automatic, inline, large
    }
}

public struct ToolbarTitleDisplayMode: Sendable {
    fileprivate let mode: TitleMode
    fileprivate var isInlineLarge: Bool = false

    public static let automatic: ToolbarTitleDisplayMode = ToolbarTitleDisplayMode(mode: .automatic)
    public static let large: ToolbarTitleDisplayMode = ToolbarTitleDisplayMode(mode: .large)
    public static let inline: ToolbarTitleDisplayMode = ToolbarTitleDisplayMode(mode: .inline)
    public static let inlineLarge: ToolbarTitleDisplayMode = ToolbarTitleDisplayMode(mode: .large, isInlineLarge: true)
}

public struct ToolbarPlacement: Equatable, Sendable {
    private let name: String

    public static let automatic: ToolbarPlacement = ToolbarPlacement(name: "automatic")
    public static let navigationBar: ToolbarPlacement = ToolbarPlacement(name: "navigationBar")
    public static let bottomBar: ToolbarPlacement = ToolbarPlacement(name: "bottomBar")
    public static let tabBar: ToolbarPlacement = ToolbarPlacement(name: "tabBar")
}

public struct ToolbarRole: Equatable, Sendable {
    private let name: String

    public static let automatic: ToolbarRole = ToolbarRole(name: "automatic")
    public static let navigationStack: ToolbarRole = ToolbarRole(name: "navigationStack")
    public static let browser: ToolbarRole = ToolbarRole(name: "browser")
    public static let editor: ToolbarRole = ToolbarRole(name: "editor")
}

public struct ToolbarDefaultItemKind: Equatable, Sendable {
    private let name: String

    public static let sidebarToggle: ToolbarDefaultItemKind = ToolbarDefaultItemKind(name: "sidebarToggle")
    public static let title: ToolbarDefaultItemKind = ToolbarDefaultItemKind(name: "title")
    public static let search: ToolbarDefaultItemKind = ToolbarDefaultItemKind(name: "search")
}

nonisolated extension View {
    public func toolbar(removing defaultItemKind: ToolbarDefaultItemKind?) -> some View {
        contributing(BarSetting.removed(defaultItemKind))
    }

    public func navigationTitle(_ title: Text) -> some View { contributing(BarSetting.title(title)) }

    public func navigationTitle(_ titleKey: LocalizedStringKey) -> some View { navigationTitle(Text(titleKey)) }

    @_disfavoredOverload
    public func navigationTitle(_ title: some StringProtocol) -> some View { navigationTitle(Text(title)) }

    public func navigationTitle(_ title: Binding<String>) -> some View { navigationTitle(Text(title.wrappedValue)) }

    public func navigationBarTitleDisplayMode(_ displayMode: NavigationBarItem.TitleDisplayMode) -> some View {
        contributing(
            BarSetting.titleMode(displayMode == .inline ? .inline : displayMode == .large ? .large : .automatic))
    }

    /// Support: partial. On iOS 18, `inlineLarge` is drawn as `large`.
    public func toolbarTitleDisplayMode(_ mode: ToolbarTitleDisplayMode) -> some View {
        contributing(BarSetting.titleMode(mode.mode)).contributing(BarSetting.inlinesLargeTitle(mode.isInlineLarge))
            .reportingWithoutGlassBars(
                mode.isInlineLarge ? Diagnostic(.placeholder, "an inlineLarge title is drawn as a large one") : nil)
    }

    public func navigationBarTitle(_ title: Text, displayMode: NavigationBarItem.TitleDisplayMode = .automatic)
        -> some View
    {
        navigationTitle(title).navigationBarTitleDisplayMode(displayMode)
    }

    public func navigationBarTitle(
        _ titleKey: LocalizedStringKey, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(titleKey), displayMode: displayMode)
    }

    @_disfavoredOverload
    public func navigationBarTitle(
        _ title: some StringProtocol, displayMode: NavigationBarItem.TitleDisplayMode = .automatic
    ) -> some View {
        navigationBarTitle(Text(title), displayMode: displayMode)
    }

    public func navigationBarBackButtonHidden(_ hidesBackButton: Bool = true) -> some View {
        contributing(BarSetting.hidesBackButton(hidesBackButton))
    }

    public func navigationBarHidden(_ hidden: Bool) -> some View {
        toolbar(hidden ? .hidden : .automatic, for: .navigationBar)
    }

    public func toolbarRole(_ role: ToolbarRole) -> some View { contributing(BarSetting.role(role)) }

    /// Marks the inline title as a menu. The menu itself is never open in a picture.
    /// Support: drawn. The menu is closed, so its `content` does not show.
    public func toolbarTitleMenu<Content: View>(@ViewBuilder content: () -> Content) -> some View {
        contributing(BarSetting.hasTitleMenu)
    }

    public func toolbar(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setting(BarAppearance(visibility: visibility.ifChosen), of: bars)
    }

    public func toolbarVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setting(BarAppearance(visibility: visibility.ifChosen), of: bars)
    }

    public func toolbarBackground(_ style: some ShapeStyle, for bars: ToolbarPlacement...) -> some View {
        setting(BarAppearance(background: AnyShapeStyle(style)), of: bars)
    }

    public func toolbarBackground(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setting(BarAppearance(backgroundVisibility: visibility.ifChosen), of: bars)
    }

    public func toolbarBackgroundVisibility(_ visibility: Visibility, for bars: ToolbarPlacement...) -> some View {
        setting(BarAppearance(backgroundVisibility: visibility.ifChosen), of: bars)
    }

    public func toolbarColorScheme(_ colorScheme: ColorScheme?, for bars: ToolbarPlacement...) -> some View {
        setting(BarAppearance(colorScheme: colorScheme), of: bars)
    }

    /// The tab bar's go by a type of their own, because they have to get past the navigation stack.
    private func setting(_ appearance: BarAppearance, of bars: [ToolbarPlacement]) -> some View {
        contributing(BarSetting.appearance(appearance, bars.isEmpty ? [.automatic] : bars))
            .contributing(bars.contains(.tabBar) ? appearance : nil)
    }
}

extension Visibility {
    fileprivate var ifChosen: Visibility? { self == .automatic ? nil : self }
}
