/// Tabs with values of one type. They are views that carry their labels and tags.
@MainActor @preconcurrency public protocol TabContent<TabValue>: View {
    associatedtype TabValue: Hashable
}

/// What a `TabContentBuilder` or a tab's modifier makes.
public struct _Tabs<TabValue: Hashable>: TabContent {
    public let body: AnyView

    init(_ tabs: some View) {
        body = AnyView(tabs)
    }
}

@MainActor @preconcurrency @resultBuilder public struct TabContentBuilder<TabValue: Hashable> {
    public static func buildExpression(_ content: some TabContent<TabValue>) -> _Tabs<TabValue> { _Tabs(content) }

    public static func buildExpression<Data, ID, Content: View>(_ content: ForEach<Data, ID, Content>) -> _Tabs<
        TabValue
    > {
        _Tabs(content)
    }

    public static func buildPartialBlock(first: _Tabs<TabValue>) -> _Tabs<TabValue> { first }

    public static func buildPartialBlock(accumulated: _Tabs<TabValue>, next: _Tabs<TabValue>) -> _Tabs<TabValue> {
        _Tabs(TupleView((accumulated, next)))
    }

    public static func buildOptional(_ content: _Tabs<TabValue>?) -> _Tabs<TabValue> { _Tabs(content) }

    public static func buildEither(first: _Tabs<TabValue>) -> _Tabs<TabValue> { _Tabs(first.id(true)) }

    public static func buildEither(second: _Tabs<TabValue>) -> _Tabs<TabValue> { _Tabs(second.id(false)) }

    public static func buildLimitedAvailability(_ content: _Tabs<TabValue>) -> _Tabs<TabValue> { content }
}

extension TabContent {
    public func badge(_ label: Text?) -> _Tabs<TabValue> { _Tabs(rowSetting(.badge(label))) }

    public func badge(_ count: Int) -> _Tabs<TabValue> { badge(count == 0 ? nil : Text("\(count)")) }

    public func badge(_ key: LocalizedStringKey) -> _Tabs<TabValue> { badge(Text(key)) }

    @_disfavoredOverload
    public func badge(_ label: some StringProtocol) -> _Tabs<TabValue> { badge(Text(label)) }

    public func hidden(_ hidden: Bool) -> _Tabs<TabValue> { _Tabs(hidden ? nil : self) }

    /// Support: accepted.
    public func customizationID(_ id: String) -> Self { self }
}

/// Support: partial. On iOS 18 such a tab is right only at the end of an iPhone's bar.
public struct TabRole: Hashable, Sendable {
    private let name: String

    public static let search: TabRole = TabRole(name: "search")
    /// It stands apart from the others, as a search tab does.
    public static let prominent: TabRole = TabRole(name: "prominent")
}

enum TabRoleTrait: TraitKey {
    typealias Value = TabRole?
}

/// The label of a tab that was given a title and an image, or only a role.
public struct DefaultTabLabel: View {
    fileprivate let title: Text?
    fileprivate let image: Image?

    public var body: some View { Label(title: { title }, icon: { image }) }
}

extension DefaultTabLabel {
    fileprivate init(role: TabRole?) {
        self.init(
            title: role.map { _ in Text("Search") }, image: role.map { _ in Image(systemName: "magnifyingglass") })
    }
}

/// One tab: its content, its label and the value that selects it.
public struct Tab<Value: Hashable, Content: View, Label: View>: TabContent {
    public typealias TabValue = Value

    private let role: TabRole?
    private let value: Value?
    private let content: Content
    private let label: Label

    public var body: some View {
        content.environment(\.tabSettings.isInSearchTab, role == .search).asSingleView().tabItem { label }
            .trait(TabRoleTrait.self, role).trait(
                TagTrait.self, value.map { AnyHashable($0) } ?? AnyHashable(Untagged()))
    }

    private struct Untagged: Hashable {}
}

/// Tabs under a heading, which only a sidebar would show.
/// Support: drawn. Only a sidebar would show its `title` or `titleKey`.
public struct TabSection<TabValue: Hashable>: TabContent {
    public let body: _Tabs<TabValue>

    public init(@TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>) {
        body = content()
    }

    public init(_ titleKey: LocalizedStringKey, @TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>) {
        self.init(content: content)
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @TabContentBuilder<TabValue> content: () -> _Tabs<TabValue>) {
        self.init(content: content)
    }
}

extension Tab {
    public init(
        value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label
    ) {
        self.init(role: role, value: value, content: content(), label: label())
    }

    public init(value: Value, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Label == DefaultTabLabel {
        self.init(role: role, value: value, content: content(), label: DefaultTabLabel(role: role))
    }

    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: value, content: content(),
            label: DefaultTabLabel(title: Text(titleKey), image: Image(systemName: systemImage)))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: value, content: content(),
            label: DefaultTabLabel(title: Text(title), image: Image(systemName: systemImage)))
    }

    public init(
        _ titleKey: LocalizedStringKey, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: value, content: content(),
            label: DefaultTabLabel(title: Text(titleKey), image: Image(image)))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, image: String, value: Value, role: TabRole? = nil,
        @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: value, content: content(),
            label: DefaultTabLabel(title: Text(title), image: Image(image)))
    }
}

extension Tab where Value == Never {
    public init(role: TabRole? = nil, @ViewBuilder content: () -> Content, @ViewBuilder label: () -> Label) {
        self.init(role: role, value: nil, content: content(), label: label())
    }

    public init(role: TabRole? = nil, @ViewBuilder content: () -> Content) where Label == DefaultTabLabel {
        self.init(role: role, value: nil, content: content(), label: DefaultTabLabel(role: role))
    }

    public init(
        _ titleKey: LocalizedStringKey, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: nil, content: content(),
            label: DefaultTabLabel(title: Text(titleKey), image: Image(systemName: systemImage)))
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, systemImage: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: nil, content: content(),
            label: DefaultTabLabel(title: Text(title), image: Image(systemName: systemImage)))
    }

    public init(
        _ titleKey: LocalizedStringKey, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content
    ) where Label == DefaultTabLabel {
        self.init(
            role: role, value: nil, content: content(),
            label: DefaultTabLabel(title: Text(titleKey), image: Image(image)))
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: String, role: TabRole? = nil, @ViewBuilder content: () -> Content)
    where Label == DefaultTabLabel {
        self.init(
            role: role, value: nil, content: content(), label: DefaultTabLabel(title: Text(title), image: Image(image)))
    }
}
