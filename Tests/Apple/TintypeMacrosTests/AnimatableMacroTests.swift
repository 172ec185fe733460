import SwiftUI
import Testing

@Animatable private struct Wedge: Shape {
    var radius: CGFloat
    var angle: Angle
    @AnimatableIgnored var isClockwise: Bool
    let name = "wedge"

    func path(in rect: CGRect) -> Path { Path() }
}

@Animatable private struct Score: View {
    var value: Double

    var body: some View { Text("\(value)") }
}

@MainActor struct AnimatableMacroTests {
    @Test func storedVariablesAreInterpolated() {
        var wedge = Wedge(radius: 10, angle: .degrees(0), isClockwise: false)
        let end = Wedge(radius: 20, angle: .degrees(100), isClockwise: true)
        wedge.animatableData.interpolate(towards: end.animatableData, amount: 0.25)
        #expect(wedge.radius == 12.5 && abs(wedge.angle.degrees - 25) < 1e-9 && !wedge.isClockwise)
    }

    @Test func aViewBecomesAnimatable() {
        #expect((Score(value: 3) as any Animatable).animatableData.magnitudeSquared == 9)
    }
}
