/// How a page was reached, which decides what leads out of it.
struct PageEntry {
    var goBack: (() -> Void)?
    var previousTitle: Text?
    var titleMode: TitleMode = .large
    var toggleSidebar: (() -> Void)?
    /// From a `searchable` outside the stack.
    var search: SearchField?
}

/// The toolbar items of a page, by where they go.
struct BarItems {
    private let slots: [ToolbarItemPlacement.Slot: [Subview]]

    init(_ items: [Subview]) {
        slots = Dictionary(grouping: items) { $0[ToolbarItemPlacement.Slot.self] ?? .trailing }
    }

    subscript(slot: ToolbarItemPlacement.Slot) -> [Subview] { slots[slot] ?? [] }

    var hasTopItems: Bool { [.leading, .principal, .trailing, .overflow].contains { slots[$0] != nil } }
    var hasBottomItems: Bool { slots[.bottom] != nil || slots[.status] != nil }
}

private enum CollapsedHeightKey: PreferenceKey {
    static var defaultValue: CGFloat { 0 }

    static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) { value = max(value, nextValue()) }
}

/// One screen of a navigation stack: its content, inside the safe area that its bars leave.
struct NavigationPage: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var schemes: BarSchemes = BarSchemes()
    let content: HeldView
    let settings: BarSettings
    let entry: PageEntry

    var body: some View {
        GeometryReader { proxy in
            SubviewReader(ForEach(settings.toolbars, content: toolbar)) { items in
                environment.look.views.page(
                    PageParts(
                        content: content, settings: settings, entry: entry, items: BarItems(items), proxy: proxy,
                        schemes: $schemes))
            }
        }
        .background { (settings.ground ?? HeldView(ground.hiddenFromLayoutTree())).ignoresSafeArea() }
    }

    /// A sheet's own background shows through the first page.
    private var ground: Color {
        environment.hasPresentationBackground && entry.goBack == nil ? .clear : Color(system: .background)
    }

    @ViewBuilder private func toolbar(_ contribution: Contribution<BarSetting>) -> some View {
        if case .toolbar(let items) = contribution.value {
            let scheme: ColorScheme? = settings.top.showsBackground(overContent: false) ? settings.top.colorScheme : nil
            items.writingEnvironment((scheme ?? schemes.top, schemes.bottom)) { environment, schemes in
                environment.barItem = BarItemSettings(
                    bottomScheme: environment.look.hasGlassBars ? schemes.1 ?? environment.colorScheme : nil)
                environment.beginScreen()
                environment.resetScrolling()
                (environment.controlContext, environment.imageScale) = (.toolbar, .large)
                environment.stackAxis = .horizontal
                environment.dynamicTypeSize = min(
                    max(environment.dynamicTypeSize, .large), environment.look.bar.largestTypeSize)
                environment.colorScheme = schemes.0 ?? environment.colorScheme
            }
            .adopting(contribution.environment)
        }
    }
}

/// What a look builds a page from.
struct PageParts {
    let content: HeldView
    let settings: BarSettings
    let entry: PageEntry
    let items: BarItems
    let proxy: GeometryProxy
    /// For a look whose bars follow what lies behind them. The items are read in these schemes.
    let schemes: Binding<BarSchemes>

    /// The content between bars that take these lengths at rest. The top one gives up to `collapsing` of its length
    /// back as the content scrolls. `isTall` says that it ends in a large title or a search field.
    @MainActor func content(top: CGFloat, collapsing: CGFloat, isTall: Bool, bottom: CGFloat) -> some View {
        PreferenceFeedback(CollapsedHeightKey.self) { collapsed in
            content.actingAsContainer()
                .environment(\.barCollapse, BarCollapse(height: collapsed, limit: collapsing))
                .environment(\.listSettings.isUnderTallBar, isTall)
                .filling().suggesting(for: settings.search ?? entry.search)
                .safeAreaPadding(EdgeInsets(top: top - collapsed, leading: 0, bottom: bottom, trailing: 0))
                .scrollPreference(CollapsedHeightKey.self) { min($0.distanceUnderTop, collapsing) }
        }
    }
}

/// The colour schemes that a page's bars have taken from their backdrops. Nil for the page's own.
struct BarSchemes {
    var top: ColorScheme?
    var bottom: ColorScheme?
}

/// What a toolbar's item knows of its place.
struct BarItemSettings: EnvironmentKey {
    static var defaultValue: BarItemSettings { BarItemSettings() }

    var bottomScheme: ColorScheme?
    var isAtBottom: Bool = false
    var isConfirmation: Bool = false
}

extension EnvironmentValues {
    var barItem: BarItemSettings {
        get { self[BarItemSettings.self] }
        set { self[BarItemSettings.self] = newValue }
    }

    mutating func enter(_ placement: ToolbarItemPlacement) {
        (barItem.isAtBottom, barItem.isConfirmation) = (
            [.bottom, .status].contains(placement.slot), placement.isEmphasized
        )
        if barItem.isAtBottom, let scheme = barItem.bottomScheme { colorScheme = scheme }
        if [.subtitle, .largeSubtitle].contains(placement.slot) {
            font = font ?? (placement.slot == .subtitle ? .caption : .subheadline)
            defaultForeground = AnyShapeStyle(Color.secondary)
        }
    }
}
