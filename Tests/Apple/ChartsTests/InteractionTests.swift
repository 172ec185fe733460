import Charts
import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ProxyTests {
    private func proxy(of chart: some View) throws -> (proxy: ChartProxy, frame: CGRect) {
        var found: (ChartProxy, CGRect)?
        let reader = chart.chartOverlay { proxy in
            GeometryReader { geometry in
                Color.clear.onAppear { found = (proxy, geometry[proxy.plotAreaFrame]) }
            }
        }
        _ = try picture(reader, 220, 120)
        return try #require(found)
    }

    @Test func itConvertsBothWays() throws {
        let chart = Chart {
            bar("a", 2)
            bar("b", 8).foregroundStyle(by: .value("Part", "p"))
        }.bare().padding(10)
        let (proxy, frame) = try proxy(of: chart)
        #expect(frame == CGRect(x: 10, y: 10, width: 200, height: 100) && proxy.plotSize == frame.size)
        #expect(proxy.position(for: (x: "b", y: 6)) == CGPoint(x: 150, y: 25))
        #expect(proxy.positionRange(forX: "a") == 0...100 && proxy.position(forX: "c") == nil)
        #expect(proxy.value(atX: 120) == "b" && proxy.value(atY: 25, as: Int.self) == 6)
        #expect(proxy.xDomain(dataType: String.self) == ["a", "b"] && proxy.yDomain(dataType: Double.self) == [0, 8])
        #expect(proxy.foregroundStyleDomain(dataType: String.self) == ["p"])
    }

    @Test func itKnowsAngles() throws {
        let proxy = try proxy(of: Chart([10, 30], id: \.self) { SectorMark(angle: .value("Share", $0)) }).proxy
        #expect(proxy.value(atAngle: proxy.angle(at: CGPoint(x: 0, y: 60)), as: Int.self) == 30)
    }

    @Test func aViewWithNoChartHasNoPlot() throws {
        #expect(try proxy(of: Color.red).proxy.plotFrame == nil)
    }

    @Test func aGestureSelectsThroughTheProxy() throws {
        struct Selecting: View {
            @State private var selected: String?

            var body: some View {
                Chart(["a", "b", "c"], id: \.self) { name in
                    bar(name, 1).annotation(position: .overlay) { if name == selected { Text(name) } }
                }
                .bare().chartXSelection(value: $selected)
                .chartGesture { proxy in SpatialTapGesture().onEnded { proxy.selectXValue(at: $0.location.x) } }
                .accessibilityIdentifier("chart")
            }
        }
        let scene = try mount(Selecting())
        #expect(try scene.snapshot().layout.texts == [])
        try scene.tap("chart")
        #expect(try scene.snapshot().layout.texts == ["b"])
    }
}

@MainActor struct ScrollingTests {
    private let chart: some View = Chart(0...20, id: \.self) { point(Double($0), 1).accessibilityIdentifier("\($0)") }
        .chartYAxis(.hidden).chartScrollableAxes(.horizontal).chartXVisibleDomain(length: 4)

    @Test func thePositionIsTheValueAtTheLeadingEdge() throws {
        let shot = try picture(chart.chartScrollPosition(initialX: 10), 200)
        shot.expectFrames(["11": [46, nil, nil, nil]], within: 0.1)
        #expect(shot.layout.texts == ["10", "11", "12", "13"])
        #expect(try abs(picture(chart.chartScrollPosition(x: .constant(99)), 200).frame("20").midX - 200) < 0.01)
    }

    @Test func aDragRestsOnAValueAndWritesTheBinding() throws {
        struct Scrolled<Content: View>: View {
            let chart: Content
            @State private var position = 1.0

            var body: some View {
                chart.chartScrollPosition(x: $position).chartScrollTargetBehavior(.valueAligned(unit: 2))
                    .overlay { Text("at \(position.formatted())") }
            }
        }
        #expect(try picture(Scrolled(chart: chart), 200).layout.texts.last == "at 1")
        let shot = try snapshot(Scrolled(chart: chart), on: .size(200, 100), scroll: 280)
        #expect(try shot.layout.texts.last == "at 6" && abs(shot.frame("6").midX) < 0.01)
        #expect(try abs(snapshot(chart, on: .size(200, 100), scroll: 280).frame("6").midX - 20) < 0.01)
    }
}
