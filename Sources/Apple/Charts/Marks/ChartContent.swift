/// Marks, or something that is made of them.
@MainActor @preconcurrency public protocol ChartContent {
    associatedtype Body: ChartContent

    @ChartContentBuilder @MainActor @preconcurrency var body: Body { get }

    /// The chart's way in. Content made of other content takes the default.
    @MainActor @preconcurrency func _collect(into collector: _MarkCollector)
}

extension ChartContent {
    public func _collect(into collector: _MarkCollector) {
        collector.connected(self).body._collect(into: collector)
    }
}

/// Content that adds its marks itself, and whose body is never read.
nonisolated public protocol _PrimitiveChartContent: ChartContent where Body == Never {}

extension _PrimitiveChartContent {
    public var body: Never { fatalError("\(Self.self) is drawn by its chart and has no body") }
}

extension Never: ChartContent {}

/// Builds chart content from the statements of a closure.
///
/// Blocks and branches are erased at once, which keeps a long body quick to type-check.
@resultBuilder public struct ChartContentBuilder {
    public static func buildExpression<Content: ChartContent>(_ content: Content) -> Content { content }

    public static func buildBlock() -> AnyChartContent { AnyChartContent(parts: []) }

    public static func buildBlock<Content: ChartContent>(_ content: Content) -> Content { content }

    public static func buildBlock(_ first: any ChartContent, _ second: any ChartContent, _ rest: any ChartContent...)
        -> AnyChartContent
    {
        AnyChartContent(parts: [first, second] + rest)
    }

    public static func buildIf<Content: ChartContent>(_ content: Content?) -> Content? { content }

    public static func buildEither(first: some ChartContent) -> AnyChartContent {
        AnyChartContent(parts: [first, nil])
    }

    public static func buildEither(second: some ChartContent) -> AnyChartContent {
        AnyChartContent(parts: [nil, second])
    }

    public static func buildLimitedAvailability(_ content: some ChartContent) -> AnyChartContent {
        AnyChartContent(content)
    }
}

/// Chart content of any type.
nonisolated public struct AnyChartContent: _PrimitiveChartContent {
    /// A part's place is its identity, so the branch that was not taken keeps one.
    private let parts: [(any ChartContent)?]

    init(parts: [(any ChartContent)?]) {
        self.parts = parts
    }

    public init(_ content: any ChartContent) {
        parts = [content]
    }

    public init(erasing content: some ChartContent) {
        self.init(content)
    }

    @MainActor public func _collect(into collector: _MarkCollector) {
        for (index, part) in parts.enumerated() { collector.identifying(index) { part?._collect(into: collector) } }
    }
}

/// Marks that take modifiers together.
nonisolated public struct Plot<Content: ChartContent>: ChartContent {
    public let body: Content

    public init(@ChartContentBuilder content: () -> Content) {
        body = content()
    }
}

extension Optional: ChartContent where Wrapped: ChartContent {
    public var body: Never { fatalError("Optional chart content has no body") }

    public func _collect(into collector: _MarkCollector) {
        self?._collect(into: collector)
    }
}

extension ForEach: ChartContent where Content: ChartContent {
    public var body: Never { fatalError("A ForEach of marks has no body") }

    public func _collect(into collector: _MarkCollector) {
        for element in data { collector.identifying(identify(element)) { content(element)._collect(into: collector) } }
    }
}

nonisolated extension ForEach where Content: ChartContent {
    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, @ChartContentBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data: data, content: content) { $0[keyPath: id] }
    }

    public init(_ data: Data, @ChartContentBuilder content: @escaping (Data.Element) -> Content)
    where Data.Element: Identifiable, ID == Data.Element.ID {
        self.init(data: data, content: content) { $0.id }
    }
}
