import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ShapeConformance {
    @Test(.tags(.measured)) func circleIsSquare() throws {
        let shot: Snapshot = try snapshot(CircleIsSquareCase(), on: .size(100, 60))
        shot.expectFrames(["root": [20, 0, 60, 60]])
        shot.expectPixel(50, 30, [255, 0, 0, 255])
        shot.expectPixel(19, 30, [0, 0, 0, 0])
        shot.expectPixel(80, 30, [0, 0, 0, 0])
    }

    @Test(.tags(.measured)) func evenOddHole() throws {
        let shot: Snapshot = try snapshot(EvenOddHoleCase(), on: .size(100, 100))
        shot.expectPixel(50, 50, [255, 255, 255, 255])
        shot.expectPixel(10, 50, [0, 0, 0, 255])
    }

    @Test(.tags(.measured)) func strokeStraddlesEdge() throws {
        let shot: Snapshot = try snapshot(StrokeStraddlesEdgeCase(), on: .size(140, 100))
        shot.expectPixel(14, 50, [255, 255, 255, 255])
        shot.expectPixel(16, 16, [0, 0, 255, 255])
        shot.expectPixel(20, 20, [0, 0, 255, 255])
        shot.expectPixel(24, 50, [0, 0, 255, 255])
        shot.expectPixel(25, 50, [255, 0, 0, 255])
        shot.expectPixel(124, 50, [0, 0, 255, 255])
        shot.expectPixel(125, 50, [255, 255, 255, 255])
    }

    @Test(.tags(.measured)) func circleTakesTheOnlySideOnOffer() throws {
        let circle: some View = Circle().accessibilityIdentifier("circle")
        try snapshot(circle.frame(height: 28).fixedSize()).expectFrames(["circle": [0, 0, 28, 28]])
        #expect(try snapshot(circle.frame(height: 28).fixedSize()).bitmap.width == 28)
        try snapshot(ScrollView { circle }, on: .size(100, 300)).expectFrames(["circle": [0, 0, 100, 100]])
        try snapshot(circle.fixedSize()).expectFrames(["circle": [0, 0, 10, 10]])
    }
}

// A circle takes the smaller side of the proposal.
private struct CircleIsSquareCase: View {
    var body: some View {
        Circle().fill(Color(red: 1, green: 0, blue: 0))
            .accessibilityIdentifier("root")
    }
}

// Under the even-odd rule an inner rectangle cuts a hole.
private struct EvenOddHoleCase: View {
    var body: some View {
        Path { path in
            path.addRect(CGRect(x: 0, y: 0, width: 100, height: 100))
            path.addRect(CGRect(x: 25, y: 25, width: 50, height: 50))
        }
        .fill(Color.black, style: FillStyle(eoFill: true))
        .background(Color.white)
    }
}

// A stroke is centred on the outline and drawn over the fill.
private struct StrokeStraddlesEdgeCase: View {
    var body: some View {
        Rectangle()
            .fill(Color(red: 1, green: 0, blue: 0))
            .stroke(Color(red: 0, green: 0, blue: 1), lineWidth: 10)
            .frame(width: 100, height: 60)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}
