/// What the modifiers around a chart say. They are applied from the outside in, so inner ones win.
struct ChartSettings {
    struct AxisSettings {
        var isHidden: Bool = false
        /// Nil for the automatic marks.
        var sets: [AxisSet]?
        var style: ((ChartAxisContent) -> AnyView)?
        var titles: [Accessory] = []
    }

    struct LegendSettings {
        var isHidden: Bool = false
        var accessory: Accessory = Accessory()
    }

    var scales: PerAxis<ScaleSettings<CGFloat>> = PerAxis { _ in ScaleSettings() }
    var foreground: ScaleSettings<AnyShapeStyle> = ScaleSettings()
    var symbol: ScaleSettings<AnyChartSymbolShape> = ScaleSettings()
    var symbolSize: ScaleSettings<CGFloat> = ScaleSettings()
    var lineStyle: ScaleSettings<StrokeStyle> = ScaleSettings()

    var axes: PerAxis<AxisSettings> = PerAxis { _ in AxisSettings() }
    var legend: LegendSettings = LegendSettings()
    var plotStyle: ((ChartPlotContent) -> AnyView)?
    var scrolling: ChartScrolling = ChartScrolling()
    var selection: ChartSelection = ChartSelection()

    /// How much of the domain is in sight, if the chart scrolls along that axis.
    func visibleLength(along axis: Axis) -> Double? {
        scrolling.axes.includes(axis) ? scrolling.lengths[axis].flatMap { $0 > 0 && $0.isFinite ? $0 : nil } : nil
    }
}

/// A title or a legend, as it was asked for.
struct Accessory {
    /// Nil for the automatic legend.
    var view: AnyView?
    var position: AnnotationPosition = .automatic
    var alignment: Alignment?
    var spacing: CGFloat?
}

extension EnvironmentValues {
    private enum SettingsKey: EnvironmentKey {
        static var defaultValue: ChartSettings { ChartSettings() }
    }

    var chartSettings: ChartSettings {
        get { self[SettingsKey.self] }
        set { self[SettingsKey.self] = newValue }
    }

    /// The calendar, in the environment's time zone.
    var chartCalendar: Calendar {
        var result: Calendar = calendar
        result.timeZone = timeZone
        return result
    }
}

nonisolated extension View {
    func chartSettings(_ edit: @escaping (inout ChartSettings) -> Void) -> some View {
        writingEnvironment(edit) { $1(&$0.chartSettings) }
    }
}
