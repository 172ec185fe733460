import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct EffectConformance {
    @Test(.tags(.derived)) func blendModes() throws {
        let shot: Snapshot = try snapshot(BlendModesCase(), on: .size(40, 10))
        shot.expectPixel(5, 5, [82, 61, 51, 255])
        shot.expectPixel(15, 5, [224, 194, 255, 255])
        shot.expectPixel(25, 5, [102, 51, 204, 255])
        shot.expectPixel(35, 5, [102, 102, 51, 255])
    }

    @Test(.tags(.measured)) func blurEdge() throws {
        let shot: Snapshot = try snapshot(BlurEdgeCase(), on: .size(100, 100))
        shot.expectPixel(20, 50, [253, 253, 253, 255], within: 4)
        shot.expectPixel(22, 50, [248, 248, 248, 255], within: 4)
        shot.expectPixel(24, 50, [234, 234, 234, 255], within: 4)
        shot.expectPixel(26, 50, [207, 207, 207, 255], within: 4)
        shot.expectPixel(28, 50, [165, 165, 165, 255], within: 4)
        shot.expectPixel(30, 50, [115, 115, 115, 255], within: 4)
        shot.expectPixel(32, 50, [67, 67, 67, 255], within: 4)
        shot.expectPixel(34, 50, [32, 32, 32, 255], within: 4)
        shot.expectPixel(36, 50, [13, 13, 13, 255], within: 4)
        shot.expectPixel(38, 50, [4, 4, 4, 255], within: 4)
        shot.expectPixel(40, 50, [1, 1, 1, 255], within: 4)
    }

    @Test(.tags(.derived)) func colourMatrices() throws {
        let shot: Snapshot = try snapshot(ColourMatricesCase(), on: .size(60, 10))
        shot.expectPixel(5, 5, [51, 149, 36, 255], within: 3)
        shot.expectPixel(15, 5, [36, 138, 189, 255], within: 3)
        shot.expectPixel(25, 5, [120, 120, 120, 255], within: 3)
        shot.expectPixel(35, 5, [255, 153, 102, 255], within: 3)
        shot.expectPixel(45, 5, [166, 115, 89, 255], within: 3)
        shot.expectPixel(55, 5, [51, 153, 204, 255], within: 3)
    }

    @Test(.tags(.derived)) func depthBlur() throws {
        let shot: Snapshot = try snapshot(DepthBlurCase(), on: .size(200, 400), scroll: 160)
        shot.expectPixel(49, 200, [0, 0, 0, 0], within: 6)
        shot.expectPixel(50, 200, [0, 0, 0, 255], within: 6)
        shot.expectPixel(42, 40, [0, 0, 0, 44], within: 6)
        shot.expectPixel(157, 359, [0, 0, 0, 44], within: 6)
        shot.expectPixel(10, 40, [0, 0, 0, 0], within: 6)
    }

    @Test(.tags(.measured)) func rotationAntialiasing() throws {
        let shot: Snapshot = try snapshot(RotationAntialiasingCase(), on: .size(12, 12))
        shot.expectPixel(5, 1, [7, 7, 7, 255], within: 6)
        shot.expectPixel(4, 2, [7, 7, 7, 255], within: 6)
        shot.expectPixel(5, 2, [182, 182, 182, 255], within: 6)
        shot.expectPixel(4, 3, [182, 182, 182, 255], within: 6)
        shot.expectPixel(5, 3, [255, 255, 255, 255], within: 6)
        shot.expectPixel(1, 5, [7, 7, 7, 255], within: 6)
        shot.expectPixel(2, 5, [182, 182, 182, 255], within: 6)
        shot.expectPixel(9, 6, [182, 182, 182, 255], within: 6)
        shot.expectPixel(3, 3, [7, 7, 7, 255], within: 6)
        shot.expectPixel(2, 2, [0, 0, 0, 255], within: 6)
    }

    @Test(.tags(.measured)) func shadowDefaultColour() throws {
        let shot: Snapshot = try snapshot(ShadowDefaultColourCase(), on: .size(100, 100))
        shot.expectPixel(75, 75, [171, 171, 171, 255])
        shot.expectPixel(75, 45, [171, 171, 171, 255])
        shot.expectPixel(50, 50, [255, 0, 0, 255])
    }

    @Test(.tags(.measured)) func shadowFalloff() throws {
        let shot: Snapshot = try snapshot(ShadowFalloffCase(), on: .size(100, 100))
        shot.expectPixel(69, 50, [255, 0, 0, 255], within: 5)
        shot.expectPixel(70, 50, [140, 140, 140, 255], within: 5)
        shot.expectPixel(71, 50, [163, 163, 163, 255], within: 5)
        shot.expectPixel(72, 50, [186, 186, 186, 255], within: 5)
        shot.expectPixel(73, 50, [205, 205, 205, 255], within: 5)
        shot.expectPixel(74, 50, [221, 221, 221, 255], within: 5)
        shot.expectPixel(75, 50, [234, 234, 234, 255], within: 5)
        shot.expectPixel(76, 50, [243, 243, 243, 255], within: 5)
        shot.expectPixel(77, 50, [250, 250, 250, 255], within: 5)
        shot.expectPixel(78, 50, [253, 253, 253, 255], within: 5)
        shot.expectPixel(79, 50, [255, 255, 255, 255], within: 5)
    }

    @Test(.tags(.measured)) func shadowPerChild() throws {
        let shot: Snapshot = try snapshot(ShadowPerChildCase(), on: .size(130, 130))
        shot.expectPixel(85, 85, [0, 0, 0, 255])
        shot.expectPixel(115, 115, [0, 0, 0, 255])
    }

    @Test(.tags(.derived)) func tiltedCard() throws {
        let shot: Snapshot = try snapshot(TiltedCardCase(), on: .size(200, 200))
        shot.expectFrames(["card": [45.31, 22.65, 80.81, 154.7]], within: 0.05)
        shot.expectPixel(48, 30, [255, 0, 0, 255])
        shot.expectPixel(122, 55, [0, 0, 0, 0])
        shot.expectPixel(122, 100, [255, 0, 0, 255])
        shot.expectPixel(135, 100, [0, 0, 0, 0])
    }
}

private let sky: Color = Color(red: 0.4, green: 0.6, blue: 1)

// Separable blend modes follow the usual per-component formulas.
private struct BlendModesCase: View {
    var body: some View {
        HStack(spacing: 0) {
            sky.blendMode(.multiply)
            sky.blendMode(.screen)
            sky.blendMode(.difference)
            sky.blendMode(.darken)
        }
        .background(Color(red: 0.8, green: 0.4, blue: 0.2))
    }
}

// A blur is a Gaussian whose standard deviation is the radius, and it spreads beyond the frame.
private struct BlurEdgeCase: View {
    var body: some View {
        Color.black.frame(width: 40, height: 40)
            .blur(radius: 4)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}

private let clay: Color = Color(red: 0.8, green: 0.4, blue: 0.2)

// Hue rotation, saturation, brightness, contrast and inversion are matrices on the colour
// components.
private struct ColourMatricesCase: View {
    var body: some View {
        HStack(spacing: 0) {
            clay.hueRotation(.degrees(90))
            clay.hueRotation(.degrees(180))
            clay.saturation(0)
            clay.brightness(0.2)
            clay.contrast(0.5)
            clay.colorInvert()
        }
    }
}

private struct DepthBlurCase: View {
    var body: some View {
        ScrollView {
            VStack(spacing: 0) {
                ForEach(0..<20) { _ in
                    Color.black
                        .frame(width: 100, height: 40)
                        .frame(maxWidth: .infinity, minHeight: 80)
                        .visualEffect { effect, row in
                            let viewport: CGFloat = row.bounds(of: .scrollView)?.height ?? 0
                            return effect.blur(radius: abs(row.frame(in: .scrollView).midY - viewport / 2) / 20)
                        }
                }
            }
        }
    }
}

// The edges of a rotated square are shaded by exact area coverage.
private struct RotationAntialiasingCase: View {
    var body: some View {
        Color.white.frame(width: 6, height: 6)
            .rotationEffect(.degrees(45))
            .frame(width: 12, height: 12)
            .background(Color.black)
    }
}

// The default shadow is black at one third opacity.
private struct ShadowDefaultColourCase: View {
    var body: some View {
        Color(red: 1, green: 0, blue: 0).frame(width: 40, height: 40)
            .shadow(radius: 0, x: 10, y: 10)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}

// A shadow fades like a Gaussian whose standard deviation is the radius.
private struct ShadowFalloffCase: View {
    var body: some View {
        Color(red: 1, green: 0, blue: 0).frame(width: 40, height: 40)
            .shadow(color: .black, radius: 4)
            .frame(maxWidth: .infinity, maxHeight: .infinity)
            .background(Color.white)
    }
}

// A shadow on a stack is cast by each child, so the upper one shades the lower.
private struct ShadowPerChildCase: View {
    var body: some View {
        ZStack(alignment: .topLeading) {
            Color(red: 0, green: 0, blue: 1).frame(width: 60, height: 60)
                .padding([.top, .leading], 30)
            Color(red: 1, green: 0, blue: 0).frame(width: 60, height: 60)
        }
        .shadow(color: .black, radius: 0, x: 10, y: 10)
        .frame(maxWidth: .infinity, maxHeight: .infinity)
        .background(Color.white)
    }
}

private struct TiltedCardCase: View {
    var body: some View {
        GeometryReader { slot in
            Color(red: 1, green: 0, blue: 0)
                .accessibilityIdentifier("card")
                .rotation3DEffect(.degrees(slot.frame(in: .global).minX - 5), axis: (x: 0, y: 1, z: 0))
        }
        .frame(width: 100, height: 100)
    }
}
