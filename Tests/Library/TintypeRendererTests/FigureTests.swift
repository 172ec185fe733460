import SwiftUI
import Testing
import TintypeViews

@testable import SupportForTests
@testable import Tintype

@MainActor struct FigureTests {
    private let red: Bitmap.Pixel = Bitmap.Pixel(red: 255, green: 0, blue: 0)

    private func figure(
        _ view: some View, _ style: FigureStyle, on canvas: Renderer.Canvas = .fit, background: Color? = nil
    ) throws -> Bitmap {
        var renderer = Renderer(canvas)
        (renderer.scale, renderer.background) = (1, background)
        return try renderer.render(view, as: style).bitmap
    }

    private func size(of bitmap: Bitmap) -> [Int] { [bitmap.width, bitmap.height] }

    @Test func anEmptyStyleChangesNoPixel() throws {
        let view: some View = Text("Hello").padding().background(.thinMaterial).background(.blue)
        #expect(try Renderer().render(view, as: FigureStyle()).bitmap == Renderer().render(view).bitmap)
    }

    @Test func marginIsFilledWithTheBackground() throws {
        let bitmap: Bitmap = try figure(block("a", 20, 10), FigureStyle(margin: 5), background: .white)
        #expect(size(of: bitmap) == [30, 20])
        #expect(bitmap[4, 5] == Bitmap.Pixel(red: 255, green: 255, blue: 255))
        #expect(bitmap[5, 5] == red && bitmap[24, 14] == red)
    }

    @Test func cropsFollowAViewOrTheInk() throws {
        let row: some View = HStack {
            block("a", 20, 10, .blue)
            block("b", 8, 6)
        }
        let cropped: Bitmap = try figure(row, FigureStyle(crop: .view("b")))
        #expect(size(of: cropped) == [8, 6])
        #expect(cropped[0, 0] == red && cropped[7, 5] == red)
        let shadowed: Bitmap = try figure(
            block("a", 20, 10).shadow(color: .black, radius: 0, x: 7, y: -3), FigureStyle(crop: .ink))
        #expect(size(of: shadowed) == [27, 13])
        #expect(shadowed[0, 3] == red && shadowed[26, 0].alpha == 255)
    }

    @Test func theDeviceSurroundsARoundedScreen() throws {
        let bitmap: Bitmap = try figure(
            Color.pureRed.ignoresSafeArea(), FigureStyle(showsDevice: true), on: .device(.iPhone15))
        #expect(size(of: bitmap) == [417, 876])
        #expect(bitmap[0, 0].alpha == 0)
        #expect(bitmap[24, 24] != red && bitmap[12, 400] == red)
        #expect(bitmap[208, 853] == Bitmap.Pixel(red: 0, green: 0, blue: 0))
    }

    @Test func aSheetHoldsEveryCombination() throws {
        let style = FigureStyle(sheet: [.colorSchemes(), .widths([30, 50])])
        let bitmap: Bitmap = try figure(Color.pureRed.frame(height: 10), style)
        let area: Int = (0..<bitmap.height).reduce(0) { sum, y in
            sum + (0..<bitmap.width).count { bitmap[$0, y] == red }
        }
        #expect(area == 1600)
    }

    @Test func annotationsMeasureTheLayout() throws {
        let row: some View = HStack(alignment: .bottom, spacing: 7) {
            block("a", 20, 10)
            block("b", 30, 40)
        }.padding(.horizontal, 5)
        let scene: LiveScene = try Renderer(.fit).mount(row)
        let survey = LayoutSurvey(
            scene.layout, identifiers: nil, visible: CGRect(x: 0, y: 0, width: 99, height: 99))
        #expect(survey.outlines.map(\.name) == ["padding", "HStack", "a", "b"])
        #expect(survey.gaps.map(\.rect) == [CGRect(x: 25, y: 0, width: 7, height: 40)])
        #expect(survey.paddings.map(\.length) == [5, 5])
        let guides: [LayoutLandmarks.Guide] = scene.host.landmarks(for: nil, deviceInsets: EdgeInsets()).guides
        #expect(guides.map(\.name) == [".bottom"] && guides.map(\.end) == [CGPoint(x: 62, y: 40)])
    }

    @Test func crowdedLabelsCoverNeitherEachOtherNorText() {
        let texts: [CGRect] = (0..<12).map { (index: Int) in
            CGRect(x: index % 3 * 22, y: index / 3 * 12, width: 20, height: 10)
        }
        var placer = LabelPlacer(
            picture: CGRect(x: 0, y: 0, width: 66, height: 48), isScreen: false, frames: texts, content: texts)
        var taken: [CGRect] = texts
        for subject in texts + texts {
            let label: CGRect = placer.place(CGSize(width: 70, height: 15), naming: subject).rect
            #expect(!taken.contains { $0.intersects(label.insetBy(dx: 0.1, dy: 0.1)) })
            taken.append(label)
        }
    }

    @Test(arguments: [
        (FigureStyle(crop: .view("b")), "there are \"a\""),
        (FigureStyle(annotations: .all, annotatedViews: ["b"]), "no view"),
        (FigureStyle(showsDevice: true), "needs a device"), (FigureStyle(margin: .nan), "margin"),
        (FigureStyle(sheet: [.times([])]), "1 to 100"), (FigureStyle(sheet: [.times([0])], columns: 0), "column"),
    ])
    func mistakesAreExplained(style: FigureStyle, cause: String) {
        let error: TintypeError? = #expect(throws: TintypeError.self) { try figure(block("a", 5, 5), style) }
        #expect(error?.description.contains(cause) == true)
    }
}
