import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct AspectRatioConformance {
    @Test(.tags(.measured)) func fillOverflows() throws {
        let shot: Snapshot = try snapshot(FillOverflowsCase(), on: .size(100, 60), scale: 2)
        shot.expectFrames(["root": [0, -20, 100, 100]])
    }

    @Test(.tags(.measured)) func fitIdealRatio() throws {
        let shot: Snapshot = try snapshot(FitIdealRatioCase(), on: .size(100, 60), scale: 2)
        shot.expectFrames(["root": [0, 5, 100, 50]])
    }
}

// A colour has a square ideal shape, so filling a wide proposal overflows vertically.
private struct FillOverflowsCase: View {
    var body: some View {
        Color.red.scaledToFill()
            .accessibilityIdentifier("root")
    }
}

// With no ratio given, the ratio of the ideal size is kept.
private struct FitIdealRatioCase: View {
    var body: some View {
        Color.red.frame(idealWidth: 40, idealHeight: 20)
            .aspectRatio(contentMode: .fit)
            .accessibilityIdentifier("root")
    }
}
