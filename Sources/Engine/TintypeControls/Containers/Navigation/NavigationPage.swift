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
    let content: HeldView
    let settings: BarSettings
    let entry: PageEntry

    var body: some View {
        GeometryReader { proxy in
            SubviewReader(ForEach(settings.toolbars, content: toolbar)) { items in
                environment.look.views.page(
                    PageParts(content: content, settings: settings, entry: entry, items: BarItems(items), proxy: proxy))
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
            items.writingEnvironment(scheme) { environment, scheme in
                environment.beginScreen()
                environment.resetScrolling()
                (environment.controlContext, environment.imageScale) = (.toolbar, .large)
                environment.stackAxis = .horizontal
                environment.dynamicTypeSize = min(
                    max(environment.dynamicTypeSize, .large), environment.look.bar.largestTypeSize)
                environment.colorScheme = scheme ?? environment.colorScheme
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

    /// The content between bars that take these lengths at rest. The top one gives up to `collapsing` of its length
    /// back as the content scrolls. `isTall` says that it ends in a large title or a search field.
    @MainActor func content(top: CGFloat, collapsing: CGFloat, isTall: Bool, bottom: CGFloat) -> some View {
        PreferenceFeedback(CollapsedHeightKey.self) { collapsed in
            content.actingAsContainer()
                .environment(\.barCollapse, BarCollapse(height: collapsed, limit: collapsing))
                .environment(\.listSettings.isUnderTallBar, isTall)
                .filling()
                .safeAreaPadding(EdgeInsets(top: top - collapsed, leading: 0, bottom: bottom, trailing: 0))
                .scrollPreference(CollapsedHeightKey.self) { min($0.distanceUnderTop, collapsing) }
        }
    }
}
