import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct StyleAndEffectTests {
    private var overlap: some View {
        ZStack {
            Color.pureRed
            Color.pureBlue
        }
    }

    @Test func opacityGoesLeafByLeafUnlessGrouped() throws {
        try snapshot(overlap.clipped().scaleEffect(2).opacity(0.5)).expectPixel(5, 5, [85, 0, 170, 191])
        try snapshot(overlap.compositingGroup().opacity(0.5)).expectPixel(5, 5, [0, 0, 255, 128])
    }

    @Test func blendModeSeesOnlyItsCompositingGroup() throws {
        let cutOut: some View = Color.pureRed.overlay(Color.black.frame(width: 5).blendMode(.destinationOut))
        try snapshot(cutOut.compositingGroup().background(Color.pureBlue)).expectPixel(5, 5, [0, 0, 255, 255])
        try snapshot(cutOut.background(Color.pureBlue)).expectPixel(5, 5, [0, 0, 0, 0])
    }

    @Test func maskUsesAlpha() throws {
        try snapshot(Color.pureRed.mask { Color.pureBlue.opacity(0.25) }).expectPixel(5, 5, [255, 0, 0, 64])
    }

    @Test func hierarchyFadesACustomForegroundAndPicksLabelColoursOtherwise() throws {
        try snapshot(Rectangle().fill(.secondary).background(.white)).expectPixel(
            5, 5, [138, 138, 142, 255], within: 1)
        try snapshot(Rectangle().foregroundStyle(.tertiary).foregroundStyle(Color.pureRed)).expectPixel(
            5, 5, [255, 0, 0, 64])
        try snapshot(Rectangle().fill(.secondary).foregroundStyle(.red, Color.pureBlue)).expectPixel(
            5, 5, [0, 0, 255, 255])
    }

    @Test func preferredSchemeChangesTheWholeScene() throws {
        try snapshot(Text("x").preferredColorScheme(.dark), on: .device(.iPhoneSE)).expectPixel(0, 0, [0, 0, 0, 255])
    }

    @Test func materialBlursAndTonesItsBackdrop() throws {
        let backdrop: some View = HStack(spacing: 0) {
            Color.black
            Color.white
        }
        let shot: Snapshot = try snapshot(backdrop.overlay(.ultraThinMaterial), on: .size(400, 20))
        for (x, level) in [(20, 88), (200, 168), (380, 245)] {
            shot.expectPixel(x, 10, [level, level, level, 255], within: 3)
        }
    }

    @Test func strokeBorderStaysInsideAndCircleThenFillsItsProposal() throws {
        let shot: Snapshot = try snapshot(
            Circle().strokeBorder(.red, lineWidth: 6).accessibilityIdentifier("a"), on: .size(60, 40))
        shot.expectFrames(["a": [0, 0, 60, 40]])
        #expect(shot.inkBounds == CGRect(x: 10, y: 0, width: 40, height: 40))
    }

    @Test func singularTransformIsIgnoredButScaleZeroHides() throws {
        #expect(try snapshot(Color.red.scaleEffect(0)).inkBounds.isNull)
        let shot: Snapshot = try snapshot(
            Color.red.transformEffect(CGAffineTransform(a: 1, b: 1, c: 1, d: 1, tx: 0, ty: 0)))
        #expect(shot.inkBounds.width == 10 && shot.diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test func visualEffectLeavesLayoutAlone() throws {
        let shot: Snapshot = try snapshot(
            block("inner", 10, 10).visualEffect { $0.offset(x: $1.size.width).scaleEffect(2) }.accessibilityIdentifier(
                "outer"), on: .size(100, 20))
        shot.expectFrames(["outer": [45, 5, 10, 10]])
        #expect(shot.inkBounds == CGRect(x: 60, y: 0, width: 20, height: 20))
    }

    @Test func canvasTransformsClipsFiltersAndDrawsSymbols() throws {
        let canvas: some View = Canvas { context, size in
            var clipped: GraphicsContext = context
            clipped.translateBy(x: 10, y: 0)
            clipped.clip(to: Path(CGRect(x: 0, y: 0, width: 10, height: 10)))
            clipped.addFilter(.colorInvert())
            clipped.fill(Path(CGRect(x: -50, y: 0, width: 500, height: 10)), with: .color(.pureRed))
            context.opacity = 0.5
            if let symbol = context.resolveSymbol(id: 7) {
                context.draw(symbol, at: CGPoint(x: size.width, y: 0), anchor: .topTrailing)
            }
        } symbols: {
            block("symbol", 10, 10, .pureBlue).tag(7)
        }
        let shot: Snapshot = try snapshot(canvas, on: .size(40, 10))
        shot.expectPixel(5, 5, [0, 0, 0, 0])
        shot.expectPixel(15, 5, [0, 255, 255, 255])
        shot.expectPixel(25, 5, [0, 0, 0, 0])
        shot.expectPixel(35, 5, [0, 0, 255, 128])
    }

    @Test func faintStylesAreVibrantOnAMaterial() throws {
        // The material makes white 245. Secondary label is (60, 60, 67) at 0.6, and quaternary the same at 0.18.
        let marks: some View = VStack(spacing: 0) {
            Rectangle().fill(.secondary).frame(height: 10)
            Rectangle().fill(Color.secondary).frame(height: 10)
            Divider()
        }
        let picture: Snapshot = try snapshot(marks.frame(width: 10).background(.regularMaterial).background(.white))
        picture.expectPixel(5, 5, [128, 128, 132, 255])
        picture.expectPixel(5, 15, [134, 134, 138, 255])
        picture.expectPixel(5, 20, [210, 210, 211, 255])
    }

    @Test func aBackgroundsShapeIsAContainerShape() throws {
        let inner: some View = ContainerRelativeShape().fill(Color.pureRed).frame(width: 40, height: 40).padding(10)
        let picture: Snapshot = try snapshot(inner.background(Color.pureBlue, in: Circle()))
        picture.expectPixel(12, 12, [0, 0, 255, 255])
        picture.expectPixel(12, 30, [255, 0, 0, 255])
        try snapshot(inner.containerShape(ContainerRelativeShape().offset())).expectPixel(12, 12, [255, 0, 0, 255])
    }

    @Test func stylesAreNamedAsWritten() throws {
        let layout: LayoutTree = try snapshot(Text("A").background(.tint.opacity(0.5)).background(.background)).layout
        #expect(layout.nodes.map(\.type) == ["background", ".background", "background", ".tint", "Text"])
    }
}
