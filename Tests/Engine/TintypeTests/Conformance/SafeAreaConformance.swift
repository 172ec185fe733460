import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct SafeAreaConformance {
    @Test(.tags(.derived)) func backgroundStyleBleeds() throws {
        let shot: Snapshot = try snapshot(BackgroundStyleBleedsCase(), on: .device(.iPhone15), scale: 3)
        shot.expectFrames(["a": [0, 59, 393, 759]])
        shot.expectPixel(590, 176, [0, 0, 255, 255])
        shot.expectPixel(590, 177, [255, 0, 0, 255])
        shot.expectPixel(590, 2453, [255, 0, 0, 255])
        shot.expectPixel(590, 2454, [0, 0, 255, 255])
        shot.expectPixel(590, 2555, [0, 0, 255, 255])
    }

    @Test(.tags(.derived)) func barFillsToEdge() throws {
        let shot: Snapshot = try snapshot(BarFillsToEdgeCase(), on: .device(.iPhone15))
        shot.expectFrames(["content": [0, 59, 393, 709], "bar": [0, 768, 393, 50]])
        shot.expectPixel(20, 767, [255, 255, 255, 255])
        shot.expectPixel(20, 768, [255, 0, 0, 255])
        shot.expectPixel(20, 851, [255, 0, 0, 255])
    }

    @Test(.tags(.derived)) func bottomBar() throws {
        let shot: Snapshot = try snapshot(BottomBarCase(), on: .device(.iPhone15), scale: 3)
        shot.expectFrames(["a": [0, 59, 393, 709], "b": [0, 768, 393, 50]])
    }

    @Test(.tags(.derived)) func ignored() throws {
        let shot: Snapshot = try snapshot(IgnoredCase(), on: .device(.iPhone15), scale: 3)
        shot.expectFrames(["a": [0, 0, 393, 852], "b": [0, 59, 393, 759]])
        shot.expectPixel(590, 0, [255, 0, 0, 255])
        shot.expectPixel(590, 2555, [255, 0, 0, 255])
    }
}

// Content stays inside the safe area while a background style runs to the screen edges.
private struct BackgroundStyleBleedsCase: View {
    var body: some View {
        VStack {
            Rectangle().fill(Color(red: 1, green: 0, blue: 0)).accessibilityIdentifier("a")
        }
        .background(Color(red: 0, green: 0, blue: 1))
    }
}

private struct BarFillsToEdgeCase: View {
    var body: some View {
        Color.clear
            .accessibilityIdentifier("content")
            .safeAreaInset(edge: .bottom, spacing: 0) {
                Color.clear
                    .frame(height: 50)
                    .background(Color(red: 1, green: 0, blue: 0))
                    .accessibilityIdentifier("bar")
            }
    }
}

// A bottom inset sits above the device inset and shortens the content.
private struct BottomBarCase: View {
    var body: some View {
        Color.red.accessibilityIdentifier("a")
            .safeAreaInset(edge: .bottom, spacing: 0) {
                Color.blue.frame(height: 50).accessibilityIdentifier("b")
            }
    }
}

// Ignoring the safe area enlarges the content, though the modifier itself still reports the safe
// rectangle.
private struct IgnoredCase: View {
    var body: some View {
        Rectangle().fill(Color(red: 1, green: 0, blue: 0)).accessibilityIdentifier("a")
            .ignoresSafeArea()
            .accessibilityIdentifier("b")
    }
}
