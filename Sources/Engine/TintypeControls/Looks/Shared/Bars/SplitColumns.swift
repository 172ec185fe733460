struct SystemSplit: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var ownVisibility: NavigationSplitViewVisibility = .automatic
    let columns: [HeldView]
    var visibility: Binding<NavigationSplitViewVisibility>?
    var compactColumn: Binding<NavigationSplitViewColumn>?

    var body: some View {
        if environment.horizontalSizeClass == .regular {
            GeometryReader { spread(isWide: $0.size.width > $0.size.height && environment.hasRoomOfPad) }
                .writingEnvironment(()) { environment, _ in environment.beginScreen() }
                .keepingToSafeArea().ignoringInsetViews().fillingScreen(in: environment).hiddenFromLayoutTree()
        } else {
            SystemStack(
                root: columns[0], columns: Array(columns.dropFirst()),
                forcedColumns: Binding(
                    get: { compactColumn?.wrappedValue.index ?? 0 },
                    set: { _ in compactColumn?.wrappedValue = .sidebar }))
        }
    }

    private func spread(isWide: Bool) -> some View {
        let visibility: Binding<NavigationSplitViewVisibility> = visibility ?? $ownVisibility
        let shown: Int = min(visibility.wrappedValue.columnCount ?? (isWide ? 2 : 1), columns.count)
        let toggle: () -> Void = { visibility.wrappedValue = shown == columns.count ? .detailOnly : .all }
        return SplitColumns(
            columns: columns, shownCount: shown, isSidebar: true,
            overlaps: environment[ColumnsOverlapKey.self] ?? !isWide,
            search: environment.searchField, toggleSidebar: toggle)
    }
}

/// A column, and beside it the later ones. Its links replace the next column's content.
private struct SplitColumns: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var value: AnyHashable?
    var navigator: Retained<Navigator> = Retained { _ in Navigator() }
    let columns: [HeldView]
    /// Counted from the detail.
    let shownCount: Int
    let isSidebar: Bool
    let overlaps: Bool
    let search: SearchField?
    let toggleSidebar: () -> Void

    var body: some View {
        PreferenceFeedback(Contributions<NavigationRequest>.self) { requests in
            PreferenceFeedback(ColumnWidthKey.self) { chosenWidth in
                let width: CGFloat = chosenWidth ?? environment.look.bar.sidebarWidth
                let isShown: Bool = shownCount >= columns.count
                let taken: CGFloat = isShown && (!overlaps || columns.count > 2) ? width : 0
                let floating: CGFloat? = isSidebar && taken > 0 ? environment.look.bar.floatingSidebarInset : nil
                ZStack(alignment: .leading) {
                    rest(requests).preference(key: ColumnWidthKey.self, value: nil)
                        .overlay { if isShown && overlaps && columns.count == 2 { Dimming() } }
                        .padding(.leading, floating == nil ? taken : 0).safeAreaPadding(
                            .leading, floating.map { $0 + taken } ?? 0)
                    environment.look.views.column(AnyView(column(requests).frame(width: width)), isSidebar: isSidebar)
                        .covered(!isShown)
                }
            }
        }
        .withholdingContributions(of: NavigationRequest.self)
    }

    private func column(_ requests: [Contribution<NavigationRequest>]) -> some View {
        let closeLink: () -> Void = { requests.pushed?.dismiss() }
        navigator.object?.prepareForLink = closeLink
        navigator.object?.push = {
            closeLink()
            value = $0
        }
        let entry = PageEntry(
            toggleSidebar: shownCount == columns.count ? toggleSidebar : nil, search: search)
        return PreferenceFeedback(Contributions<BarSetting>.self) {
            NavigationPage(content: columns[0], settings: BarSettings($0), entry: entry)
        }
        .withholdingContributions(of: BarSetting.self)
        .writingEnvironment((navigator.object, isSidebar)) { ($0.navigator, $0.listSettings.isInSidebarColumn) = $1 }
    }

    private func rest(_ requests: [Contribution<NavigationRequest>]) -> AnyView {
        let destination: HeldView? = value.map {
            HeldView(DestinationPage(value: $0, destinations: requests.destinations).equatable())
        }
        let next: HeldView = requests.pushed?.content ?? destination ?? columns[1]
        guard columns.count > 2 else {
            return AnyView(DetailColumn(content: next, toggleSidebar: shownCount == 1 ? toggleSidebar : nil))
        }
        return AnyView(
            SplitColumns(
                columns: [next] + columns.dropFirst(2), shownCount: shownCount, isSidebar: false, overlaps: overlaps,
                search: nil, toggleSidebar: toggleSidebar))
    }
}

private struct DetailColumn: View {
    @State private var path: NavigationPath = NavigationPath()
    var navigator: Retained<Navigator> = Retained { _ in Navigator() }
    let content: HeldView
    let toggleSidebar: (() -> Void)?

    var body: some View {
        navigator.object?.push = { path.elements.append($0) }
        return PageChain(content: content, entry: PageEntry(toggleSidebar: toggleSidebar), path: $path, isColumn: true)
            .writingEnvironment(navigator.object) { $0.navigator = $1 }
    }
}
