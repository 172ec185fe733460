import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ScrollConformance {
    @Test(.tags(.measured)) func horizontalHugsHeight() throws {
        let shot: Snapshot = try snapshot(HorizontalHugsHeightCase(), on: .size(100, 100), scale: 2)
        shot.expectFrames(["root": [0, 35, 100, 30], "a": [0, 35, 50, 30]])
    }

    @Test(.tags(.measured)) func implicitStack() throws {
        let shot: Snapshot = try snapshot(ImplicitStackCase(), on: .size(200, 200), scale: 2)
        shot.expectFrames(["root": [75, 0, 50, 200], "a": [75, 0, 50, 30], "b": [85, 38, 30, 20]])
    }

    @Test(.tags(.measured)) func twoAxesCentres() throws {
        let shot: Snapshot = try snapshot(TwoAxesCentresCase(), on: .size(100, 100), scale: 2)
        shot.expectFrames(["root": [0, 0, 100, 100], "a": [25, 35, 50, 30]])
    }
}

// A horizontal scroll view fills the width and takes the height of its content.
private struct HorizontalHugsHeightCase: View {
    var body: some View {
        ScrollView(.horizontal) {
            Color.red.frame(width: 50, height: 30).accessibilityIdentifier("a")
        }
        .accessibilityIdentifier("root")
    }
}

// A vertical scroll view hugs its content sideways, and stacks several children from the top.
private struct ImplicitStackCase: View {
    var body: some View {
        ScrollView {
            Color.red.frame(width: 50, height: 30).accessibilityIdentifier("a")
            Color.blue.frame(width: 30, height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// Small content is centred when both axes scroll.
private struct TwoAxesCentresCase: View {
    var body: some View {
        ScrollView([.horizontal, .vertical]) {
            Color.red.frame(width: 50, height: 30).accessibilityIdentifier("a")
        }
        .accessibilityIdentifier("root")
    }
}
