import Charts
import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct MarkTests {
    @Test func barsTakeSevenTenthsOfABandAndStackInDataOrder() throws {
        let chart = Chart {
            bar("a", 2).accessibilityIdentifier("first")
            bar("b", -2).accessibilityIdentifier("down")
            bar("a", 6).accessibilityIdentifier("second")
        }
        try picture(chart.bare(), 200).expectFrames([
            "first": [15, 60, 70, 20], "second": [15, 0, 70, 60], "down": [115, 80, 70, 20],
        ])
    }

    @Test func onlyTheFreeEndOfAStackIsRounded() throws {
        let shot = try picture(Chart([5.0, 5], id: \.self) { bar("a", $0).cornerRadius(20) }.bare())
        shot.expectPixel(16, 1, clear)
        for y in [48, 52, 98] { shot.expectPixel(16, y, blue) }
    }

    @Test func groupsShareABandAndLeaveHoles() throws {
        let chart = Chart {
            bar("a", 1).position(by: .value("Part", "p"))
            bar("b", 1).position(by: .value("Part", "q")).accessibilityIdentifier("q")
        }
        try picture(chart.bare(), 200).expectFrames(["q": [155.25, 0, 24.5, 100]])
    }

    @Test func aDateWithAUnitStandsForItsPeriodInTheScenesZone() throws {
        let days = [0.0, 1].map { Date(timeIntervalSince1970: 86_400 * $0 + 3600) }
        let chart = Chart {
            RectangleMark(xStart: .value("From", days[0], unit: .day), xEnd: .value("To", days[1], unit: .day))
            RuleMark(x: .value("Then", days[0])).accessibilityIdentifier("then")
        }
        try picture(chart.bare(), 480).expectFrames(["then": [10, 0, 0, 100]])
        let behind = try #require(TimeZone(secondsFromGMT: -7200))
        try picture(chart.bare().environment(\.timeZone, behind), 480).expectFrames(["then": [230, 0, 0, 100]])
    }

    @Test func extentsInPointsAndOffsets() throws {
        let chart = Chart {
            RuleMark(x: .value("X", 5), yStart: 10).offset(x: 3, yStart: -4).accessibilityIdentifier("rule")
            PointMark(x: .value("X", 2)).symbolSize(CGSize(width: 10, height: 20)).accessibilityIdentifier("point")
            point(5, 5).symbolSize(25 * .pi).accessibilityIdentifier("disc")
        }
        try picture(chart.squared()).expectFrames([
            "rule": [53, 6, 0, 94], "point": [15, 40, 10, 20], "disc": [45, 45, 10, 10],
        ])
    }

    @Test func seriesComeFromEncodingsAndNotFromFixedColours() throws {
        func shot(_ style: @escaping (LineMark, String) -> some ChartContent) throws -> Snapshot {
            try picture(
                Chart([(0.0, "a"), (4, "a"), (6, "b"), (10, "b")], id: \.0) { style(line($0.0, 5), $0.1) }.squared())
        }
        let split = try shot { $0.foregroundStyle(by: .value("Series", $1)) }
        for (x, color) in [(20, blue), (50, clear), (80, green)] { split.expectPixel(x, 50, color) }
        try shot { $0.foregroundStyle($1 == "a" ? Color.pureRed : .green) }.expectPixel(80, 50, red)
    }

    @Test func innerModifiersWinAndAGradientFillsItsMark() throws {
        let stops: [Gradient.Stop] = [.init(color: .pureRed, location: 0.5), .init(color: .green, location: 0.5)]
        let half = LinearGradient(stops: stops, startPoint: .top, endPoint: .bottom)
        let mark = BarMark(x: .value("X", 5), y: .value("Y", 4)).foregroundStyle(half).foregroundStyle(.yellow)
        try picture(Chart { mark }.squared()).expectPixel(50, 70, red)
        try picture(Chart { mark.alignsMarkStylesWithPlotArea() }.squared()).expectPixel(50, 70, green)
    }

    @Test func zIndexMasksAndLayers() throws {
        let all = RectangleMark()
        try picture(
            Chart {
                all.foregroundStyle(Color.pureRed).zIndex(1)
                all
            }
        ).expectPixel(50, 50, red)
        let masked = try picture(Chart { all.mask { point(5, 5) } }.squared())
        masked.expectPixel(50, 50, blue)
        masked.expectPixel(60, 50, clear)
        try picture(
            Chart {
                Plot {
                    all
                    all
                }.compositingLayer { $0.opacity(0.5) }
            }
        ).expectPixel(50, 50, [0, 122, 255, 128])
    }

    @Test func customContentReadsTheEnvironment() throws {
        struct Scheme: ChartContent {
            @Environment(\.colorScheme) private var scheme

            var body: some ChartContent { RectangleMark().foregroundStyle(scheme == .dark ? Color.pureRed : .blue) }
        }
        try picture(Chart { Scheme() }.environment(\.colorScheme, .dark)).expectPixel(50, 50, red)
    }

    @Test func rightToLeftMirrorsTheWholeChart() throws {
        let chart = Chart {
            bar("a", 1).accessibilityIdentifier("a")
            bar("b", 4)
        }.namingPlot()
        let (plain, mirrored) = (
            try picture(chart, 200), try picture(chart.environment(\.layoutDirection, .rightToLeft), 200)
        )
        for id in ["a", "plot"] { #expect(abs(try plain.frame(id).minX + mirrored.frame(id).maxX - 200) < 0.01) }
        #expect(abs(plain.frame(ofText: "4").minX + mirrored.frame(ofText: "4").maxX - 200) < 0.01)
        mirrored.expectPixel(Int(try mirrored.frame("a").midX), 75, blue)
        mirrored.expectPixel(Int(try mirrored.frame("a").midX), 30, clear)
    }

    @Test func aPlotDrawsWhatItsMarksWould() throws {
        struct Row {
            let name: String, value: Double, part: String
        }
        let rows = [
            Row(name: "a", value: 1, part: "p"), Row(name: "a", value: 2, part: "q"),
            Row(name: "b", value: 2, part: "p"),
        ]
        let plot = Chart {
            BarPlot(rows, x: .value("Name", \.name), y: .value("Value", \.value)).foregroundStyle(
                by: .value("Part", \.part))
        }
        let marks = Chart(rows.indices, id: \.self) {
            bar(rows[$0].name, rows[$0].value).foregroundStyle(by: .value("Part", rows[$0].part))
        }
        #expect(try picture(plot).bitmap == picture(marks).bitmap)
    }

    @Test func aFunctionTakesTheChartsDomainAndBreaksAtAPole() throws {
        let shot = try picture(
            Chart { LinePlot(x: "x", y: "y") { 5 + 1 / ($0 - 5.003) } }.squared().padding(10), 120, 120)
        #expect(shot.diagnostics.isEmpty)
        shot.expectPixel(90, 56, blue, within: 8)
        shot.expectPixel(60, 60, clear)
        shot.expectPixel(62, 5, clear)
        let beside = try picture(
            Chart {
                point(4, 4)
                AreaPlot(x: "x", y: "y") { $0 }
            }.bare())
        #expect(beside.diagnostics.isEmpty)
        beside.expectPixel(60, 45, blue)
        beside.expectPixel(60, 35, clear)
        #expect(try picture(Chart { LinePlot(x: "x", y: "y") { $0 } }).diagnostics.map(\.kind) == [.unsupported])
    }
}

@MainActor struct AwkwardDataTests {
    @Test func noDataOnePointAndEqualValuesAreNoFaults() throws {
        let empty = try picture(Chart([Double](), id: \.self) { line($0, $0) })
        #expect(empty.diagnostics.isEmpty && empty.inkBounds.isNull && empty.layout.texts.isEmpty)
        let zero = try picture(Chart { point(0, 0) }.bare())
        zero.expectPixel(50, 50, blue)
        let level = try picture(
            Chart([0.0, 1], id: \.self) { line($0, 3) }.chartYScale(domain: .automatic(includesZero: false)))
        #expect(zero.diagnostics.isEmpty && level.diagnostics.isEmpty && level.layout.texts.contains("3"))
        #expect(try picture(Chart { SectorMark(angle: .value("Share", 0)) }).inkBounds.isNull)
    }

    @Test func aMissingValueBreaksALine() throws {
        let shot = try picture(Chart([0.0, 3, 5, 7, 10], id: \.self) { line($0, $0 == 5 ? .nan : 5) }.squared())
        for (x, color) in [(20, blue), (50, clear), (80, blue)] { shot.expectPixel(x, 50, color) }
        #expect(shot.diagnostics.isEmpty)
    }

    @Test func whatCannotBeDrawnIsNamed() throws {
        let cases: [(any View, String)] = [
            (Chart { bar("a", .infinity) }, "y value is infinite"),
            (
                Chart {
                    bar("a", 1)
                    point(1, 1)
                }, "x value is not a category"
            ),
            (Chart { bar("a", 1) }.chartXScale(domain: ["b"]), "not in the domain: the category \"a\""),
            (Chart { point(1, -1) }.chartYScale(type: .log), "not positive"),
            (Chart { point(1, 1) }.chartYScale(domain: 0...Double.infinity), "y domain is ignored"),
            (Chart { point(1, 1) }.chartYScale(type: .power(exponent: 0)), "positive exponent"),
            (Chart { SectorMark(angle: .value("Share", -1)) }, "angle is negative"),
            (Chart { point(1, 1) }.chartXAxis { AxisMarks(values: .stride(by: 1e-9)) }, "stride of a chart's x axis"),
            (
                Chart { bar("a", 1).foregroundStyle(by: .value("Part", "p")) }.chartForegroundStyleScale(["q": .red]),
                "foreground style scale has nothing for the category \"p\""
            ),
            (Chart3D { SurfacePlot(x: "x", y: "y", z: "z") { $0 * $1 } }, "Chart3D"),
        ]
        for (view, message) in cases {
            let messages = try picture(AnyView(view)).diagnostics.map(\.message)
            #expect(messages.count == 1 && messages[0].contains(message), "\(messages)")
        }
    }

    @Test(arguments: [0.0, 3])
    func aChartWithNoRoomIsNoFault(side: Double) throws {
        let chart = Chart { bar("a", 1).foregroundStyle(by: .value("Part", "p")).annotation { Text("1") } }
        #expect(try picture(chart.frame(width: side, height: side)).diagnostics.isEmpty)
    }
}

@MainActor struct MarkAnimationTests {
    private struct Growing<Marks: ChartContent>: View {
        let marks: (Double) -> Marks
        @State private var value = 2.0

        var body: some View {
            Chart { marks(value) }.squared().onAppear { withAnimation(.linear(duration: 1)) { value = 10 } }
        }
    }

    private func halfway(@ChartContentBuilder _ marks: @escaping (Double) -> some ChartContent) throws -> Snapshot {
        try snapshot(Growing(marks: marks), on: .size(100, 100), time: 0.5)
    }

    @Test func marksMoveOnTheScenesClock() throws {
        let bars = try halfway { BarMark(x: .value("X", 5), y: .value("Y", $0)) }
        #expect(bars.inkBounds == CGRect(x: 46, y: 40, width: 8, height: 60))
        let lines = try halfway { value in ForEach([0.0, 10], id: \.self) { line($0, value) } }
        #expect(lines.inkBounds.midY == 40)
    }

    @Test func aNewMarkFadesIn() throws {
        try halfway { if $0 > 5 { RectangleMark() } }.expectPixel(50, 50, [0, 122, 255, 128])
    }
}
