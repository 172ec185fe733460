import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct AnimationConformance {
    @Test(.tags(.derived)) func hueWheelAtRest() throws {
        let shot: Snapshot = try snapshot(HueWheelAtRestCase(), on: .size(300, 300), time: 0)
        shot.expectPixel(75, 75, [51, 149, 36, 255], within: 3)
        shot.expectPixel(150, 150, [13, 150, 138, 255], within: 3)
        shot.expectPixel(210, 210, [82, 121, 222, 255], within: 3)
        shot.expectPixel(150, 45, [0, 0, 0, 0], within: 3)
    }

    @Test(.tags(.derived)) func hueWheelTurning() throws {
        let shot: Snapshot = try snapshot(HueWheelAtRestCase(), on: .size(300, 300), time: 0.5)
        shot.expectPixel(75, 75, [0, 0, 0, 0], within: 3)
        shot.expectPixel(150, 50, [93, 139, 15, 255], within: 3)
        shot.expectPixel(150, 250, [128, 107, 228, 255], within: 3)
        shot.expectPixel(235, 150, [13, 150, 138, 255], within: 3)
    }

    @Test(.tags(.derived)) func slidingBlock() throws {
        let shot: Snapshot = try snapshot(SlidingBlockCase(), on: .size(220, 20), time: 0.5)
        shot.expectPixel(48, 10, [0, 0, 0, 0])
        shot.expectPixel(51, 10, [255, 0, 0, 255])
        shot.expectPixel(68, 10, [255, 0, 0, 255])
        shot.expectPixel(71, 10, [0, 0, 0, 0])
    }
}

private struct HueWheelAtRestCase: View {
    @State private var turn: Angle = .zero

    var body: some View {
        Grid(horizontalSpacing: 0, verticalSpacing: 0) {
            ForEach(0..<3) { _ in
                GridRow {
                    ForEach(0..<3) { _ in
                        Color(red: 0.8, green: 0.4, blue: 0.2)
                            .frame(width: 60, height: 60)
                            .clipShape(.circle)
                            .visualEffect { $0.hueRotation(.degrees($1.frame(in: .global).midY)) }
                    }
                }
            }
        }
        .rotationEffect(turn)
        .onAppear { withAnimation(.linear(duration: 4).repeatForever(autoreverses: false)) { turn = .degrees(360) } }
    }
}

private struct SlidingBlockCase: View {
    @State private var arrived: Bool = false

    var body: some View {
        Color(red: 1, green: 0, blue: 0)
            .frame(width: 20, height: 20)
            .frame(maxWidth: .infinity, alignment: arrived ? .trailing : .leading)
            .animation(.linear(duration: 2), value: arrived)
            .onAppear { arrived = true }
    }
}
