import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor @Suite struct UIKitTests {
    // swift-format-ignore: NoPlaygroundLiterals
    @Test func colorsResolveWhereTheyAreDrawn() throws {
        let dynamic = UIColor {
            $0.userInterfaceStyle == .dark ? .green : #colorLiteral(red: 0, green: 0, blue: 1, alpha: 1)
        }
        let row: some View = HStack(spacing: 0) {
            Color(.red)
            Color(.secondarySystemBackground)
            Color(uiColor: dynamic)
            Color(UIColor.secondaryLabel.withAlphaComponent(1))
        }
        let light: Snapshot = try snapshot(row, on: .size(4, 1))
        light.expectPixel(0, 0, [255, 0, 0, 255])
        light.expectPixel(1, 0, [242, 242, 247, 255])
        light.expectPixel(2, 0, [0, 0, 255, 255])
        light.expectPixel(3, 0, [60, 60, 67, 255])
        let dark: Snapshot = try snapshot(row, on: .size(4, 1), colorScheme: .dark)
        dark.expectPixel(1, 0, [28, 28, 30, 255])
        dark.expectPixel(2, 0, [0, 255, 0, 255])
    }

    @Test(arguments: [0.1, 0.4, 0.7, 0.95]) func hueRoundTrips(given: CGFloat) {
        var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
        UIColor(hue: given, saturation: 0.5, brightness: 0.8, alpha: 1)
            .getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
        #expect(abs(hue - given) + abs(saturation - 0.5) + abs(brightness - 0.8) < 1e-6)
    }

    @Test func singletonsAnswerForTheScenesDevice() throws {
        struct Facts: View {
            var body: some View {
                let top: CGFloat? = UIApplication.shared.windows.first?.safeAreaInsets.top
                Text(verbatim: "\(UIScreen.main.bounds.width) \(top ?? 0) \(UIDevice.current.userInterfaceIdiom)")
            }
        }
        #expect(try mount(Facts(), on: .device(.iPadPro11)).layout.texts == ["834.0 24.0 pad"])
        #expect(try mount(Facts(), on: .device(.iPhoneSE)).layout.texts == ["375.0 20.0 phone"])
    }

    @Test func bezierPathsFollowUIKitsConventions() {
        let box = CGRect(x: 0, y: 0, width: 100, height: 100)
        let tab = UIBezierPath(
            roundedRect: box, byRoundingCorners: [.topRight], cornerRadii: CGSize(width: 30, height: 30))
        #expect(tab.contains(CGPoint(x: 2, y: 2)) && !tab.contains(CGPoint(x: 98, y: 2)))
        let arc = UIBezierPath(
            arcCenter: .zero, radius: 10, startAngle: 0, endAngle: .pi, clockwise: true)
        #expect(abs(arc.bounds.maxY - 10) < 0.01 && abs(arc.bounds.minY) < 0.01)
    }

    @Test func aStringMeasuresAsItsTextDoes() throws {
        let font: UIFont = .systemFont(ofSize: 17, weight: .bold)
        let drawn: CGSize = try snapshot(Text("Tintype").font(.system(size: 17, weight: .bold)), scale: 3).layout.size
        #expect(abs("Tintype".size(withAttributes: [.font: font]).width - drawn.width) < 0.34)
        #expect(abs(font.lineHeight - 20.29) < 0.02)
    }

    @Test func aRenderedImageCanBeTurnedAndDrawnAgain() throws {
        let renderer = ImageRenderer(
            content: HStack(spacing: 0) {
                block("red", 4, 2)
                block("blue", 4, 2, .pureBlue)
            })
        renderer.scale = 2
        #expect(renderer.uiImage?.size == CGSize(width: 8, height: 2))
        let data: Data = try #require(renderer.uiImage?.pngData())
        let pixels: CGImage = try #require(UIImage(data: data)?.cgImage)
        let turned: Snapshot = try snapshot(Image(uiImage: UIImage(cgImage: pixels, scale: 1, orientation: .right)))
        #expect(turned.layout.size == CGSize(width: 4, height: 16))
        turned.expectPixel(2, 2, [255, 0, 0, 255])
        turned.expectPixel(2, 13, [0, 0, 255, 255])
        #expect(pixels.cropping(to: CGRect(x: 12, y: 1, width: 99, height: 2))?.width == 4)
        #expect(pixels.cropping(to: CGRect(x: CGFloat.nan, y: 50, width: 1, height: 1)) == nil)
    }

    @Test func aRelativeShapeIsConcentricWithItsContainer() throws {
        let inner: some View = ContainerRelativeShape().fill(Color.pureRed).padding(10)
        try snapshot(inner, on: .size(100, 100)).expectPixel(11, 11, [255, 0, 0, 255])
        let rounded: Snapshot = try snapshot(
            inner.containerShape(RoundedRectangle(cornerRadius: 40, style: .circular)), on: .size(100, 100))
        // A radius of 30 about (40, 40) crosses the diagonal at 18.8.
        rounded.expectPixel(17, 17, [0, 0, 0, 0])
        rounded.expectPixel(20, 20, [255, 0, 0, 255])
    }

    @Test func formattersThatLinuxLacks() {
        let formatter = RelativeDateTimeFormatter()
        #expect(formatter.localizedString(fromTimeInterval: -2.9 * 3600) == "2 hours ago")
        formatter.dateTimeStyle = .named
        #expect(formatter.localizedString(fromTimeInterval: 86_400) == "tomorrow")
        #expect(ListFormatter.localizedString(byJoining: ["a", "b", "c"]) == "a, b, and c")
        let lengths = DateComponentsFormatter()
        #expect(lengths.string(from: 3605.9) == "1:00:05")
        #expect(lengths.string(from: .nan) == nil)
        lengths.unitsStyle = .abbreviated
        #expect(lengths.string(from: 3605) == "1h 5s")
        lengths.unitsStyle = .brief
        #expect(lengths.string(from: 3900) == "1 hr 5 min")
    }
}
