import Foundation
import Testing

@testable import Charts

private let calendar: Calendar = {
    var calendar = Calendar(identifier: .gregorian)
    (calendar.timeZone, calendar.firstWeekday) = (.gmt, 1)
    return calendar
}()

private func date(_ year: Int, _ month: Int, _ day: Int, _ hour: Int = 0, in calendar: Calendar = calendar) -> Datum {
    .date(calendar.date(from: DateComponents(year: year, month: month, day: day, hour: hour))!)
}

/// The labels of an automatic axis.
private func labels(
    _ data: [Datum], stated: Bool = false, type: ScaleType? = nil, desired: Int? = nil, locale: String = "en_US"
) -> [String] {
    var domain = Domain(of: data, request: _DomainRequest(values: stated ? data : nil), type: type, includesZero: true)
    let values = AxisMarkValues.automatic(desiredCount: desired)
    let rule = values.rule(for: domain, visibleLength: nil, calendar: calendar)!
    for value in values.reach(of: rule, in: domain) { domain.include(value) }
    let ticks = rule.ticks(in: domain.range!)!.values.map { Datum(magnitude: $0, kind: domain.kind!) }
    let format = TickFormat(for: ticks, in: domain, calendar: calendar, locale: Locale(identifier: locale))
    return ticks.map { format.string(for: $0).replacing("\u{202F}", with: " ") }
}

struct NumberTickTests {
    /// Each was read from a picture of Apple's.
    @Test(
        arguments: [
            (5, 2), (7, 2), (9, 5), (12, 5), (19, 5), (30, 10), (50, 20), (71, 25), (90, 25), (100, 25), (125, 50),
            (137, 50), (166, 50), (195, 50), (209, 100), (250, 100), (343, 100), (380, 100), (916, 250), (4559, 2000),
            (10.2e6, 5e6), (19.7e6, 5e6),
        ] as [(Double, Double)])
    func theStepIsApples(maximum: Double, step: Double) {
        #expect(NumberStep.choose(for: 0...maximum) == step)
    }

    @Test func anAutomaticDomainHoldsZeroAndGrowsToItsTicks() {
        #expect(labels([.number(42), .number(125)]) == ["0", "50", "100", "150"])
        #expect(labels([.number(-137), .number(125)]) == ["-200", "-100", "0", "100", "200"])
    }

    @Test func aStatedDomainKeepsItsTicksInside() {
        #expect(labels([.number(80), .number(105)], stated: true) == ["80", "90", "100"])
        #expect(
            [4, 5, 6, 9, 10].map { labels([.number(0), .number(6000)], stated: true, desired: $0).count } == [
                4, 4, 7, 7, 13,
            ])
    }

    @Test func labelsShareTheirDecimalsAndFollowTheLocale() {
        #expect(labels([.number(-1), .number(1)]) == ["-1.0", "-0.5", "0", "0.5", "1.0"])
        #expect(labels([.number(0.3)], locale: "de_DE") == ["0", "0,1", "0,2", "0,3"])
        #expect(labels([.number(4559)]) == ["0", "2,000", "4,000", "6,000"])
        #expect(labels([.number(1.4e6)]) == ["0", "500,000", "1.0E6", "1.5E6"])
        #expect(
            labels([.number(1000.001), .number(1000.004)], stated: true) == [
                "1,000.001", "1,000.002", "1,000.003", "1,000.004",
            ])
    }

    @Test func aLogScaleMarksPowersOfTen() {
        #expect(labels([.number(3), .number(4000)], type: .log) == ["1", "10", "100", "1,000", "10,000"])
    }

    @Test func ticksAreTheNumbersThatPeopleWrite() {
        #expect(TickRule.multiples(of: 0.1).ticks(in: 0...0.3) == Ticks(values: [0, 0.1, 0.2, 0.3], following: 0.4))
    }

    @Test(arguments: [0, -1, 1e-9, Double.nan])
    func aStepThatCannotWorkGivesNoTicks(step: Double) {
        #expect(TickRule.multiples(of: step).ticks(in: 0...1) == nil)
    }

    @Test func anyRangeGetsAFewTicksThatEncloseIt() throws {
        for exponent in stride(from: -300.0, through: 300, by: 7.3) {
            for share in [-1, -0.013, 0, 0.4, 0.999] {
                let range = share * pow(10, exponent)...pow(10, exponent)
                let rule = TickRule.multiples(of: NumberStep.choose(for: range))
                let ticks = try #require(rule.ticks(in: rule.enclosing(range))).values
                let slack = 1e-8 * range.upperBound
                #expect((2...6).contains(ticks.count), "\(range)")
                #expect(ticks[0] <= range.lowerBound + slack && ticks[ticks.count - 1] >= range.upperBound - slack)
            }
        }
    }
}

struct DateTickTests {
    @Test func theStrideAndTheLabelAreApples() {
        #expect(labels([date(2022, 5, 2, 8), date(2022, 5, 2, 22)]) == ["8 AM", "2 PM", "8 PM"])
        #expect(labels([date(2022, 5, 2), date(2022, 5, 9)]) == ["May 2", "May 4", "May 6", "May 8"])
        #expect(labels([date(2022, 5, 8), date(2022, 6, 7)]) == ["May 8", "May 15", "May 22", "May 29", "Jun 5"])
        #expect(labels([date(2021, 7, 1), date(2022, 1, 1)]) == ["Jul", "Sep", "Nov", "Jan"])
        #expect(labels([date(2021, 7, 1), date(2022, 6, 1)]) == ["Jul 2021", "Oct 2021", "Jan 2022", "Apr 2022"])
        #expect(labels([date(2003, 7, 1), date(2021, 1, 1)]) == ["2005", "2010", "2015", "2020"])
    }

    @Test func daysFollowTheCalendarAcrossAChangeOfClocks() throws {
        var berlin = calendar
        berlin.timeZone = try #require(TimeZone(identifier: "Europe/Berlin"))
        let range = date(2024, 3, 30, in: berlin).magnitude!...date(2024, 4, 1, in: berlin).magnitude!
        let ticks = try #require(DateStride(.day, 1).ticks(in: range, calendar: berlin)).values
        #expect(zip(ticks, ticks.dropFirst()).map { ($1 - $0) / 3600 } == [24, 23])
    }

    @Test func quartersStartOnTheCalendars() throws {
        let range = date(2024, 2, 10).magnitude!...date(2024, 8, 1).magnitude!
        let ticks = try #require(DateStride(.quarter, 1).ticks(in: range, calendar: calendar))
        #expect(ticks.values == [date(2024, 4, 1), date(2024, 7, 1)].map(\.magnitude))
        #expect(ticks.following == date(2024, 10, 1).magnitude)
    }
}

struct BinTests {
    @Test func aValueFallsInOneBinAndTheLastHoldsItsEnd() {
        let bins = NumberBins(range: 0.0...10, count: 4)
        #expect(bins.thresholds == [0, 2.5, 5, 7.5, 10])
        #expect([-1, 0, 2.5, 9, 10, 11].map(bins.index(for:)) == [-1, 0, 1, 3, 3, 4])
        #expect(!bins[0].contains(2.5) && bins[3].contains(10))
    }

    @Test func binsOfDataAreRound() {
        #expect(NumberBins(data: [3, 18, 41], desiredCount: 5).thresholds == [0, 10, 20, 30, 40, 50])
        #expect(NumberBins(data: [7.0]).thresholds == [7, 8])
        #expect(NumberBins(data: [Double]()).isEmpty)
        let range: ClosedRange<Date> = date(2024, 1, 15).value()!...date(2024, 2, 2).value()!
        let months = DateBins(unit: .month, range: range, calendar: calendar)
        #expect(months.thresholds.map(Datum.date) == [date(2024, 1, 1), date(2024, 2, 1), date(2024, 3, 1)])
    }
}
