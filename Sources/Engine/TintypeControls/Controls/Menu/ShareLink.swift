/// A button that opens the share sheet.
/// Support: drawn. Only the share sheet would show the `item`, `items`, `subject`, `message` and `preview`.
public struct ShareLink<Label: View>: View, NamedInLayoutTree {
    private let label: Label

    public init<Item>(
        item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil,
        @ViewBuilder label: () -> Label
    ) {
        self.label = label()
    }

    public init<Items: RandomAccessCollection>(
        items: Items, subject: Text? = nil, message: Text? = nil, preview: ((Items.Element) -> SharePreview)? = nil,
        @ViewBuilder label: () -> Label
    ) {
        self.label = label()
    }

    @MainActor public var body: some View { OpeningButton(label: ControlPart(label), opens: "the share sheet") }
}

extension ShareLink where Label == DefaultShareLinkLabel {
    public init<Item>(item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil) {
        label = DefaultShareLinkLabel()
    }

    public init<Items: RandomAccessCollection>(
        items: Items, subject: Text? = nil, message: Text? = nil, preview: ((Items.Element) -> SharePreview)? = nil
    ) {
        label = DefaultShareLinkLabel()
    }

    public init<Item>(
        _ title: Text, item: Item, subject: Text? = nil, message: Text? = nil, preview: SharePreview? = nil
    ) {
        label = DefaultShareLinkLabel(title: title)
    }

    public init<Item>(
        _ titleKey: LocalizedStringKey, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview? = nil
    ) {
        label = DefaultShareLinkLabel(title: Text(titleKey))
    }

    @_disfavoredOverload
    public init<Item>(
        _ title: some StringProtocol, item: Item, subject: Text? = nil, message: Text? = nil,
        preview: SharePreview? = nil
    ) {
        label = DefaultShareLinkLabel(title: Text(title))
    }

    public init<Items: RandomAccessCollection>(
        _ titleKey: LocalizedStringKey, items: Items, subject: Text? = nil, message: Text? = nil,
        preview: ((Items.Element) -> SharePreview)? = nil
    ) {
        label = DefaultShareLinkLabel(title: Text(titleKey))
    }

    @_disfavoredOverload
    public init<Items: RandomAccessCollection>(
        _ title: some StringProtocol, items: Items, subject: Text? = nil, message: Text? = nil,
        preview: ((Items.Element) -> SharePreview)? = nil
    ) {
        label = DefaultShareLinkLabel(title: Text(title))
    }
}

nonisolated public struct DefaultShareLinkLabel: View {
    fileprivate var title: Text = Text("Share…")

    public var body: some View { Label(title: { title }, icon: { Image(systemName: "square.and.arrow.up") }) }
}

/// What the share sheet would show of an item.
/// Support: accepted.
public struct SharePreview {
    public init(_ titleKey: LocalizedStringKey, image: Any? = nil, icon: Any? = nil) {}

    @_disfavoredOverload
    public init(_ title: some StringProtocol, image: Any? = nil, icon: Any? = nil) {}

    public init(_ title: Text, image: Any? = nil, icon: Any? = nil) {}
}
