import Foundation
import Testing
import TintypeGraphics

@Suite struct PathTests {
    private let frame: CGRect = CGRect(x: 0, y: 0, width: 100, height: 60)

    @Test func continuousCornersMatchThoseLoggedOnIOS() {
        let text: String = Path(roundedRect: frame, cornerRadius: 12).description
        #expect(text.hasPrefix("100 30 m 100 41.656 l"))
        #expect(text.contains("7.57793 0.898932 c") && text.contains("18.344 0 c"))
    }

    @Test func trimmingGoesClockwiseByLength() {
        #expect(Path(frame).trimmedPath(from: 0.25, to: 0.5).description == "80 0 m 100 0 l 100 60 l")
        #expect(Path(frame).trimmedPath(from: 0.5, to: 0.5).isEmpty)
        #expect(Path(ellipseIn: frame).trimmedPath(from: 0, to: 0.25).description.hasSuffix(" 50 60 c"))
    }

    @Test func arcsRunTowardsLargerAnglesUnlessClockwise() {
        let arc = Path {
            $0.addArc(center: .zero, radius: 10, startAngle: .zero, endAngle: .degrees(-90), clockwise: false)
        }
        #expect(abs(arc.boundingRect.width - 20) < 1e-6 && abs(arc.boundingRect.height - 20) < 1e-6)
        #expect(arc.contains(CGPoint(x: -6, y: 6)) && !arc.contains(CGPoint(x: 6, y: -6)))
    }

    @Test func tangentArcEndsOnTheSecondLine() throws {
        var path: Path = try #require(Path("0 0 m"))
        path.addArc(tangent1End: CGPoint(x: 50, y: 0), tangent2End: CGPoint(x: 50, y: 50), radius: 10)
        #expect(path.description.hasPrefix("0 0 m 40 0 l") && path.description.hasSuffix(" 50 10 c"))
    }

    @Test func boundsLeaveOutControlPoints() throws {
        #expect(abs(try #require(Path("0 0 m 5 20 10 0 q")).boundingRect.height - 10) < 1e-9)
    }

    @Test func segmentsNeedACurrentPoint() {
        #expect(Path { $0.addLine(to: CGPoint(x: 1, y: 1)) }.isEmpty)
    }

    @Test func perceptualMixMatchesMeasurements() {
        let mix: SIMD4<Double> = RGBA(hex: 0xFF0000).mixed(with: RGBA(hex: 0x0000FF), by: 0.5).components * 255
        #expect(mix.rounded(.toNearestOrEven) == [140, 83, 162, 255])
    }
}
