import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct Card: View {
    @GestureState private var pull: CGSize = .zero
    var isEnabled = true

    var body: some View {
        block("card", 40, 40).gesture(DragGesture().updating($pull) { value, state, _ in state = value.translation })
            .offset(pull).disabled(!isEnabled)
    }
}

private struct Shrinking: ButtonStyle {
    func makeBody(configuration: Configuration) -> some View { block("face", configuration.isPressed ? 30 : 40, 40) }
}

@MainActor struct GestureTests {
    private let log = Log()
    private var pad: some View { block("pad", 100, 100) }

    private func events(_ view: some View, _ step: String) throws -> [String] {
        try mount(view).play(step)
        return log.take()
    }

    private func drag(_ name: String, minimum: CGFloat = 10) -> some Gesture {
        DragGesture(minimumDistance: minimum).onEnded { _ in log.add(name) }
    }

    @Test func aDragBeginsAtItsMinimumDistanceAndCountsFromTheStart() throws {
        let view = pad.gesture(DragGesture().onChanged { log.add("\(Int($0.translation.width))") })
        #expect(try events(view, "drag pad 9,0") == [])
        #expect(try events(view, "drag pad 30,0") == (10...30).map(String.init))
    }

    @Test func aDragHasItsSpaceSpeedAndPredictedEnd() throws {
        var (local, global): (DragGesture.Value?, DragGesture.Value?) = (nil, nil)
        let view = block("pad", 20, 20)
            .gesture(DragGesture().onEnded { local = $0 })
            .simultaneousGesture(DragGesture(coordinateSpace: .global).onEnded { global = $0 }).scaleEffect(2)
        try mount(view).play("drag pad 40,-20")
        #expect(local?.startLocation == CGPoint(x: 10, y: 10) && local?.translation == CGSize(width: 20, height: -10))
        #expect(global?.location == CGPoint(x: 90, y: 30) && global?.velocity == CGSize(width: 80, height: -40))
        #expect(global?.predictedEndTranslation == CGSize(width: 60, height: -30))
    }

    @Test func aFingerThatRestsHasNoSpeed() throws {
        let view = pad.gesture(DragGesture().onEnded { log.add("\($0.predictedEndTranslation.width)") })
        try mount(view).play("drag pad 40,0 hold", "release")
        #expect(log.take() == ["40.0"])
    }

    @Test func gestureStateResetsOnEndingAndOnCancelling() throws {
        let scene = try mount(Card())
        try scene.drag("card", by: CGSize(width: 25, height: -15), hold: true)
        scene.layout.expectFrames(["card": [55, 15, 40, 40]])
        #expect(scene.refusal(of: "tap @1,1").contains("a finger is still down"))
        try scene.touchUp()
        scene.layout.expectFrames(["card": [30, 30, 40, 40]])
        try scene.drag("card", by: CGSize(width: 25, height: 0), hold: true)
        scene.update(to: Card(isEnabled: false))
        try scene.moveTouch(to: CGPoint(x: 90, y: 50))
        scene.layout.expectFrames(["card": [30, 30, 40, 40]])
    }

    @Test func theLatestBodysClosuresRun() throws {
        let view = Stateful(0) { moves in
            let seen: Int = moves.wrappedValue
            pad.gesture(
                DragGesture().onChanged { _ in moves.wrappedValue = seen + 1 }.onEnded { _ in log.add("\(seen)") })
        }
        #expect(try events(view, "drag pad 30,0") == ["21"])
    }

    @Test func aLongPressFiresOnTheClockWithTheFingerDown() throws {
        let scene = try mount(
            pad.onLongPressGesture(
                minimumDuration: 1, perform: { log.add("fired") }, onPressingChanged: { log.add("\($0)") }))
        try scene.touchDown(at: CGPoint(x: 50, y: 50))
        try scene.advance(by: 0.99)
        #expect(log.take() == ["true"])
        try scene.advance(by: 0.01)
        #expect(log.take() == ["fired", "false"])
        try scene.play("release", "drag @50,50 11,0", "press pad")
        #expect(log.take() == ["true", "false", "true", "fired", "false"])
    }

    @Test func aDoubleTapWrittenFirstHoldsUpASingleOne() throws {
        let view = pad.onTapGesture(count: 2) { log.add("double") }.onTapGesture { log.add("single") }
        #expect(try events(view, "tap pad 2") == ["double"])
        #expect(try events(view, "tap pad") == ["single"])
        let scene = try mount(view)
        try scene.touchDown(at: CGPoint(x: 5, y: 5))
        try scene.touchUp()
        #expect(log.take() == [])
        try scene.advance(by: 0.35)
        #expect(log.take() == ["single"])
        let reversed = pad.onTapGesture { log.add("single") }.onTapGesture(count: 2) { log.add("double") }
        #expect(try events(reversed, "tap pad 2") == ["single", "single"])
    }

    @Test func aTapAndALongPressShareAView() throws {
        let view = pad.onTapGesture { log.add("tap") }.onLongPressGesture { log.add("press") }
        #expect(try events(view, "tap pad") + events(view, "press pad") == ["tap", "press"])
    }

    @Test func precedenceDecidesBetweenChildAndParent() throws {
        let child = pad.gesture(drag("child"))
        #expect(try events(child.gesture(drag("parent")), "drag pad 30,0") == ["child"])
        #expect(try events(child.highPriorityGesture(drag("parent")), "drag pad 30,0") == ["parent"])
        #expect(try events(child.simultaneousGesture(drag("parent")), "drag pad 30,0") == ["child", "parent"])
        #expect(try events(child.gesture(drag("parent"), including: .gesture), "drag @50,50 30,0") == ["parent"])
        #expect(try events(child.disabled(true).gesture(drag("parent")), "drag @50,50 30,0") == ["parent"])
    }

    @Test func aSequenceGoesOnOnlyOnceItsFirstPartHasEnded() throws {
        let sequence = LongPressGesture().onEnded { _ in log.add("held") }.sequenced(before: DragGesture()).onEnded {
            if case .second(true, let drag?) = $0 { log.add("\(drag.translation.width)") }
        }
        #expect(try events(pad.gesture(sequence), "drag pad 40,0") == [])
        let scene = try mount(pad.gesture(sequence)).play("press pad hold")
        try scene.moveTouch(to: CGPoint(x: 80, y: 50))
        try scene.touchUp()
        #expect(log.take() == ["held", "30.0"])
    }

    @Test func anExclusiveGestureFallsBackOnItsSecondPart() throws {
        let view = pad.gesture(LongPressGesture().onEnded { _ in log.add("press") }.exclusively(before: drag("drag")))
        #expect(try events(view, "press pad") + events(view, "drag pad 40,0") == ["press", "drag"])
    }

    @Test func twoFingersMagnifyAndRotate() throws {
        let both = MagnifyGesture().simultaneously(with: RotateGesture()).onEnded {
            log.add("\($0.first?.magnification ?? 0) \($0.second?.rotation.degrees.rounded() ?? 0)")
        }
        let view = pad.gesture(drag("drag")).gesture(both)
        #expect(try events(view, "magnify pad 2.5") + events(view, "rotate pad -30") == ["2.5 0.0", "0.0 -30.0"])
        #expect(try events(view, "magnify pad 1.001") == [])
    }

    @Test func aScrollViewTakesADragAlongItsAxisFromAButtonButNotFromADragGesture() throws {
        func offset(_ content: some View, _ step: String) throws -> CGFloat? {
            try mount(
                ScrollView {
                    VStack {
                        content
                        block("rest", 100, 500)
                    }
                }
            ).play(step).layout["pad"]?.frame.minY
        }
        #expect(try offset(Button(action: { log.add("tap") }, label: { pad }), "drag pad 0,-40") == -40)
        #expect(try offset(pad.gesture(drag("near")), "drag pad 0,-40") == 0)
        #expect(try offset(pad.gesture(drag("far", minimum: 20)), "drag pad 0,-900") == -508)
        #expect(try offset(pad.gesture(drag("across", minimum: 20)), "drag pad -40,0") == 0)
        #expect(log.take() == ["near", "across"])
    }

    @Test func aButtonLooksPressedUntilTheFingerLiftsOrStrays() throws {
        let scene = try mount(Button("Go") { log.add("go") }.buttonStyle(Shrinking()), on: .size(300, 100))
        try scene.play("press face hold")
        #expect(scene.layout["face"]?.frame.width == 30 && log.entries == [])
        try scene.play("release", "drag @150,50 120,0 hold")
        #expect(scene.layout["face"]?.frame.width == 40)
        try scene.touchUp()
        #expect(log.take() == ["go"])
    }

    @Test func aSystemButtonFadesAndARowTurnsGreyWhilePressed() throws {
        let button = try mount(Button(action: {}, label: { block("face", 100, 100) })).play("press face hold")
        try button.snapshot().expectPixel(50, 50, [255, 0, 0, 51])
        let list = try phone(List { Button("Go") {} }).play("press Go hold")
        try list.snapshot().expectPixel(200, 116, [209, 209, 214, 255])
    }

    @Test func aDragTurnsAPage() throws {
        let scene = try phone(TabView { ForEach(1..<4) { Text("Page \($0)") } }.tabViewStyle(.page))
        try scene.play("drag 'Page 1' -100,0", "drag @100,100 -100,0", "drag @100,100 100,0")
        #expect(scene.spoken == ["Page 2", "page 2 of 3. Adjustable."])
    }
}
