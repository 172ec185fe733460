// Support in this file: accepted. It only shapes a `Chart3D`.

/// Support: reported. It is drawn as a labelled box.
nonisolated public struct Chart3D<Content: Chart3DContent>: View, NamedInLayoutTree {
    public init(@Chart3DContentBuilder content: () -> Content) {}

    public init<Data, Row>(_ data: Data, @Chart3DContentBuilder content: @escaping (Data.Element) -> Row)
    where Content == ForEach<Data, Data.Element.ID, Row>, Data.Element: Identifiable {}

    public init<Data, ID, Row>(
        _ data: Data, id: KeyPath<Data.Element, ID>, @Chart3DContentBuilder content: @escaping (Data.Element) -> Row
    ) where Content == ForEach<Data, ID, Row> {}

    @MainActor public var body: some View { Placeholder(for: "Chart3D", kind: "a chart in three dimensions") }
}

/// One protocol serves both kinds of chart, so that a `ForEach` has no third builder to be type-checked against.
public typealias Chart3DContent = ChartContent
public typealias Chart3DContentBuilder = ChartContentBuilder

nonisolated public struct SurfacePlot: Chart3DContent {
    public init(x: Text, y: Text, z: Text, function: @escaping @Sendable (Double, Double) -> Double) {}

    public init(
        x: some StringProtocol, y: some StringProtocol, z: some StringProtocol,
        function: @escaping @Sendable (Double, Double) -> Double
    ) {}

    public var body: some ChartContent { AnyChartContent(parts: []) }
}

nonisolated extension PointMark {
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, z: PlottableValue<some Plottable>)
    {
        self.init(x: x, y: y)
    }
}

nonisolated extension RuleMark {
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, z: PlottableValue<some Plottable>)
    {
        self.init(x: x)
    }
}

nonisolated extension RectangleMark {
    public init(x: PlottableValue<some Plottable>, y: PlottableValue<some Plottable>, z: PlottableValue<some Plottable>)
    {
        self.init(x: x, y: y)
    }
}

public struct Chart3DPose: Hashable, Sendable {
    public var azimuth: Angle
    public var inclination: Angle

    public static let `default`: Chart3DPose = Chart3DPose(azimuth: .degrees(20), inclination: .degrees(15))
    public static let front: Chart3DPose = Chart3DPose(azimuth: .zero, inclination: .zero)
    public static let back: Chart3DPose = Chart3DPose(azimuth: .degrees(180), inclination: .zero)
    public static let left: Chart3DPose = Chart3DPose(azimuth: .degrees(-90), inclination: .zero)
    public static let right: Chart3DPose = Chart3DPose(azimuth: .degrees(90), inclination: .zero)
    public static let top: Chart3DPose = Chart3DPose(azimuth: .zero, inclination: .degrees(90))
    public static let bottom: Chart3DPose = Chart3DPose(azimuth: .zero, inclination: .degrees(-90))

    public init(azimuth: Angle, inclination: Angle) {
        (self.azimuth, self.inclination) = (azimuth, inclination)
    }
}

public enum Chart3DCameraProjection: Hashable, Sendable {
    case automatic, orthographic, perspective
}

public enum BasicChart3DSymbolShape: Sendable {
    case sphere, cube, cone, cylinder
}

public struct BasicChart3DSurfaceStyle: Sendable {
    public static let heightBased: Self = Self()
    public static let normalBased: Self = Self()

    public static func heightBased(_ gradient: Gradient? = nil, yRange: ClosedRange<CGFloat>? = nil) -> Self { Self() }
}

nonisolated extension SurfacePlot {
    public func foregroundStyle(_ style: BasicChart3DSurfaceStyle) -> SurfacePlot { self }
}

nonisolated extension ChartContent {
    @_disfavoredOverload
    public func symbol(_ symbol: BasicChart3DSymbolShape) -> Self { self }
    public func roughness(_ value: Double) -> Self { self }
    public func metalness(_ value: Double) -> Self { self }
}

nonisolated extension View {
    public func chart3DPose(_ pose: Chart3DPose) -> some View { self }
    public func chart3DPose(_ pose: Binding<Chart3DPose>) -> some View { self }
    public func chart3DCameraProjection(_ projection: Chart3DCameraProjection) -> some View { self }
    public func chartZAxis(_ visibility: Visibility) -> some View { self }
    public func chartZAxis(@AxisContentBuilder content: () -> some AxisContent) -> some View { self }
    public func chartZAxisLabel(_ label: some StringProtocol) -> some View { self }
    public func chartZScale(domain: some ScaleDomain, type: ScaleType? = nil) -> some View { self }
    public func chartZScale(range: some PositionScaleRange, type: ScaleType? = nil) -> some View { self }

    public func chartZScale(domain: some ScaleDomain, range: some PositionScaleRange, type: ScaleType? = nil)
        -> some View
    {
        self
    }
}
