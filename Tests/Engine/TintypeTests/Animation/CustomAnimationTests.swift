import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct Squared: CustomAnimation {
    func animate<V: VectorArithmetic>(value: V, time: TimeInterval, context: inout AnimationContext<V>) -> V? {
        time < 2 ? value.scaled(by: time * time / 4) : nil
    }
}

private struct Tinting: Transition {
    let setsStyle: Bool

    func body(content: Content, phase: TransitionPhase) -> some View {
        if setsStyle { content.foregroundStyle(.red) } else { HStack { content } }
    }
}

private struct Shifting: Transition {
    func body(content: Content, phase: TransitionPhase) -> some View { content.offset(x: phase.isIdentity ? 10 : 30) }
}

@MainActor struct CustomAnimationTests {
    @Test(arguments: [(1.0, 20.0), (3, 80)]) func aCustomCurveMovesAView(time: Double, x: Double) throws {
        let view: some View = Stateful(false) { isMoved in
            block("a", 20, 20).offset(x: isMoved.wrappedValue ? 40 : -40)
                .onAppear { withAnimation(Animation(Squared())) { isMoved.wrappedValue = true } }
        }
        #expect(try snapshot(view, on: .size(100, 20), time: time).inkBounds.minX == CGFloat(x))
    }

    @Test func aLogicalCompletionComesBeforeTheEnd() throws {
        let (isOn, log): (Model<Bool>, Log) = (Model(false), Log())
        let scene: LiveScene = try mount(Inline { Color.red.opacity(isOn.value ? 1 : 0) })
        scene.perform {
            withAnimation(.linear(duration: 2).logicallyComplete(after: 1)) {
                isOn.value = true
            } completion: {
                log.add("done")
            }
        }
        try scene.advance(by: 1)
        #expect(log.take() == ["done"])
        try scene.snapshot().expectPixel(50, 50, [255, 59, 48, 128])
    }

    @Test(arguments: [false, true]) func anEnvironmentValueInATransitionIsReported(setsStyle: Bool) throws {
        let view: some View = ZStack { if true { Circle().transition(Tinting(setsStyle: setsStyle)) } }
        #expect(try snapshot(view).diagnostics.count == (setsStyle ? 1 : 0))
    }

    @Test(arguments: [(1.0, 60.0), (3, 50)]) func aCustomTransitionIsAppliedOnce(time: Double, x: Double) throws {
        let view: some View = Stateful(false) { isShown in
            ZStack {
                if isShown.wrappedValue {
                    block("a", 20, 20).transition(Shifting()).visualEffect { content, _ in content.opacity(0.9) }
                }
            }
            .onAppear { withAnimation(.linear(duration: 2)) { isShown.wrappedValue = true } }
        }
        #expect(try snapshot(view, on: .size(100, 20), time: time).inkBounds.minX == CGFloat(x))
    }
}
