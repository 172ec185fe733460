import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct Marked: TextAttribute {}

/// Draws each glyph that `keeps` chooses, on its own.
private struct Choosy: TextRenderer {
    var keeps: (Text.Layout.RunSlice) -> Bool = { _ in true }

    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
        for glyph in layout.joined().joined() where keeps(glyph) { context.draw(glyph) }
    }
}

private struct Wide: TextRenderer {
    func draw(layout: Text.Layout, in context: inout GraphicsContext) {
        for line in layout { context.fill(Path(line.typographicBounds.rect), with: .color(.pureRed)) }
    }

    func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize {
        CGSize(width: 200, height: text.sizeThatFits(proposal).height)
    }
}

@MainActor struct TextRendererTests {
    @Test func drawingEveryGlyphGivesThePlainText() throws {
        let text = Text("H I\nT E").font(.system(size: 30)).padding(3)
        #expect(try snapshot(text.textRenderer(Choosy())).bitmap == snapshot(text).bitmap)
    }

    @Test func runsCarryCustomAttributes() throws {
        let marked = (Text("HH") + Text("I").customAttribute(Marked())).textRenderer(Choosy { $0[Marked.self] != nil })
        #expect(try snapshot(marked).inkBounds == snapshot(Text("HH").foregroundStyle(.clear) + Text("I")).inkBounds)
    }

    @Test func aRendererChoosesTheSizeAndKnowsEachLinesBounds() throws {
        let (plain, drawn) = try (snapshot(Text("HH\nHH")), snapshot(Text("HH\nHH").textRenderer(Wide())))
        #expect(drawn.bitmap.width == 200)
        #expect(abs(drawn.inkBounds.width - CGFloat(plain.bitmap.width)) <= 1)
        #expect(abs(drawn.inkBounds.height - CGFloat(plain.bitmap.height)) <= 1)
    }

    @Test func theLayoutKeyTellsWhereEachTextIsAndWhetherItWasCut() throws {
        let texts = VStack(alignment: .leading) {
            Text("One\nTwo").padding(.leading, 7)
            Text("Much too long for its place").lineLimit(1)
        }
        let view = texts.frame(width: 60, alignment: .leading).overlayPreferenceValue(Text.LayoutKey.self) { found in
            GeometryReader { proxy in
                Text(
                    found.map { "\(Int(proxy[$0.origin].x)) \($0.layout.count) \($0.layout.isTruncated)" }.joined(
                        separator: ", "))
            }
        }
        #expect(try snapshot(view).layout.texts.last == "7 2 false, 0 1 true")
    }
}
