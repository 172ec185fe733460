/// The sets of marks along one axis of a chart.
public protocol AxisContent {
    var _erased: AnyAxisContent { get }
}

/// The grid lines, ticks and labels for one value of an axis.
public protocol AxisMark {
    var _erasedMark: AnyAxisMark { get }
}

/// Axis content of any type.
public struct AnyAxisContent: AxisContent {
    let sets: [AxisSet]

    init(sets: [AxisSet]) {
        self.sets = sets
    }

    public init(_ content: any AxisContent) {
        self = content._erased
    }

    public init(erasing content: some AxisContent) {
        self.init(content)
    }

    public var _erased: AnyAxisContent { self }
}

/// An axis mark of any type.
public struct AnyAxisMark: AxisMark {
    let parts: [AxisPart]

    init(parts: [AxisPart]) {
        self.parts = parts
    }

    public init(_ content: any AxisMark) {
        self = content._erasedMark
    }

    public init(erasing content: some AxisMark) {
        self.init(content)
    }

    public var _erasedMark: AnyAxisMark { self }
}

extension Never: AxisContent, AxisMark {
    public var _erased: AnyAxisContent { AnyAxisContent(sets: []) }
    public var _erasedMark: AnyAxisMark { AnyAxisMark(parts: []) }
}

extension Optional: AxisContent where Wrapped: AxisContent {
    public var _erased: AnyAxisContent { self?._erased ?? AnyAxisContent(sets: []) }
}

extension Optional: AxisMark where Wrapped: AxisMark {
    public var _erasedMark: AnyAxisMark { self?._erasedMark ?? AnyAxisMark(parts: []) }
}

@resultBuilder public struct AxisContentBuilder {
    public static func buildExpression(_ content: some AxisContent) -> AnyAxisContent { content._erased }

    public static func buildBlock(_ content: AnyAxisContent...) -> AnyAxisContent {
        AnyAxisContent(sets: content.flatMap(\.sets))
    }

    public static func buildIf(_ content: AnyAxisContent?) -> AnyAxisContent { content._erased }
    public static func buildEither(first: AnyAxisContent) -> AnyAxisContent { first }
    public static func buildEither(second: AnyAxisContent) -> AnyAxisContent { second }
}

@resultBuilder public struct AxisMarkBuilder {
    public static func buildExpression(_ content: some AxisMark) -> AnyAxisMark { content._erasedMark }
    public static func buildBlock(_ content: AnyAxisMark...) -> AnyAxisMark {
        AnyAxisMark(parts: content.flatMap(\.parts))
    }
    public static func buildIf(_ content: AnyAxisMark?) -> AnyAxisMark { content._erasedMark }
    public static func buildEither(first: AnyAxisMark) -> AnyAxisMark { first }
    public static func buildEither(second: AnyAxisMark) -> AnyAxisMark { second }
}

extension AxisContent {
    public func compositingLayer() -> some AxisContent { compositingLayer { $0 } }

    public func compositingLayer(@ViewBuilder style: (PlaceholderContentView<Self>) -> some View) -> some AxisContent {
        let restyle: (AnyView) -> AnyView = LayerContent.restyling(with: style)
        return AnyAxisContent(
            sets: _erased.sets.map { inner in
                var set: AxisSet = inner
                set.restyle = { restyle(inner.restyle($0)) }
                return set
            })
    }
}

extension AxisMark {
    public func foregroundStyle(_ style: some ShapeStyle) -> some AxisMark {
        editingParts { $0.style = $0.style ?? AnyShapeStyle(style) }
    }

    public func font(_ font: Font?) -> some AxisMark { editingParts { $0.font = $0.font ?? font } }

    public func offset(_ offset: CGSize) -> some AxisMark { self.offset(x: offset.width, y: offset.height) }

    public func offset(x: CGFloat = 0, y: CGFloat = 0) -> some AxisMark {
        editingParts { $0.offset = CGSize(width: $0.offset.width + x, height: $0.offset.height + y) }
    }

    private func editingParts(_ edit: (inout AxisPart) -> Void) -> AnyAxisMark {
        var parts: [AxisPart] = _erasedMark.parts
        for index in parts.indices { edit(&parts[index]) }
        return AnyAxisMark(parts: parts)
    }
}
