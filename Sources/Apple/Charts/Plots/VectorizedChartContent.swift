/// Marks of one kind for a whole collection, whose modifiers can read each element.
public protocol VectorizedChartContent<DataElement>: ChartContent {
    associatedtype DataElement

    nonisolated var _rows: _PlotRows<DataElement> { get }
}

/// The elements of a plot, and how each becomes a mark.
nonisolated public struct _PlotRows<Element>: VectorizedChartContent, _PrimitiveChartContent {
    private let elements: [Element]
    private let makeMark: (Element) -> Mark
    /// Outermost first.
    private var edits: [(inout MarkStyle, Element) -> Void] = []

    init(_ data: some Collection<Element>, makeMark: @escaping (Element) -> Mark) {
        (elements, self.makeMark) = (Array(data), makeMark)
    }

    public var _rows: _PlotRows<Element> { self }

    fileprivate func styled(_ edit: @escaping (inout MarkStyle, Element) -> Void) -> _PlotRows {
        var rows: _PlotRows = self
        rows.edits.insert(edit, at: 0)
        return rows
    }

    @MainActor public func _collect(into collector: _MarkCollector) {
        let scope: Int = collector.makeID()
        for element in elements {
            let edit: (inout MarkStyle) -> Void = { style in
                style.seriesScope = scope
                for edit in edits { edit(&style, element) }
            }
            collector.styling(edit) { collector.add(makeMark(element)) }
        }
    }
}

nonisolated extension VectorizedChartContent {
    public func foregroundStyle(_ keyPath: KeyPath<DataElement, some ShapeStyle>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.foreground.fixed = AnyShapeStyle($1[keyPath: keyPath]) }
    }

    public func foregroundStyle(by value: PlottableProjection<DataElement, some Plottable>)
        -> some VectorizedChartContent<DataElement>
    {
        _rows.styled { $0.foreground.encode(value.value($1)) }
    }

    public func opacity(_ keyPath: KeyPath<DataElement, CGFloat>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { $0.opacity *= Double($1[keyPath: keyPath]) }
    }

    public func position(
        by value: PlottableProjection<DataElement, some Plottable>, axis: Axis? = nil, span: MarkDimension = .automatic
    ) -> some VectorizedChartContent<DataElement> {
        _rows.styled {
            $0.grouping = MarkStyle.Grouping(datum: value.value($1).coordinate.start, axis: axis, span: span)
        }
    }

    public func lineStyle(_ style: KeyPath<DataElement, StrokeStyle>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { $0.lineStyle.fixed = $1[keyPath: style] }
    }

    public func lineStyle(by value: PlottableProjection<DataElement, some Plottable>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.lineStyle.encode(value.value($1)) }
    }

    public func symbol(by value: PlottableProjection<DataElement, some Plottable>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.encodeSymbol(value.value($1)) }
    }

    public func symbolSize(_ area: KeyPath<DataElement, CGFloat>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { ($0.symbolArea.fixed, $0.symbolSize) = ($1[keyPath: area], nil) }
    }

    public func symbolSize(_ size: KeyPath<DataElement, CGSize>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { $0.symbolSize = $1[keyPath: size] }
    }

    public func symbolSize(by value: PlottableProjection<DataElement, some Plottable>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.encodeSymbolSize(value.value($1)) }
    }

    public func accessibilityLabel(_ label: KeyPath<DataElement, Text>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { $0.accessibility.label = $1[keyPath: label] }
    }

    public func accessibilityLabel(_ label: KeyPath<DataElement, LocalizedStringKey>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.accessibility.label = Text($1[keyPath: label]) }
    }

    public func accessibilityLabel(_ label: KeyPath<DataElement, some StringProtocol>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.accessibility.label = Text($1[keyPath: label]) }
    }

    public func accessibilityValue(_ value: KeyPath<DataElement, Text>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { $0.accessibility.value = $1[keyPath: value] }
    }

    public func accessibilityValue(_ value: KeyPath<DataElement, LocalizedStringKey>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.accessibility.value = Text($1[keyPath: value]) }
    }

    public func accessibilityValue(_ value: KeyPath<DataElement, some StringProtocol>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.accessibility.value = Text($1[keyPath: value]) }
    }

    public func accessibilityIdentifier(_ identifier: KeyPath<DataElement, String>) -> some VectorizedChartContent<
        DataElement
    > {
        _rows.styled { $0.accessibility.identifier = $1[keyPath: identifier] }
    }

    public func accessibilityHidden(_ hidden: KeyPath<DataElement, Bool>) -> some VectorizedChartContent<DataElement> {
        _rows.styled { $0.accessibility.isHidden = $1[keyPath: hidden] }
    }
}

/// The width or height of each mark of a plot.
public struct MarkDimensions<DataElement>: ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    let value: (DataElement) -> MarkDimension

    private init(value: @escaping (DataElement) -> MarkDimension) {
        self.value = value
    }

    public init(floatLiteral value: Double) {
        self = .fixed(CGFloat(value))
    }

    public init(integerLiteral value: Int) {
        self = .fixed(CGFloat(value))
    }

    public static var automatic: Self { Self { _ in .automatic } }

    public static func fixed(_ value: CGFloat) -> Self { Self { _ in .fixed(value) } }
    public static func ratio(_ value: CGFloat) -> Self { Self { _ in .ratio(value) } }
    public static func inset(_ value: CGFloat) -> Self { Self { _ in .inset(value) } }

    public static func fixed(_ keyPath: KeyPath<DataElement, CGFloat>) -> Self { Self { .fixed($0[keyPath: keyPath]) } }
    public static func ratio(_ keyPath: KeyPath<DataElement, CGFloat>) -> Self { Self { .ratio($0[keyPath: keyPath]) } }
    public static func inset(_ keyPath: KeyPath<DataElement, CGFloat>) -> Self { Self { .inset($0[keyPath: keyPath]) } }
}
