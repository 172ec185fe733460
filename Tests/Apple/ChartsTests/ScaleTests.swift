import Foundation
import Testing

@testable import Charts

private func request(of range: some PositionScaleRange) -> _RangeRequest<CGFloat> { range._range }

private func scale(
    _ data: [Datum], along axis: Axis = .horizontal, domain: any ScaleDomain = .automatic,
    range: any PositionScaleRange = .plotDimension, type: ScaleType? = nil
) -> PositionScale {
    PositionScale(
        Domain(of: data, request: domain._domain, type: type, includesZero: true), along: axis, length: 100,
        range: request(of: range))
}

extension PositionScale {
    fileprivate func at(_ number: Double) -> CGFloat? {
        band(of: .number(number)).map { ($0.middle * 1e6).rounded() / 1e6 }
    }
}

struct ScaleTests {
    @Test func numbersRiseAndCategoriesAndDatesAreReadDownwards() {
        #expect(scale([.number(8)], along: .vertical).at(2) == 75)
        #expect(
            scale([.category("a"), .category("b")], along: .vertical).band(of: .category("a"))
                == Span(start: 0, end: 50))
        let days = [0.0, 86_400].map { Datum(magnitude: $0, kind: .date) }
        #expect(scale(days, along: .vertical).band(of: days[0])?.start == 0)
    }

    @Test func aDomainCanBeReversedOrLeaveOutZero() {
        #expect(scale([.number(8)], domain: .automatic(reversed: true)).at(2) == 75)
        #expect(scale([], domain: [8, 0]).at(2) == 75)
        #expect(scale([.number(4), .number(8)], domain: .automatic(includesZero: false)).at(5) == 25)
        #expect(scale([.number(8)], domain: .automatic(dataType: Double.self) { $0[1] = 16 }).at(8) == 50)
    }

    @Test func aRangeIsPaddedOrStated() {
        #expect(scale([.number(8)], range: .plotDimension(startPadding: 10, endPadding: 30)).at(4) == 40)
        #expect(scale([.number(8)], along: .vertical, range: .plotDimension(startPadding: 10)).at(0) == 90)
        #expect(scale([.number(8)], range: CGFloat(20)...40).at(4) == 30)
    }

    @Test(
        arguments: [
            (ScaleType.log, 10), (.squareRoot, 30.25), (.linear, 50.5), (.symmetricLog, 202.0.squareRoot() - 1),
        ] as [(ScaleType, Double)])
    func eachTypeHasItsOwnMiddleAndCanBeUndone(type: ScaleType, middle: Double) throws {
        let scale = scale([], domain: 1.0...100, type: type)
        #expect(scale.at(middle) == 50)
        #expect(abs(try #require(scale.datum(at: 50)?.magnitude) - middle) < 1e-9)
    }

    @Test func continuousScalesExtrapolateAndCategoriesDoNot() {
        #expect(scale([.number(8)]).datum(at: 150) == .number(12))
        let names = scale([.category("a"), .category("b")])
        #expect(
            [-1, 0, 49, 50, 100, 101].map { names.datum(at: $0)?.value(as: String.self) } == [
                nil, "a", "a", "b", "b", nil,
            ])
    }

    @Test func oneValueLiesInTheMiddleAndHugeOnesStayFinite() {
        #expect(scale([.number(0)]).at(0) == 50)
        #expect(scale([.number(-1.5e308), .number(1.5e308)]).at(0) == 50)
        #expect(scale([], domain: 0...1).at(1e308)?.isFinite == true)
    }

    @Test func sizesAreMixedAndCategoriesCycle() {
        let sizes = StyleScale<CGFloat>(
            of: [.number(10), .number(20)], settings: ScaleSettings(),
            defaults: .init(ramp: [0, 100]) { $0 + ($1 - $0) * $2 }, roundingIn: nil)
        #expect([5, 12, 30].map { sizes[.number($0)]?.rounded() } == [0, 20, 100])
        let names = ["a", "b", "c"].map(Datum.category)
        let cycle = StyleScale(of: names, settings: ScaleSettings(), defaults: .init(cycle: [1, 2]), roundingIn: nil)
        #expect((names + [.category("d")]).map { cycle[$0] } == [1, 2, 1, nil])
    }
}

struct StackingTests {
    private func ends(_ method: MarkStackingMethod, _ quantities: [Double]) -> [[Double]] {
        Stacking.ranges(of: quantities, by: method).map { [$0.start, $0.end] }
    }

    @Test func eachMethod() {
        #expect(ends(.standard, [1, -2, 3, -4]) == [[0, 1], [0, -2], [1, 4], [-2, -6]])
        #expect(ends(.normalized, [1, 3]) == [[0, 25], [25, 100]])
        #expect(ends(.normalized, [0, 0]) == [[0, 0], [0, 0]])
        #expect(ends(.center, [1, 3]) == [[-2, -1], [-1, 2]])
    }
}

struct FigureTests {
    private let points = [(0, 0), (30, 60), (60, 60), (120, 0)].map { CGPoint(x: $0, y: $1) }

    private func path(_ method: InterpolationMethod) -> Path {
        Path { Curve(through: points, by: method).add(to: &$0) }
    }

    @Test func aCardinalTangentIsHalfTheWayBetweenNeighbours() {
        let segments = Curve(through: points, by: .cardinal).segments
        #expect(segments[0].controls?.first == points[0])
        #expect(segments[1].controls?.first == CGPoint(x: 40, y: 70))
    }

    @Test func aUniformCatmullRomCurveIsCardinal() {
        #expect(path(.catmullRom(alpha: 0)) == path(.cardinal))
        #expect(path(.catmullRom) != path(.cardinal))
    }

    @Test func onlyAMonotoneCurveStaysWithinItsData() {
        #expect(path(.monotone).boundingRect == CGRect(x: 0, y: 0, width: 120, height: 60))
        #expect(path(.cardinal).boundingRect.height > 65)
    }

    @Test(
        arguments: [(InterpolationMethod.stepStart, 0), (.stepCenter, 15), (.stepEnd, 30)]
            as [(InterpolationMethod, CGFloat)])
    func aStepRisesWhereItsMethodSays(method: InterpolationMethod, x: CGFloat) {
        let rise = Curve(through: points, by: method).segments[1]
        #expect([rise.start, rise.end] == [CGPoint(x: x, y: 0), CGPoint(x: x, y: 60)])
    }

    @Test(arguments: [InterpolationMethod.cardinal, .catmullRom, .monotone])
    func repeatedPointsStayFinite(method: InterpolationMethod) {
        let curve = Curve(through: [points[0], points[0], points[1], points[1], CGPoint(x: 30, y: 0)], by: method)
        #expect(
            curve.segments.allSatisfy {
                $0.controls.map { ($0.first.x + $0.first.y + $0.second.x + $0.second.y).isFinite } == true
            })
    }

    @Test func aSectorKeepsParallelGapsAndRoundsItsCorners() {
        var sector = SectorFigure(
            center: .zero, angles: Span(start: 0, end: .pi / 2), radii: Span(start: 40, end: 100), inset: 5)
        for y in [-45.0, -95] {
            #expect(sector.path.contains(CGPoint(x: 5.5, y: y)) && !sector.path.contains(CGPoint(x: 4.5, y: y)))
        }
        #expect(sector.path.contains(CGPoint(x: 6, y: -99)) && !sector.path.contains(CGPoint(x: 20, y: -20)))
        sector.cornerRadius = 10
        #expect(!sector.path.contains(CGPoint(x: 6, y: -99)) && sector.path.contains(CGPoint(x: 6, y: -70)))
        sector.angles.end = 0.05
        #expect(sector.path.isEmpty)
    }

    @Test func aNewPointOfALineDoesNotFlyIn() {
        let (old, new) = (KeyedNumbers(values: [1: 10, 2: 20]), KeyedNumbers(values: [2: 30, 3: 40]))
        let halfway = new + (old - new).scaled(by: 0.5)
        #expect(halfway.values == [2: 25, 3: 40])
    }
}
