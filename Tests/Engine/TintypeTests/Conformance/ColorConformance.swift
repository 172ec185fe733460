import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ColorConformance {
    @Test(.tags(.measured)) func hueSaturationBrightness() throws {
        let shot: Snapshot = try snapshot(HueSaturationBrightnessCase(), on: .size(60, 10))
        shot.expectPixel(5, 5, [255, 0, 0, 255], within: 1)
        shot.expectPixel(15, 5, [255, 255, 0, 255], within: 1)
        shot.expectPixel(25, 5, [0, 255, 255, 255], within: 1)
        shot.expectPixel(35, 5, [255, 0, 0, 255], within: 1)
        shot.expectPixel(45, 5, [128, 128, 128, 255], within: 1)
        shot.expectPixel(55, 5, [0, 0, 128, 255], within: 1)
    }

    @Test(.tags(.measured)) func systemDark() throws {
        let shot: Snapshot = try snapshot(SystemDarkCase(), on: .size(130, 10), colorScheme: .dark)
        shot.expectPixel(5, 5, [142, 142, 147, 255], within: 1)
        shot.expectPixel(15, 5, [255, 69, 58, 255], within: 1)
        shot.expectPixel(25, 5, [255, 159, 10, 255], within: 1)
        shot.expectPixel(35, 5, [255, 214, 10, 255], within: 1)
        shot.expectPixel(45, 5, [48, 209, 88, 255], within: 1)
        shot.expectPixel(55, 5, [99, 230, 226, 255], within: 1)
        shot.expectPixel(65, 5, [64, 200, 224, 255], within: 1)
        shot.expectPixel(75, 5, [100, 210, 255, 255], within: 1)
        shot.expectPixel(85, 5, [10, 132, 255, 255], within: 1)
        shot.expectPixel(95, 5, [94, 92, 230, 255], within: 1)
        shot.expectPixel(105, 5, [191, 90, 242, 255], within: 1)
        shot.expectPixel(115, 5, [255, 55, 95, 255], within: 1)
        shot.expectPixel(125, 5, [172, 142, 104, 255], within: 1)
    }

    @Test(.tags(.measured)) func systemLight() throws {
        let shot: Snapshot = try snapshot(SystemLightCase(), on: .size(130, 10))
        shot.expectPixel(5, 5, [142, 142, 147, 255], within: 1)
        shot.expectPixel(15, 5, [255, 59, 48, 255], within: 1)
        shot.expectPixel(25, 5, [255, 149, 0, 255], within: 1)
        shot.expectPixel(35, 5, [255, 204, 0, 255], within: 1)
        shot.expectPixel(45, 5, [52, 199, 89, 255], within: 1)
        shot.expectPixel(55, 5, [0, 199, 190, 255], within: 1)
        shot.expectPixel(65, 5, [48, 176, 199, 255], within: 1)
        shot.expectPixel(75, 5, [50, 173, 230, 255], within: 1)
        shot.expectPixel(85, 5, [0, 122, 255, 255], within: 1)
        shot.expectPixel(95, 5, [88, 86, 214, 255], within: 1)
        shot.expectPixel(105, 5, [175, 82, 222, 255], within: 1)
        shot.expectPixel(115, 5, [255, 45, 85, 255], within: 1)
        shot.expectPixel(125, 5, [162, 132, 94, 255], within: 1)
    }
}

// Hue, saturation and brightness convert to sRGB components; a hue of 1 wraps to red.
private struct HueSaturationBrightnessCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color(hue: 0, saturation: 1, brightness: 1)
            Color(hue: 1.0 / 6.0, saturation: 1, brightness: 1)
            Color(hue: 0.5, saturation: 1, brightness: 1)
            Color(hue: 1, saturation: 1, brightness: 1)
            Color(hue: 0, saturation: 0, brightness: 0.5)
            Color(hue: 2.0 / 3.0, saturation: 1, brightness: 0.5)
        }
    }
}

// The named colours in dark appearance, as on iOS 15 to 18.
private struct SystemDarkCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.gray
            Color.red
            Color.orange
            Color.yellow
            Color.green
            Color.mint
            Color.teal
            Color.cyan
            Color.blue
            Color.indigo
            Color.purple
            Color.pink
            Color.brown
        }
    }
}

// The named colours in light appearance, as on iOS 15 to 18.
private struct SystemLightCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.gray
            Color.red
            Color.orange
            Color.yellow
            Color.green
            Color.mint
            Color.teal
            Color.cyan
            Color.blue
            Color.indigo
            Color.purple
            Color.pink
            Color.brown
        }
    }
}
