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
                TabsWithBar(content: content, current: current).keepingToSafeArea().ignoringInsetViews()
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
