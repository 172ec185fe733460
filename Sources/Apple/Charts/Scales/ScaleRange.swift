/// The positions, colours or other looks that a scale gives its data.
public protocol ScaleRange {
    associatedtype VisualValue

    var _range: _RangeRequest<VisualValue> { get }
}

public protocol PositionScaleRange: ScaleRange where VisualValue == CGFloat {}

/// What a chart was told about a range.
public struct _RangeRequest<Visual> {
    var values: [Visual] = []
    /// Where the values lie from 0 to 1, if they are the stops of a continuous range.
    var locations: [Double]?
    /// What a range as long as the plot leaves free at its ends.
    var padding: (start: CGFloat, end: CGFloat) = (0, 0)

    func map<Other>(_ transform: (Visual) -> Other) -> _RangeRequest<Other> {
        _RangeRequest<Other>(values: values.map(transform), locations: locations, padding: padding)
    }
}

extension ClosedRange: ScaleRange where Bound: BinaryFloatingPoint {
    public var _range: _RangeRequest<Bound> { _RangeRequest(values: [lowerBound, upperBound], locations: [0, 1]) }
}

extension Array: ScaleRange {
    public var _range: _RangeRequest<Element> { _RangeRequest(values: self) }
}

extension ArraySlice: ScaleRange {
    public var _range: _RangeRequest<Element> { _RangeRequest(values: Array(self)) }
}

extension ClosedRange: PositionScaleRange where Bound == CGFloat {}
extension Array: PositionScaleRange where Element == CGFloat {}
extension ArraySlice: PositionScaleRange where Element == CGFloat {}

extension Gradient: ScaleRange {
    public var _range: _RangeRequest<Color> {
        _RangeRequest(values: stops.map(\.color), locations: stops.map { Double($0.location) })
    }
}

extension AnyGradient: ScaleRange {
    public var _range: _RangeRequest<Color> { gradient._range }
}

/// The whole width or height of the plot, less some padding.
public struct PlotDimensionScaleRange: PositionScaleRange {
    public let _range: _RangeRequest<CGFloat>
}

extension PositionScaleRange where Self == PlotDimensionScaleRange {
    public static var plotDimension: PlotDimensionScaleRange { plotDimension(padding: 0) }

    public static func plotDimension(padding: CGFloat) -> PlotDimensionScaleRange {
        plotDimension(startPadding: padding, endPadding: padding)
    }

    public static func plotDimension(startPadding: CGFloat = 0, endPadding: CGFloat = 0) -> PlotDimensionScaleRange {
        PlotDimensionScaleRange(_range: _RangeRequest(padding: (startPadding, endPadding)))
    }
}
