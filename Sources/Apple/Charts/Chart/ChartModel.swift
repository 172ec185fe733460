import TintypeDiagnostics

/// All that follows from a chart's content and modifiers, whatever its size.
final class ChartModel {
    let context: BodyContext
    let settings: ChartSettings
    /// Stacked, and without those that cannot be drawn.
    let marks: [Mark]
    /// As the data has them, before axes and annotations have grown them.
    let domains: PerAxis<Domain>
    let styles: StyleScales
    /// The values of `position(by:)`, each of which gets a share of every band.
    let groups: Categories
    /// What a full turn of sectors stands for.
    let fullAngle: Double
    let diagnostics: [Diagnostic]

    /// The axes as they are unless annotations need room.
    private(set) lazy var axes: PerAxis<MeasuredAxis> = PerAxis {
        MeasuredAxis($0, over: domains[$0], settings: settings, context: context)
    }

    @MainActor init(_ content: some ChartContent, context: BodyContext) {
        let settings: ChartSettings = context.environment.chartSettings
        let collector: _MarkCollector = Self.collect(content, settings: settings, context: context)
        var screening = Screening(settings: settings)
        var marks: [Mark] = screening.drawable(among: collector.marks)
        Stacking.stack(&marks)
        (self.context, self.settings, self.marks) = (context, settings, marks)
        domains = PerAxis { screening.domain(of: marks, along: $0) }
        styles = StyleScales(for: marks, settings: settings, calendar: context.environment.chartCalendar)
        screening.checkStyles(of: marks, against: styles)
        groups = Categories(marks.compactMap { $0.style.grouping?.datum })
        fullAngle = marks.compactMap { $0.sector?.angle.end?.magnitude }.max() ?? 0
        diagnostics = collector.diagnostics + screening.diagnostics + settings.scrolling.diagnostics
    }

    /// A function with no domain of its own takes that of the other marks, which needs a second round.
    @MainActor private static func collect(_ content: some ChartContent, settings: ChartSettings, context: BodyContext)
        -> _MarkCollector
    {
        func collect(functionDomain: Domain) -> _MarkCollector {
            let collector = _MarkCollector(
                context: context, calendar: context.environment.chartCalendar, functionDomain: functionDomain)
            context.connectingValues { content._collect(into: collector) }
            return collector
        }
        let screening = Screening(settings: settings)
        let first: _MarkCollector = collect(functionDomain: screening.domain(of: [], along: .horizontal))
        guard !first.functionsWithoutDomain.isEmpty else { return first }
        let others: [Mark] = first.marks.filter { !first.functionsWithoutDomain.contains($0.style.seriesScope) }
        return others.isEmpty ? first : collect(functionDomain: screening.domain(of: others, along: .horizontal))
    }
}
