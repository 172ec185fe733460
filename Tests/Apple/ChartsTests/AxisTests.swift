import Charts
import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor private func sharp(_ view: some View, _ width: CGFloat = 300, _ height: CGFloat = 200) throws -> Snapshot {
    try snapshot(view, on: .size(width, height), scale: 3)
}

private func near(_ first: CGFloat, _ second: CGFloat) -> Bool { abs(first - second) < 0.01 }

@MainActor struct AxisTests {
    private let bars = Chart {
        bar("a", 30)
        bar("b", 125)
    }

    @Test func axesTakeTheirLabelsAndFourPoints() throws {
        let shot = try sharp(bars.namingPlot())
        let (plot, top) = (try shot.frame("plot"), shot.frame(ofText: "150"))
        let widest = max(top.width, shot.frame(ofText: "100").width)
        #expect(near(plot.height, 182) && near(plot.width, 300 - (widest + 3.99).rounded(.up)))
        #expect(near(top.minX, plot.maxX + 4) && near(top.midY, 0))
        #expect(near(shot.frame(ofText: "a").midX, plot.width / 4) && near(shot.frame(ofText: "a").minY, 186))
    }

    @Test func theLayoutTreeHasTheChartAndItsTextsOnly() throws {
        let types = try sharp(bars).layout.nodes.map(\.type)
        #expect(types.first == "Chart" && Set(types.dropFirst()) == ["Text"])
    }

    @Test func aNumberStartsAfterItsLineAndTheLastIsDropped() throws {
        let shot = try sharp(Chart { point(30, 1) }.chartYAxis(.hidden))
        #expect(shot.layout.texts == ["0", "10", "20"] && near(shot.frame(ofText: "10").minX, 104))
    }

    @Test func categoriesOnTheYAxisAreNamedInsideThePlot() throws {
        let chart = Chart { BarMark(x: .value("Value", 1), y: .value("Name", "a")).accessibilityIdentifier("bar") }
        let shot = try sharp(chart.chartXAxis(.hidden), 300, 117 + 1 / 3)
        #expect(near(shot.frame(ofText: "a").minX, 4) && near(shot.frame(ofText: "a").minY, 4))
        shot.expectFrames(["bar": [0, 32.33, 300, 70]])
    }

    @Test func marksAddUpAndAClosureGetsEachValue() throws {
        let chart = bars.chartXAxis(.hidden).chartYAxis {
            AxisMarks(position: .leading, values: [0, 200]) { value in
                AxisTick(length: 10)
                if let number = value.as(Int.self) { AxisValueLabel("\(number): \(value.index) of \(value.count)") }
            }
            AxisMarks(format: Decimal.FormatStyle.Percent.percent.scale(1), values: [50])
        }
        let shot = try sharp(chart.namingPlot())
        #expect(Set(shot.layout.texts) == ["0: 0 of 2", "200: 1 of 2", "50%"])
        #expect(near(shot.frame(ofText: "50%").midY, 150))
        #expect(near(shot.frame(ofText: "0: 0 of 2").maxX, try shot.frame("plot").minX - 14))
    }

    @Test func aCentredLabelLiesInTheMiddleOfItsPeriod() throws {
        let chart = Chart([0.0, 1], id: \.self) {
            BarMark(x: .value("Day", Date(timeIntervalSince1970: $0 * 86_400), unit: .day), y: .value("Value", 1))
        }
        .chartXAxis {
            AxisMarks(values: .stride(by: .day)) { AxisValueLabel(format: .dateTime.weekday(.wide), centered: true) }
        }
        let shot = try sharp(chart.chartYAxis(.hidden).environment(\.locale, Locale(identifier: "de_DE")))
        #expect(shot.layout.texts == ["Donnerstag", "Freitag"] && near(shot.frame(ofText: "Freitag").midX, 225))
    }

    @Test func collisionsDropOrTruncateOrOverlap() throws {
        func texts(_ resolution: AxisValueLabelCollisionResolution) throws -> [LayoutTree.Node] {
            let chart = Chart(["January", "February", "September"], id: \.self) { bar($0, 1) }.chartYAxis(.hidden)
            return try sharp(chart.chartXAxis { AxisMarks { AxisValueLabel(collisionResolution: resolution) } }, 90)
                .layout.nodes.filter { $0.text != nil }
        }
        #expect(try texts(.greedy).map(\.text) == ["January", "September"])
        #expect(try texts(.automatic).map(\.isTruncated) == [true, true, true])
        #expect(try texts(.disabled).map(\.isTruncated) == [false, false, false])
    }

    @Test func thePlotsStyleCanSizeTheChart() throws {
        let chart = bars.chartPlotStyle { $0.frame(height: 50) }.accessibilityIdentifier("chart")
        try sharp(chart).expectFrames(["chart": [0, 66, 300, 68]])
        try snapshot(bars.accessibilityIdentifier("chart")).expectFrames(["chart": [0, 0, 100, 100]])
    }

    @Test func labelsFollowAPaddedPlot() throws {
        let shot = try sharp(bars.chartYAxis(.hidden).chartPlotStyle { $0.padding(.leading, 100) })
        #expect(near(shot.frame(ofText: "a").midX, 150))
    }

    @Test func titlesLieOutsideTheLabels() throws {
        let shot = try sharp(
            bars.chartXAxisLabel("Across").chartYAxisLabel("Up").chartYAxisLabel("Side", position: .leading))
        #expect(near(shot.frame(ofText: "Across").maxY, 200))
        #expect(near(shot.frame(ofText: "Up").minY, 0) && near(shot.frame(ofText: "Up").maxX, 300))
        #expect(shot.frame(ofText: "Side").height > shot.frame(ofText: "Side").width)
    }
}

@MainActor struct LegendTests {
    private func chart(_ names: [String]) -> some View {
        Chart(names, id: \.self) { bar("x", 1).foregroundStyle(by: .value("Name", $0)) }.namingPlot()
    }

    @Test func itTakesALineAndFourPoints() throws {
        let shot = try sharp(chart(["a", "b"]), 600, 500)
        #expect(near(try shot.frame("plot").height, 464.67))
        #expect(
            near(shot.frame(ofText: "a").minX, 13)
                && near(shot.frame(ofText: "b").minX, shot.frame(ofText: "a").maxX + 21))
    }

    @Test func itWrapsIntoAGrid() throws {
        let shot = try sharp(chart(["i", "Second", "A long third", "Fourth"]), 160)
        #expect(near(shot.frame(ofText: "Second").minX, shot.frame(ofText: "Fourth").minX))
        #expect(near(shot.frame(ofText: "Fourth").minY, shot.frame(ofText: "Second").maxY + 8))
    }

    @Test func aMappingSetsItsOrderAndHiddenWins() throws {
        let mapped = chart(["a", "b"]).chartForegroundStyleScale(["b": .red, "a": .green]).chartXAxis(.hidden)
            .chartYAxis(.hidden)
        #expect(try sharp(mapped).layout.texts == ["b", "a"])
        #expect(try sharp(mapped.chartLegend(position: .top).chartLegend(.hidden)).layout.texts == [])
        #expect(try sharp(mapped.chartLegend(position: .leading)).frame("plot").minX > 17)
    }

    @Test func numbersGetARampOverARoundedDomain() throws {
        let chart = Chart([46.0, 59], id: \.self) { point($0, 1).foregroundStyle(by: .value("Level", $0)) }
        let shot = try sharp(chart.chartXAxis(.hidden).chartYAxis(.hidden))
        #expect(shot.layout.texts == ["45", "50", "55", "60"])
        #expect(near(shot.frame(ofText: "60").midX - shot.frame(ofText: "45").midX, 120))
    }
}

@MainActor struct AnnotationTests {
    @Test(
        arguments: [
            (AnnotationPosition.automatic, Alignment.center, 45, 26), (.top, .leading, 30, 26),
            (.trailing, .bottom, 74, 50),
            (.bottomLeading, .center, 16, 64), (.overlay, .center, 45, 45),
        ] as [(AnnotationPosition, Alignment, CGFloat, CGFloat)])
    func itLiesFourPointsFromItsMark(position: AnnotationPosition, alignment: Alignment, x: CGFloat, y: CGFloat) throws
    {
        let chart = Chart {
            RectangleMark(x: .value("X", 5), y: .value("Y", 5), width: 40, height: 20)
                .annotation(position: position, alignment: alignment) { block("note", 10, 10) }
        }
        try picture(chart.squared()).expectFrames(["note": [x, y, 10, 10]])
    }

    @Test func oneThatOverflowsPadsTheScaleOrFitsOrIsLeft() throws {
        func top(_ strategy: AnnotationOverflowResolution.Strategy) throws -> [CGFloat] {
            let chart = Chart {
                bar("a", 30).annotation(overflowResolution: .init(y: strategy)) { block("note", 10, 16) }
                    .accessibilityIdentifier("bar")
            }
            let shot = try picture(chart.bare())
            return try ["note", "bar"].map { try shot.frame($0).minY.rounded() }
        }
        #expect(try [top(.automatic), top(.fit(to: .plot)), top(.disabled)] == [[0, 20], [0, 0], [-20, 0]])
    }

    @Test func itAppearsOnceThoughItIsMeasuredToo() throws {
        let log = Log()
        _ = try picture(Chart { bar("a", 1).annotation { Text("1").onAppear { log.add("appeared") } } })
        #expect(log.take() == ["appeared"])
    }
}
