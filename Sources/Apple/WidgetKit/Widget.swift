import TintypeViews

@MainActor @preconcurrency public protocol Widget {
    associatedtype Body: WidgetConfiguration

    var body: Body { get }

    init()
}

@MainActor @preconcurrency public protocol WidgetConfiguration {
    var _widget: _WidgetContent { get }
}

/// What a preview needs of a configuration.
public struct _WidgetContent: WidgetConfiguration {
    fileprivate let view: @MainActor (any TimelineEntry) -> AnyView?
    fileprivate var hasMargins: Bool = true

    public var _widget: _WidgetContent { self }
}

extension _WidgetContent {
    init<Entry: TimelineEntry>(_ content: @escaping (Entry) -> some View) {
        self.init(view: { ($0 as? Entry).map { AnyView(content($0)) } })
    }
}

/// Support: drawn. A preview brings its own timeline, so `kind` and `provider` are unused.
public struct StaticConfiguration<Content: View>: WidgetConfiguration {
    public let _widget: _WidgetContent

    public init<Provider: TimelineProvider>(
        kind: String, provider: Provider, @ViewBuilder content: @escaping (Provider.Entry) -> Content
    ) {
        _widget = _WidgetContent(content)
    }
}

/// Support: accepted.
extension WidgetConfiguration {
    @_disfavoredOverload public func configurationDisplayName(_ text: LocalizedStringKey) -> some WidgetConfiguration {
        self
    }
    public func configurationDisplayName(_ text: Text) -> some WidgetConfiguration { self }
    public func configurationDisplayName(_ text: String) -> some WidgetConfiguration { self }
    @_disfavoredOverload public func configurationDisplayName(_ text: LocalizedStringResource)
        -> some WidgetConfiguration
    { self }
    @_disfavoredOverload public func description(_ text: LocalizedStringKey) -> some WidgetConfiguration { self }
    public func description(_ text: Text) -> some WidgetConfiguration { self }
    public func description(_ text: String) -> some WidgetConfiguration { self }
    @_disfavoredOverload public func description(_ text: LocalizedStringResource) -> some WidgetConfiguration { self }
    public func promptsForUserConfiguration() -> some WidgetConfiguration { self }
    public func supportedFamilies(_ families: [WidgetFamily]) -> some WidgetConfiguration { self }
    public func containerBackgroundRemovable(_ isRemovable: Bool = true) -> some WidgetConfiguration { self }

    /// Support: drawn.
    public func contentMarginsDisabled() -> some WidgetConfiguration {
        _WidgetContent(view: _widget.view, hasMargins: false)
    }
}

@resultBuilder public enum PreviewTimelineBuilder {
    public typealias Entries = [any TimelineEntry]

    public static func buildExpression(_ entry: some TimelineEntry) -> Entries { [entry] }
    public static func buildBlock(_ parts: Entries...) -> Entries { parts.flatMap { $0 } }
    public static func buildArray(_ parts: [Entries]) -> Entries { parts.flatMap { $0 } }
}

/// Declares a preview of a widget.
@freestanding(declaration)
public macro Preview<Content: Widget>(
    _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> Content,
    @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
) = #externalMacro(module: "TintypeMacros", type: "PreviewMacro")

extension Preview {
    /// Shows the first entry of the timeline, as Xcode does at first.
    public init(
        _ name: String? = nil, as family: WidgetFamily, widget: @escaping @MainActor () -> some Widget,
        @PreviewTimelineBuilder timeline: @escaping @MainActor () -> [any TimelineEntry]
    ) {
        self.init(name, traits: .fixedLayout(width: family.size.width, height: family.size.height)) {
            let content: _WidgetContent = widget().body._widget
            guard let view = timeline().first.flatMap(content.view) else {
                fatalError("the preview's timeline has no entry of the type that the widget shows")
            }
            return view.shown(as: family, hasMargins: content.hasMargins)
        }
    }
}
