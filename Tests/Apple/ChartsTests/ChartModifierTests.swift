import Charts
import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ChartModifierTests {
    private let lines: some View = Chart([1.0, 2, 3, 4], id: \.self) { value in
        let series: PlottableValue<String> = .value("Series", value < 3 ? "a" : "b")
        line(value, value).foregroundStyle(by: series).symbol(by: series).symbolSize(by: series).lineStyle(by: series)
    }

    @Test func scalesAxesAndDecorations() async {
        await ModifierCase.check([
            .drawn("chartXScale", lines) { $0.chartXScale(domain: 0...9) },
            .drawn("chartYScale", lines) { $0.chartYScale(type: .log) },
            .drawn("chartForegroundStyleScale", lines) { $0.chartForegroundStyleScale(range: [Color.red, .pink]) },
            .drawn("chartSymbolScale", lines) { $0.chartSymbolScale(["a": .plus, "b": Circle().strokeBorder()]) },
            .drawn("chartSymbolSizeScale", lines) { $0.chartSymbolSizeScale(range: 300...400) },
            .drawn("chartLineStyleScale", lines) {
                $0.chartLineStyleScale { (_: String) in StrokeStyle(lineWidth: 9) }
            },
            .drawn("chartXAxis", lines) { $0.chartXAxis(.hidden) },
            .drawn("chartYAxis", lines) { $0.chartYAxis { AxisMarks(position: .leading) } },
            .drawn("chartXAxisLabel", lines) { $0.chartXAxisLabel("x") },
            .drawn("chartYAxisLabel", lines) { $0.chartYAxisLabel("y") },
            .drawn("chartXAxisStyle", lines) { $0.chartXAxisStyle { $0.background(.red) } },
            .drawn("chartYAxisStyle", lines) { $0.chartYAxisStyle { $0.frame(width: 60) } },
            .drawn("chartLegend", lines) { $0.chartLegend { Text("Key") } },
            .drawn("chartPlotStyle", lines) { $0.chartPlotStyle { $0.border(.red) } },
            .drawn("chartOverlay", lines) { $0.chartOverlay { _ in Text("Over") } },
            .drawn("chartBackground", lines) { $0.chartBackground { _ in Color.red } },
        ])
    }

    @Test func scrolling() async {
        let scrolling = lines.chartScrollableAxes([.horizontal, .vertical])
        let windowed = scrolling.chartXVisibleDomain(length: 2).chartYVisibleDomain(length: 2)
        await ModifierCase.check([
            .drawn("chartScrollableAxes", lines.chartXVisibleDomain(length: 2)) { $0.chartScrollableAxes(.horizontal) },
            .reported("chartScrollableAxes", lines) { $0.chartScrollableAxes(.horizontal) },
            .drawn("chartXVisibleDomain", scrolling) { $0.chartXVisibleDomain(length: 2) },
            .drawn("chartYVisibleDomain", scrolling) { $0.chartYVisibleDomain(length: 2) },
            .drawn("chartScrollPosition", windowed) { $0.chartScrollPosition(initialY: 1) },
            .drawn("chartScrollTargetBehavior", windowed) { $0.chartScrollTargetBehavior(.valueAligned(unit: 1)) }
                .after { try $0.scroll(to: 40) },
        ])
    }

    /// Shows what a tap in the middle of a chart has written to a binding.
    @MainActor @Observable fileprivate final class Selection {
        var value: Double?
        var range: ClosedRange<Double>?
    }

    private struct Selectable: View {
        @Bindable var selection: Selection
        let chart: AnyView

        var body: some View {
            chart.accessibilityIdentifier("chart").overlay(alignment: .top) {
                Text(selection.value != nil || selection.range != nil ? "Selected" : "")
            }
        }
    }

    @Test func selection() async {
        let selection = Selection()
        let (value, range) = (Bindable(selection).value, Bindable(selection).range)
        func tapping(_ proxy: ChartProxy) -> some Gesture {
            SpatialTapGesture().onEnded { tap in
                proxy.selectXValue(at: tap.location.x)
                proxy.selectYRange(from: 0, to: tap.location.y)
                proxy.selectAngleValue(at: .degrees(90))
            }
        }
        let pie = Chart { SectorMark(angle: .value("Share", 1)) }
        let cases: [ModifierCase] = [
            .drawn("chartXSelection", lines.chartGesture(tapping)) { $0.chartXSelection(value: value) },
            .drawn("chartYSelection", lines.chartGesture(tapping)) { $0.chartYSelection(range: range) },
            .drawn("chartAngleSelection", pie.chartGesture(tapping)) { $0.chartAngleSelection(value: value) },
            .drawn("chartGesture", lines.chartXSelection(value: value)) { $0.chartGesture(tapping) },
        ]
        await ModifierCase.check(
            cases.map {
                $0.inside { chart in
                    (selection.value, selection.range) = (nil, nil)
                    return Selectable(selection: selection, chart: chart).onTapGesture {}
                }
                .after { try $0.tap("chart") }
            })
    }
}
