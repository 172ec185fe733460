import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct Slide: View {
    @State private var isMoved = false
    @State private var status = "idle"

    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            block("knob", 20, 20).offset(x: isMoved ? 80 : 0)
            Button("Go") {
                withAnimation(.linear(duration: 1)) { isMoved.toggle() }
                Task {
                    try await Task.sleep(for: .seconds(1.5))
                    status = "saved"
                }
            }
            Text(status)
        }
        .frame(width: 100, height: 100, alignment: .topLeading)
    }
}

@MainActor struct StepTests {
    private func acting(_ steps: String..., time: Double? = nil) throws -> Renderer {
        var acting = renderer(on: .size(100, 100), time: time)
        acting.steps = try steps.map { try Step($0) }
        return acting
    }

    private func knob(in snapshot: Snapshot) -> Int? {
        (0..<100).first { snapshot.bitmap[$0, 2] == Bitmap.Pixel(red: 255, green: 0, blue: 0) }
    }

    @Test(arguments: [
        ("tapp Save", "did you mean 'tap'"), ("", "there is no step"), ("tap", "write tap TARGET [COUNT]"),
        ("tap By date", "with quotes around"), ("type a 'b", "never closed"), ("drag a 1", "DX,DY"),
        ("drag a nan,1", "DX,DY"),
        ("wait -1", "wait SECONDS"), ("wait inf", "wait SECONDS"), ("swipe a left", "leading|trailing"),
        ("magnify a 0", "FACTOR"),
        ("tap ''", "TARGET"),
    ])
    func aMalformedStepShowsItsForm(text: String, advice: String) {
        #expect(#expect(throws: TintypeError.self) { try Step(text) }?.description.contains(advice) == true)
    }

    @Test(arguments: [
        (#"'a "b"'"#, #"a "b""#), (#""it's \"\n""#, #"it's "\n"#), (#"a\ b"#, "a b"), ("“é 😀”", "é 😀"),
        ("a'$b'c", "a$bc"), ("hold", "hold"),
    ])
    func wordsAreQuotedAsInAShell(written: String, meant: String) throws {
        let scene = try mount(Stateful("") { TextField("@1,2", text: $0) })
        #expect(try scene.play("type '@1,2'  \(written)").layout.texts == [meant])
    }

    @Test func aPictureShowsTheSceneAtRestAfterItsSteps() async throws {
        let picture = try await acting("tap Go").renderAfterTasks(Slide())
        #expect(knob(in: picture) == 80 && picture.layout.texts.last == "saved" && picture.diagnostics == [])
    }

    @Test func aWaitOrATimeShowsTheMomentAfterTheStepBeforeIt() async throws {
        for renderer in [try acting("tap Go", "wait 0.25"), try acting("tap Go", time: 0.25)] {
            let picture = try await renderer.renderAfterTasks(Slide())
            #expect(knob(in: picture) == 20 && picture.layout.texts.last == "idle" && picture.diagnostics == [])
        }
        #expect(try await knob(in: acting("wait 5", "tap Go").renderAfterTasks(Slide())) == 80)
        #expect(try await knob(in: acting("tap Go", "tap Go", "wait 0.25").renderAfterTasks(Slide())) == 60)
        #expect(try knob(in: acting("tap Go", "wait 0.5").render(Slide())) == 40)
    }

    @Test func anErrorNamesItsStep() async throws {
        let error = await #expect(throws: TintypeError.self) {
            try await acting("tap Go", "tap Stop").renderAfterTasks(Slide())
        }
        #expect(
            error?.description.hasPrefix(
                "the step 'tap Stop' cannot be done: no view has the identifier or label \"Stop\"") == true)
    }

    @Test func anAnimationPlaysItsStepsUnderAMarker() async throws {
        var frames: [Snapshot] = []
        try await acting("tap Go").frames(of: Slide(), at: [0.4, 0.6, 1.15]) { frames.append($0) }
        #expect(frames.map(knob) == [0, 0, 40])
        #expect(frames.map { $0.bitmap[27, 30].alpha > 0 } == [false, true, false])
        let error = await #expect(throws: TintypeError.self) {
            try await acting("tap Go").frames(of: Slide(), at: [0, 0.5]) { _ in }
        }
        #expect(error?.description == "the steps take 0.65 seconds, so the animation must be longer than that")
    }

    @Test func theAccessibilityFigureNumbersElementsBesideALegend() throws {
        var style = FigureStyle()
        style.showsAccessibility = true
        let figure = try renderer(on: .size(100, 100)).render(
            Color.clear.frame(width: 40, height: 40).accessibilityLabel("Pad"), as: style)
        #expect(figure.bitmap.width > 320 && figure.bitmap.height == 100)
        figure.expectPixel(50, 50, [26, 102, 224, 31], within: 8)
        figure.expectPixel(300, 20, [242, 242, 247, 255])
    }
}
