import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct FrameConformance {
    @Test(.tags(.measured)) func growsToMaximum() throws {
        let shot: Snapshot = try snapshot(GrowsToMaximumCase(), on: .size(100, 100), scale: 2)
        shot.expectFrames(["root": [10, 40, 80, 20], "a": [40, 40, 20, 20]])
    }

    @Test(.tags(.measured)) func idealWidth() throws {
        let shot: Snapshot = try snapshot(IdealWidthCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 80, height: 20))
        shot.expectFrames(["root": [0, 0, 80, 20], "a": [30, 0, 20, 20]])
    }

    @Test(.tags(.measured)) func maximumCapsChild() throws {
        let shot: Snapshot = try snapshot(MaximumCapsChildCase(), on: .size(100, 100), scale: 2)
        shot.expectFrames(["root": [10, -30, 80, 160], "a": [-50, -30, 200, 160]])
    }

    @Test(.tags(.measured)) func oversizedChild() throws {
        let shot: Snapshot = try snapshot(OversizedChildCase(), on: .size(300, 200), scale: 2)
        shot.expectFrames(["root": [120, 80, 60, 40], "a": [50, 20, 200, 160]])
    }
}

// A frame with a maximum grows toward the proposal, up to that maximum.
private struct GrowsToMaximumCase: View {
    var body: some View {
        Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            .frame(minWidth: 40, maxWidth: 80)
            .accessibilityIdentifier("root")
    }
}

// The ideal width is used when nothing is proposed.
private struct IdealWidthCase: View {
    var body: some View {
        Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            .frame(minWidth: 40, idealWidth: 80, maxWidth: 120)
            .accessibilityIdentifier("root")
    }
}

// A maximum caps the frame on its own axis; the other axis follows the child.
private struct MaximumCapsChildCase: View {
    var body: some View {
        Color.red.frame(width: 200, height: 160).accessibilityIdentifier("a")
            .frame(minWidth: 40, maxWidth: 80)
            .accessibilityIdentifier("root")
    }
}

// A fixed frame keeps its size and centres a larger child over its edges.
private struct OversizedChildCase: View {
    var body: some View {
        Color.red.frame(width: 200, height: 160).accessibilityIdentifier("a")
            .frame(width: 60, height: 40)
            .accessibilityIdentifier("root")
    }
}
