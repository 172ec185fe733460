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
            SubviewReader(ForEach(settings.toolbars, content: toolbar)) { page(items: BarItems($0), in: proxy) }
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

    private func page(items: BarItems, in proxy: GeometryProxy) -> some View {
        let bar = NavigationBarPlan(
            settings, items: items, entry: entry, in: proxy, environment: environment)
        let look: BarLook = environment.look.bar
        let hasBottomBar: Bool = items.hasBottomItems && settings.bottom.visibility != .hidden
        let gap: CGFloat = proxy.safeAreaInsets.bottom > 0 ? look.homeIndicatorGap : 0
        let bottomHeight: CGFloat = hasBottomBar ? look.height(in: environment) + gap : 0
        return content(under: bar, bottomHeight: bottomHeight)
            .overlayingBars { edges in
                if bar.isShown { NavigationBar(plan: bar, scrolled: edges.distanceUnderTop).filling(.top) }
                if bottomHeight > 0 {
                    bottomBar(items).padding(.horizontal, bar.margin).frame(height: bottomHeight)
                        .frame(maxWidth: .infinity)
                        .background {
                            BarBackground(
                                appearance: settings.bottom, isOverContent: edges.isUnderBottom, lineEdge: .top)
                        }
                        .filling(.bottom)
                }
            }
    }

    /// The safe area grows as the large title and the search field scroll away.
    private func content(under bar: NavigationBarPlan, bottomHeight: CGFloat) -> some View {
        PreferenceFeedback(CollapsedHeightKey.self) { collapsed in
            content.actingAsContainer()
                .environment(\.barCollapse, BarCollapse(height: collapsed, limit: bar.collapsingHeight))
                .environment(\.listSettings.isUnderTallBar, bar.isTall)
                .filling()
                .safeAreaPadding(EdgeInsets(top: bar.inset - collapsed, leading: 0, bottom: bottomHeight, trailing: 0))
                .scrollPreference(CollapsedHeightKey.self) { min($0.distanceUnderTop, bar.collapsingHeight) }
        }
    }

    private func bottomBar(_ items: BarItems) -> some View {
        ZStack {
            HStack(spacing: environment.look.bar.margin) { ForEach(items[.bottom]) { $0 } }
                .frame(maxWidth: .infinity, alignment: items[.status].isEmpty ? .center : .trailing)
            HStack { ForEach(items[.status]) { $0 } }
        }
    }
}
