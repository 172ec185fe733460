import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct AnimationTests {
    @Test func anIdentityContentTransitionDoesNotFade() throws {
        func ink(_ transition: ContentTransition) throws -> CGRect {
            let text: some View = Stateful(" ") { word in
                Text(word.wrappedValue).contentTransition(transition)
                    .onAppear { withAnimation(.linear(duration: 1)) { word.wrappedValue = "H" } }
            }
            return try snapshot(text, on: .size(40, 40), time: 0.25).inkBounds
        }
        #expect(try ink(.opacity).isNull)
        #expect(try ink(.identity).height == 12)
    }

    /// Where a 1-point block that moves 1,000 points on appearing is drawn.
    private func position(under animation: Animation, at time: Double?) throws -> CGFloat {
        let view: some View = Stateful(CGFloat(0)) { x in
            block("a", 1, 1).offset(x: x.wrappedValue).frame(width: 1500, alignment: .leading)
                .onAppear { withAnimation(animation) { x.wrappedValue = 1000 } }
        }
        return try snapshot(view, time: time).inkBounds.minX
    }

    @Test func curvesDelaySpeedAndRepeats() throws {
        #expect(try position(under: .easeIn(duration: 2), at: 1) == 315)
        #expect(try position(under: .linear(duration: 1).delay(1).speed(2), at: 0.6) == 200)
        #expect(try position(under: .easeIn(duration: 2).repeatForever(), at: 3) == 1000 - 315)
        #expect(try position(under: .linear(duration: 1).delay(1).repeatCount(2, autoreverses: false), at: 2.5) == 0)
        #expect(try position(under: .linear(duration: 1).repeatCount(2), at: 2.1) == 1000)
    }

    @Test(arguments: [0.1, 0.25, 0.4]) func springFollowsItsFormula(time: Double) throws {
        let (omega, zeta): (Double, Double) = (2 * .pi / 0.5, 0.7)
        let beat: Double = omega * (1 - zeta * zeta).squareRoot()
        let progress: Double =
            1 - exp(-zeta * omega * time) * (cos(beat * time) + zeta * omega / beat * sin(beat * time))
        #expect(try abs(position(under: .bouncy, at: time) - 1000 * progress) <= 0.5)
    }

    @Test func withNoTimeFiniteAnimationsHaveEndedAndEndlessOnesStart() throws {
        #expect(try position(under: .linear(duration: 99), at: nil) == 1000)
        #expect(try position(under: .linear.repeatForever(), at: nil) == 0)
    }

    @Test func eachWithAnimationKeepsItsOwnAnimation() throws {
        let view: some View = Stateful(CGSize.zero) { shift in
            block("a", 1, 1).offset(shift.wrappedValue).frame(width: 100, height: 100, alignment: .topLeading).onAppear
            {
                withAnimation(.linear(duration: 1)) { shift.wrappedValue.width = 80 }
                withAnimation(.linear(duration: 4)) { shift.wrappedValue.height = 80 }
            }
        }
        #expect(try snapshot(view, time: 0.5).inkBounds.origin == CGPoint(x: 40, y: 10))
    }

    @Test func interruptionsAddAndFramesReportTheTarget() throws {
        let x: Model<CGFloat> = Model(0)
        let scene: LiveScene = try mount(
            Inline {
                block("a", 1, 1).offset(x: x.value).frame(width: 100, alignment: .leading).animation(
                    .linear(duration: 2), value: x.value)
            })
        x.value = 80
        try scene.advance(by: 1)
        x.value = 40
        try scene.advance(by: 0.5)
        #expect(try scene.snapshot().inkBounds.minX == 60 - 10)
        scene.layout.expectFrames(["a": [40, nil, 1, 1]])
    }

    @Test func animatableModifierAndShapeSeeValuesInFlight() throws {
        let view: some View = Stateful(0.0) { amount in
            Rectangle().trim(to: amount.wrappedValue).stroke(.red, lineWidth: 2).frame(width: 40, height: 40).padding(1)
                .modifier(Readout(animatableData: amount.wrappedValue))
                .onAppear { withAnimation(.linear(duration: 8)) { amount.wrappedValue = 1 } }
        }
        let shot: Snapshot = try snapshot(view, time: 1)
        #expect(shot.layout.texts == ["0.125"])
        #expect(shot.inkBounds == CGRect(x: 1, y: 0, width: 20, height: 2))
    }

    @Test func completionRunsWhenTheAnimationEnds() throws {
        let view: some View = Stateful(0) { step in
            Text("\(step.wrappedValue)").onAppear {
                withAnimation(.linear(duration: 1)) {
                    step.wrappedValue = 1
                } completion: {
                    step.wrappedValue = 2
                }
            }
        }
        #expect(try [0.9, 1.1, nil].flatMap { try snapshot(view, time: $0).layout.texts } == ["1", "2", "2"])
    }

    @Test func timelineFollowsItsSchedule() throws {
        let view: some View = TimelineView(.periodic(from: .now, by: 2)) { context in
            Text("\(Int(context.date.timeIntervalSince1970) % 60)")
        }
        #expect(try [nil, 1.9, 5].flatMap { try snapshot(view, time: $0).layout.texts } == ["0", "0", "4"])
    }

    @Test func phasesCycle() throws {
        let view: some View = block("a", 1, 1)
            .phaseAnimator([CGFloat(0), 40, 80]) {
                $0.offset(x: $1)
            } animation: { _ in
                .linear(duration: 1)
            }
            .frame(width: 100, alignment: .leading)
        #expect(
            try [nil, 0.5, 1.5, 2.25, 3.5].map { try snapshot(view, time: $0).inkBounds.minX } == [0, 20, 60, 60, 20])
    }

    @Test func keyframeTracksRunSideBySide() throws {
        let view: some View = KeyframeAnimator(initialValue: CGPoint.zero) { point in
            Text("\(point)")
        } keyframes: { _ in
            KeyframeTrack(\.x) {
                LinearKeyframe(10, duration: 1)
                MoveKeyframe(50)
                LinearKeyframe(60, duration: 1)
            }
            KeyframeTrack(\.y) { CubicKeyframe(64, duration: 2) }
        }
        #expect(
            try [0.5, 1.5, 2.5].flatMap { try snapshot(view, time: $0).layout.texts } == [
                "(5.0, 10.0)", "(55.0, 54.0)", "(5.0, 10.0)",
            ])
    }
}

private struct Readout: ViewModifier, Animatable {
    var animatableData: Double

    func body(content: Content) -> some View {
        content.overlay(Text(verbatim: "\(animatableData)").hidden())
    }
}
