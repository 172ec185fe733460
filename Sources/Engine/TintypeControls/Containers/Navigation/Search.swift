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
    private let isPresented: Binding<Bool>
    private let placement: SearchFieldPlacement
    /// Where it was written, since the bar that shows it lies elsewhere.
    fileprivate let environment: EnvironmentValues

    init(
        text: Binding<String>, isPresented: Binding<Bool>, placement: SearchFieldPlacement, prompt: Text?,
        environment: EnvironmentValues
    ) {
        self.text = text
        self.isPresented = isPresented
        self.placement = placement
        self.prompt = prompt ?? Text("Search")
        self.environment = environment
    }

    var isActive: Bool { isPresented.wrappedValue }
    var isInToolbar: Bool { placement.isInToolbar }
    var isInDrawer: Bool { placement.isInDrawer }
    var scrollsAway: Bool { placement.scrollsAway && !isActive }

    func dismiss() {
        text.wrappedValue = ""
        isPresented.wrappedValue = false
        environment.turns?.keyboard.end()
    }

    fileprivate var entry: TextEntry {
        var entry = TextEntry(text)
        entry.trigger = .search
        entry.onEditingChanged = { [isPresented] in if $0 { isPresented.wrappedValue = true } }
        return entry
    }

    fileprivate func complete(with completion: String) {
        text.wrappedValue = completion
        environment.submission?.run(.search)
        environment.turns?.keyboard.end()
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

    private enum SuggestionsKey: EnvironmentKey {
        static var defaultValue: HeldView? { nil }
    }

    fileprivate var searchSuggestions: HeldView? {
        get { self[SuggestionsKey.self] }
        set { self[SuggestionsKey.self] = newValue }
    }

    public var isSearching: Bool { searchField?.isActive == true }
    public var dismissSearch: DismissSearchAction { DismissSearchAction(field: searchField) }
}

nonisolated extension View {
    public func searchable(
        text: Binding<String>, isPresented: Binding<Bool>? = nil, placement: SearchFieldPlacement = .automatic,
        prompt: Text? = nil
    ) -> some View {
        modifier(Searching(text: text, isPresented: isPresented, placement: placement, prompt: prompt))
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

    public func searchable<Suggestions: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: Text? = nil,
        @ViewBuilder suggestions: () -> Suggestions
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt).environment(
            \.searchSuggestions, HeldView(suggestions()))
    }

    public func searchable<Suggestions: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: LocalizedStringKey,
        @ViewBuilder suggestions: () -> Suggestions
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt).environment(
            \.searchSuggestions, HeldView(suggestions()))
    }

    @_disfavoredOverload
    public func searchable<Suggestions: View>(
        text: Binding<String>, placement: SearchFieldPlacement = .automatic, prompt: some StringProtocol,
        @ViewBuilder suggestions: () -> Suggestions
    ) -> some View {
        searchable(text: text, placement: placement, prompt: prompt).environment(
            \.searchSuggestions, HeldView(suggestions()))
    }

    public func searchSuggestions<Suggestions: View>(@ViewBuilder _ suggestions: () -> Suggestions) -> some View {
        let rows = HeldView(suggestions())
        // Outside `searchable`, the page shows them. Inside it, they cover this view.
        return environment(\.searchSuggestions, rows).overlayPreferenceValue(Contributions<SearchField>.self) {
            fields in
            if fields.isEmpty { EnvironmentReader { SuggestionList(field: $0.searchField, rows: rows) } }
        }
    }

    /// Support: reported. It is left out of a search that is presented.
    public func searchScopes<Scope: Hashable, Scopes: View>(_ scope: Binding<Scope>, @ViewBuilder scopes: () -> Scopes)
        -> some View
    {
        overlayPreferenceValue(Contributions<SearchField>.self) { fields in
            if fields.contains(where: \.value.isActive) {
                Color.clear.reporting(Diagnostic(.unsupported, "searchScopes is not drawn")).hiddenFromLayoutTree()
            }
        }
    }

    public func searchCompletion(_ completion: String) -> some View { Completion(label: self, completion: completion) }
}

nonisolated private struct Searching: ViewModifier {
    private var environment: Environment<EnvironmentValues> = Environment(\.self)
    private var ownPresence: State<Bool> = State(wrappedValue: false)
    private let makeField: (Binding<Bool>, EnvironmentValues) -> SearchField

    init(text: Binding<String>, isPresented: Binding<Bool>?, placement: SearchFieldPlacement, prompt: Text?) {
        makeField = {
            SearchField(
                text: text, isPresented: isPresented ?? $0, placement: placement, prompt: prompt, environment: $1)
        }
    }

    func body(content: Content) -> some View {
        let field: SearchField = makeField(ownPresence.projectedValue, environment.wrappedValue)
        return content.writingEnvironment(field) { ($0.searchField, $0.searchSuggestions) = ($1, nil) }
            .contributing(BarSetting.search(field)).contributing(field)
    }
}

nonisolated private struct Completion<Label: View>: View {
    private var field: Environment<SearchField?> = Environment(\.searchField)
    private let label: Label
    private let completion: String

    init(label: Label, completion: String) {
        self.label = label
        self.completion = completion
    }

    @MainActor var body: some View {
        label.defaultForeground(.tint).fillingRow { field.wrappedValue?.complete(with: completion) }.spokenAsButton()
    }
}

/// The suggestions of a search that is presented, if there are any, in place of the page's content.
nonisolated private struct SuggestionList: View {
    let field: SearchField?
    let rows: HeldView?

    @MainActor var body: some View {
        if let field, field.isActive, let rows {
            SubviewReader(rows) { views in
                if !views.isEmpty { List { rows }.listStyle(.plain).accessibilityAddTraits(.isModal) }
            }
            .environment(\.searchField, field)
        }
    }
}

extension View {
    /// Makes this view the place where a search's text is typed.
    func actingAsSearchField(_ field: SearchField) -> some View {
        Editable(field.entry) { spokenAsField(text: $0, placeholder: field.prompt, title: nil, traits: [.searchField]) }
            .writingEnvironment(field) {
                ($0.submission, $0.focusLinks) = ($1.environment.submission, $1.environment.focusLinks)
            }
    }

    /// Covers a page's content with the suggestions of its search.
    func suggesting(for field: SearchField?) -> some View {
        overlay {
            if let field {
                SuggestionList(field: field, rows: field.environment.searchSuggestions)
            }
        }
        .spokenTogether()
    }
}
