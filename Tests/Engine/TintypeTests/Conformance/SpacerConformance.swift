import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct SpacerConformance {
    @Test(.tags(.measured)) func defaultMinimum() throws {
        let shot: Snapshot = try snapshot(DefaultMinimumCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 48, height: 20))
        shot.expectFrames(["root": [0, 0, 48, 20], "a": [0, 0, 20, 20], "b": [28, 0, 20, 20]])
    }

    @Test(.tags(.measured)) func equalShares() throws {
        let shot: Snapshot = try snapshot(EqualSharesCase(), on: .size(200, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 200, 20], "a": [60, 15, 20, 20]])
    }

    @Test(.tags(.measured)) func insideZstack() throws {
        let shot: Snapshot = try snapshot(InsideZstackCase(), on: .size(200, 50), scale: 2)
        shot.expectFrames(["root": [0, 0, 200, 50], "a": [0, 15, 20, 20], "b": [180, 15, 20, 20]])
    }

    @Test(.tags(.measured)) func minimumsOverflow() throws {
        let shot: Snapshot = try snapshot(MinimumsOverflowCase(), on: .size(12, 12))
        shot.expectFrames(["a": [0, 0, 12, 2], "b": [0, 10, 12, 2]])
        shot.expectPixel(6, 1, [0, 0, 0, 255])
        shot.expectPixel(6, 2, [255, 255, 255, 255])
        shot.expectPixel(6, 9, [255, 255, 255, 255])
        shot.expectPixel(6, 10, [0, 0, 0, 255])
    }

    @Test(.tags(.measured)) func yieldsToGreedyView() throws {
        let shot: Snapshot = try snapshot(YieldsToGreedyViewCase(), on: .size(200, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 200, 20], "a": [0, 15, 20, 20], "b": [28, 15, 172, 20]])
    }
}

// A spacer is 8 points long at least, and no default gap is added beside it.
private struct DefaultMinimumCase: View {
    var body: some View {
        HStack {
            Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            Spacer()
            Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// Three spacers split the surplus in three.
private struct EqualSharesCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Spacer()
            Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            Spacer()
            Spacer()
        }
        .accessibilityIdentifier("root")
    }
}

// Inside an overlapping stack a spacer grows along both axes.
private struct InsideZstackCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            ZStack { Spacer() }
            Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// Spacers keep 8 points each even when that overflows; the overflow is centred.
private struct MinimumsOverflowCase: View {
    var body: some View {
        VStack {
            Spacer()
            Color.black.frame(height: 2).accessibilityIdentifier("a")
            Spacer()
            Color.black.frame(height: 2).accessibilityIdentifier("b")
            Spacer()
        }
        .background(Color.white)
        .frame(width: 12, height: 12)
    }
}

// Next to a view that can grow without limit, a spacer stays at its minimum.
private struct YieldsToGreedyViewCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            Spacer()
            Color.blue.frame(height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}
