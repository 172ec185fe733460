/// What a page's navigation bar holds, and how tall its parts are before anything scrolls.
struct NavigationBarPlan {
    let settings: BarSettings
    let items: BarItems
    let entry: PageEntry
    let search: SearchField?
    let isShown: Bool
    let margin: CGFloat
    /// How far the bar starts above the safe area.
    let overlap: CGFloat
    let rowHeight: CGFloat
    let largeTitleHeight: CGFloat
    let searchHeight: CGFloat

    init(
        _ settings: BarSettings, items: BarItems, entry: PageEntry, in proxy: GeometryProxy,
        environment: EnvironmentValues
    ) {
        let look: BarLook = environment.look.bar
        (self.settings, self.items, self.entry) = (settings, items, entry)
        search = settings.search ?? entry.search
        let hasTitle: Bool = settings.title?.string(in: environment).isEmpty == false
        let hasContent: Bool =
            hasTitle || items.hasTopItems || search != nil || entry.goBack != nil || entry.toggleSidebar != nil
        isShown = settings.top.visibility.map { $0 == .visible } ?? (hasContent || settings.titleMode == .inline)
        margin = proxy.size.width >= look.wideWidth ? look.wideMargin : look.margin
        overlap = environment.islandClearance.overlap(ofBarUnder: proxy.safeAreaInsets.top)
        let isSearching: Bool = search?.isActive == true
        let isLarge: Bool =
            hasTitle && settings.titleMode ?? entry.titleMode == .large && environment.verticalSizeClass != .compact
        let titleSize: CGFloat = Font.TextStyle.largeTitle.metrics(at: environment.dynamicTypeSize).size
        let titleAscent: CGFloat = (titleSize * environment.look.field.ascent).rounded()
        let restingHeight: CGFloat = environment.isOnSheet ? look.sheetHeight : look.height(in: environment)
        rowHeight = isSearching ? overlap : restingHeight
        largeTitleHeight =
            isLarge && !isSearching
            ? max(look.largeTitleHeight, titleAscent + look.largeTitleBaseline) : 0
        searchHeight =
            search == nil ? 0 : look.searchHeight + environment.scaled(look.searchFieldHeight) - look.searchFieldHeight
    }

    var inset: CGFloat { isShown ? rowHeight + largeTitleHeight + searchHeight - overlap : 0 }
    var isTall: Bool { isShown && largeTitleHeight + searchHeight > 0 }
    var collapsingSearchHeight: CGFloat { search?.scrollsAway == true ? searchHeight : 0 }
    var collapsingHeight: CGFloat { isShown ? largeTitleHeight + collapsingSearchHeight : 0 }
}
