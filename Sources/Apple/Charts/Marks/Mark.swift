/// One mark of any kind, in data and not yet in points.
struct Mark {
    enum Kind {
        case bar, rectangle, rule, point, line, area, sector

        /// Whether it has a width of its own, where others lie on the middle of their band.
        var fillsBands: Bool { self == .bar || self == .rectangle }
        var hasBaseline: Bool { self == .bar || self == .area }
        /// Whether the marks of a series are joined into one figure.
        var isJoined: Bool { self == .line || self == .area }
    }

    /// Where a mark lies on one axis.
    enum Extent {
        case value(Coordinate)
        case range(Coordinate, Coordinate)
        /// In points. Nil is the middle of the plot.
        case point(CGFloat?)
        /// In points. Nil is the plot's edge.
        case points(CGFloat?, CGFloat?)

        static func at(_ value: PlottableValue<some Plottable>) -> Extent { .value(value.coordinate) }

        static func between<Value>(_ start: PlottableValue<Value>, _ end: PlottableValue<Value>) -> Extent {
            .range(start.coordinate, end.coordinate)
        }

        var coordinate: Coordinate? { if case .value(let coordinate) = self { coordinate } else { nil } }

        var data: [Datum] {
            switch self {
            case .value(let coordinate): coordinate.data
            case .range(let start, let end): start.data + end.data
            case .point, .points: []
            }
        }

        func resolved(in calendar: Calendar) -> Extent {
            switch self {
            case .value(let coordinate): .value(coordinate.resolved(in: calendar))
            case .range(let start, let end): .range(start.resolved(in: calendar), end.resolved(in: calendar))
            case .point, .points: self
            }
        }
    }

    struct Sector {
        /// A share of the whole until it is stacked, and then the two ends of that share.
        var angle: Coordinate
        let innerRadius: MarkDimension
        let outerRadius: MarkDimension
        let inset: CGFloat
    }

    /// The lines or areas that are joined, and the same for each of them.
    struct SeriesKey: Hashable {
        fileprivate let kind: Kind
        fileprivate let scope: Int
        fileprivate let data: [Datum?]
    }

    let kind: Kind
    var extents: PerAxis<Extent>
    let dimensions: PerAxis<MarkDimension>
    let series: Datum?
    let stacking: MarkStackingMethod
    var sector: Sector?

    var id: Int = 0
    var style: MarkStyle = MarkStyle()
    /// The axis along which it grows from zero or spans a range, if there is one.
    var valueAxis: Axis?
    /// The ends of that axis that are neither on the baseline nor inside a stack.
    var freeEnds: (start: Bool, end: Bool) = (true, true)
    /// A value that is missing, where a line or an area breaks.
    var isGap: Bool = false

    init(
        _ kind: Kind, x: Extent, y: Extent, width: MarkDimension = .automatic, height: MarkDimension = .automatic,
        series: Datum? = nil, stacking: MarkStackingMethod = .unstacked
    ) {
        (self.kind, self.series, self.stacking) = (kind, series, stacking)
        (extents, dimensions) = (PerAxis(x: x, y: y), PerAxis(x: width, y: height))
        let axes: [Axis] = [.vertical, .horizontal]
        valueAxis =
            axes.first { if case .range = extents[$0] { true } else { false } }
            ?? axes.first { extents[$0].coordinate?.quantity != nil }
    }

    var seriesKey: SeriesKey {
        let encodings: [Datum?] = [style.foreground.datum, style.symbol.datum, style.lineStyle.datum]
        return SeriesKey(kind: kind, scope: style.seriesScope, data: series.map { [$0] } ?? encodings)
    }

    /// The axis whose bands `position(by:)` shares out.
    var groupingAxis: Axis? { style.grouping.map { $0.axis ?? valueAxis?.cross ?? .horizontal } }
}

/// The width or height of a mark.
public struct MarkDimension: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    private enum Rule: Hashable {
        case automatic
        case fixed(CGFloat)
        case ratio(CGFloat)
        case inset(CGFloat)
    }

    private let rule: Rule

    private init(rule: Rule) {
        self.rule = rule
    }

    public init(floatLiteral value: Double) {
        rule = .fixed(value)
    }

    public init(integerLiteral value: Int) {
        rule = .fixed(CGFloat(value))
    }

    public static var automatic: MarkDimension { MarkDimension(rule: .automatic) }

    public static func fixed(_ value: CGFloat) -> MarkDimension { MarkDimension(rule: .fixed(value)) }
    public static func ratio(_ value: CGFloat) -> MarkDimension { MarkDimension(rule: .ratio(value)) }
    public static func inset(_ value: CGFloat) -> MarkDimension { MarkDimension(rule: .inset(value)) }

    /// Nil for the automatic one. An inset comes off each of the `sides`, of which a radius has one.
    func length(in room: CGFloat, sides: CGFloat = 2) -> CGFloat? {
        switch rule {
        case .automatic: nil
        case .fixed(let length): length
        case .ratio(let ratio): room * ratio
        case .inset(let inset): room - sides * inset
        }
    }
}

/// How bars or areas at one position are piled up.
public struct MarkStackingMethod: Hashable, Sendable, CustomStringConvertible {
    public let description: String

    public static let standard: MarkStackingMethod = MarkStackingMethod(description: "standard")
    public static let normalized: MarkStackingMethod = MarkStackingMethod(description: "normalized")
    public static let center: MarkStackingMethod = MarkStackingMethod(description: "center")
    public static let unstacked: MarkStackingMethod = MarkStackingMethod(description: "unstacked")
}
