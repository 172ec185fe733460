import TintypeDiagnostics
import TintypeGraphics

public struct SearchFieldPlacement: Sendable {
    public struct NavigationBarDrawerDisplayMode: Equatable, Sendable {
        fileprivate let scrollsAway: Bool

        public static let automatic: NavigationBarDrawerDisplayMode = NavigationBarDrawerDisplayMode(scrollsAway: true)
        public static let always: NavigationBarDrawerDisplayMode = NavigationBarDrawerDisplayMode(scrollsAway: false)
    }

    fileprivate var scrollsAway: Bool = true
    fileprivate var isInToolbar: Bool = false
    fileprivate var isInDrawer: Bool = false

    public static let automatic: SearchFieldPlacement = SearchFieldPlacement()
    /// Support: partial. On an iPad with iOS 18 the field stays under the title.
    public static let toolbar: SearchFieldPlacement = SearchFieldPlacement(isInToolbar: true)
    public static let sidebar: SearchFieldPlacement = SearchFieldPlacement()
    public static let navigationBarDrawer: SearchFieldPlacement = SearchFieldPlacement(isInDrawer: true)

    public static func navigationBarDrawer(displayMode: NavigationBarDrawerDisplayMode) -> SearchFieldPlacement {
        SearchFieldPlacement(scrollsAway: displayMode.scrollsAway, isInDrawer: true)
    }
}

/// The arguments of one `searchable`.
final class SearchField {
    let text: Binding<String>
    let prompt: Text
    private let isPresented: Binding<Bool>?
    private let placement: SearchFieldPlacement

    init(text: Binding<String>, isPresented: Binding<Bool>?, placement: SearchFieldPlacement, prompt: Text?) {
        self.text = text
        self.isPresented = isPresented
        self.placement = placement
        self.prompt = prompt ?? Text("Search")
    }

    var isActive: Bool { isPresented?.wrappedValue == true }
    var isInToolbar: Bool { placement.isInToolbar }
    var isInDrawer: Bool { placement.isInDrawer }
    var scrollsAway: Bool { placement.scrollsAway && !isActive }

    func dismiss() {
        text.wrappedValue = ""
        isPresented?.wrappedValue = false
    }
}

@MainActor @preconcurrency public struct DismissSearchAction {
    nonisolated(unsafe) private let field: SearchField?

    nonisolated fileprivate init(field: SearchField?) {
        self.field = field
    }

    public func callAsFunction() { field?.dismiss() }
}

extension EnvironmentValues {
    /// Also how a `searchable` outside a navigation stack reaches its first page.
    var searchField: SearchField? {
        get { self[object: SearchField.self] }
        set { self[object: SearchField.self] = newValue }
    }

    public var isSearching: Bool { searchField?.isActive == true }
    public var dismissSearch: DismissSearchAction { DismissSearchAction(field: searchField) }
}

nonisolated extension View {
    private func searching(_ field: SearchField) -> some View {
        writingEnvironment(field) { $0.searchField = $1 }.contributing(BarSetting.search(field))
            .contributing(field)
    }

    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil
    ) -> some View {
        searching(SearchField(text: text, isPresented: isPresented, placement: placement, prompt: prompt))
    }

    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: LocalizedStringKey
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    @_disfavoredOverload
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: some StringProtocol
    ) -> some View {
        searchable(text: text, isPresented: isPresented, placement: placement, prompt: Text(prompt))
    }

    /// Support: drawn. The search is not presented, so its `suggestions` do not show.
    public func searchable<Suggestions: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder suggestions: () -> Suggestions
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
    }

    /// Support: drawn. The search is not presented, so its `suggestions` do not show.
    public func searchable<Suggestions: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder suggestions: () -> Suggestions
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
    }

    /// Support: drawn. The search is not presented, so its `suggestions` do not show.
    @_disfavoredOverload
    public func searchable<Suggestions: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
        @ViewBuilder suggestions: () -> Suggestions
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt)
    }

    /// Support: reported. It is left out of a search that is presented.
    public func searchSuggestions<Suggestions: View>(@ViewBuilder _ suggestions: () -> Suggestions) -> some View {
        omittedWhileSearching("searchSuggestions")
    }

    /// Support: reported. It is left out of a search that is presented.
    public func searchScopes<Scope: Hashable, Scopes: View>(_ scope: Binding<Scope>, @ViewBuilder scopes: () -> Scopes)
        -> some View
    {
        omittedWhileSearching("searchScopes")
    }

    /// Support: accepted.
    public func searchCompletion(_ completion: String) -> some View { self }

    /// For what shows only during a search, and so is missing from a picture only then.
    private func omittedWhileSearching(_ name: String) -> some View {
        overlayPreferenceValue(Contributions<SearchField>.self) { fields in
            if fields.contains(where: \.value.isActive) {
                Color.clear.reporting(Diagnostic(.unsupported, "\(name) is not drawn")).hiddenFromLayoutTree()
            }
        }
    }
}
