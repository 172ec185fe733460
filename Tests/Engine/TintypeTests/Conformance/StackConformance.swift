import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct StackConformance {
    @Test(.tags(.measured)) func crossAxisStretch() throws {
        let shot: Snapshot = try snapshot(CrossAxisStretchCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 30, height: 40))
        shot.expectFrames(["root": [0, 0, 30, 40], "a": [0, 0, 30, 20], "b": [0, 20, 30, 20]])
    }

    @Test(.tags(.measured)) func defaultSpacing() throws {
        let shot: Snapshot = try snapshot(DefaultSpacingCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 48, height: 20))
        shot.expectFrames(["root": [0, 0, 48, 20], "a": [0, 0, 20, 20], "b": [28, 0, 20, 20]])
    }

    @Test(.tags(.measured)) func equalThirdsBottom() throws {
        let shot: Snapshot = try snapshot(EqualThirdsBottomCase(), on: .size(12, 12))
        shot.expectFrames(["a": [0, 2, 4, 10], "c": [8, 2, 4, 10]])
        shot.expectPixel(0, 1, [255, 255, 255, 255])
        shot.expectPixel(0, 2, [0, 0, 0, 255])
        shot.expectPixel(3, 11, [0, 0, 0, 255])
        shot.expectPixel(4, 11, [255, 255, 255, 255])
        shot.expectPixel(7, 11, [255, 255, 255, 255])
        shot.expectPixel(8, 2, [0, 0, 0, 255])
    }

    @Test(.tags(.measured)) func fixedBeforeFlexible() throws {
        let shot: Snapshot = try snapshot(FixedBeforeFlexibleCase(), on: .size(100, 50), scale: 2)
        shot.expectFrames([
            "root": [0, 15, 100, 20], "a": [0, 15, 40, 20], "b": [40, 15, 30, 20], "c": [70, 15, 30, 20],
        ])
    }

    @Test(.tags(.measured)) func greedyFrame() throws {
        let shot: Snapshot = try snapshot(GreedyFrameCase(), on: .size(200, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 200, 20], "a": [0, 15, 20, 20], "b": [100, 15, 20, 20]])
    }

    @Test(.tags(.measured)) func leastFlexibleFirst() throws {
        let shot: Snapshot = try snapshot(LeastFlexibleFirstCase(), on: .size(100, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 100, 20], "a": [0, 15, 40, 20], "b": [40, 15, 60, 20]])
    }

    @Test(.tags(.measured)) func priorityReservesMinimum() throws {
        let shot: Snapshot = try snapshot(PriorityReservesMinimumCase(), on: .size(100, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 100, 20], "a": [0, 15, 70, 20], "b": [70, 15, 30, 20]])
    }

    @Test(.tags(.measured)) func priorityThroughSingleChild() throws {
        let shot: Snapshot = try snapshot(PriorityThroughSingleChildCase(), on: .size(100, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 100, 20], "a": [0, 15, 80, 20], "b": [80, 15, 20, 20]])
    }

    @Test(.tags(.measured)) func rightToLeft() throws {
        let shot: Snapshot = try snapshot(RightToLeftCase(), on: .size(100, 40), scale: 2)
        shot.expectFrames(["a": [90, nil, 10, 10], "b": [65, nil, 20, 10]])
    }
}

// With no proposed width, a stretchy child is placed at the width of its widest sibling.
private struct CrossAxisStretchCase: View {
    var body: some View {
        VStack(spacing: 0) {
            Color.red.frame(height: 20).accessibilityIdentifier("a")
            Color.blue.frame(width: 30, height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

private let showsMiddle: Bool = false

// Two plain views sit 8 points apart, and an absent branch adds no gap.
private struct DefaultSpacingCase: View {
    var body: some View {
        HStack {
            Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            if showsMiddle {
                Color.green.frame(width: 20, height: 20)
            }
            Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// Three colours share the width equally and line up along the bottom.
private struct EqualThirdsBottomCase: View {
    var body: some View {
        HStack(alignment: .bottom, spacing: 0) {
            Color.black.frame(height: 10).accessibilityIdentifier("a")
            Color.white.frame(height: 12)
            Color.black.frame(height: 10).accessibilityIdentifier("c")
        }
        .background(Color.white)
    }
}

// Rigid children are sized before a flexible one that precedes them.
private struct FixedBeforeFlexibleCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).accessibilityIdentifier("a")
            Color.blue.frame(width: 30, height: 20).accessibilityIdentifier("b")
            Color.green.frame(width: 30, height: 20).accessibilityIdentifier("c")
        }
        .accessibilityIdentifier("root")
    }
}

// An unbounded frame takes the surplus and centres its content in it.
private struct GreedyFrameCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a")
            Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
                .frame(maxWidth: .infinity)
        }
        .accessibilityIdentifier("root")
    }
}

// The child with the narrower range is sized first; the other gets what remains.
private struct LeastFlexibleFirstCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.red.frame(minWidth: 20, maxWidth: 100).frame(height: 20).accessibilityIdentifier("a")
            Color.blue.frame(minWidth: 60, maxWidth: 100).frame(height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// A high-priority child must leave room for the minimum of the lower one.
private struct PriorityReservesMinimumCase: View {
    var body: some View {
        HStack(spacing: 0) {
            Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).accessibilityIdentifier("a")
                .layoutPriority(1)
            Color.blue.frame(minWidth: 30, maxWidth: 80).frame(height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// A stack of one child takes on the priority of that child.
private struct PriorityThroughSingleChildCase: View {
    var body: some View {
        HStack(spacing: 0) {
            HStack {
                Color.red.frame(minWidth: 0, maxWidth: 80).frame(height: 20).accessibilityIdentifier("a")
                    .layoutPriority(1)
            }
            Color.blue.frame(minWidth: 0, maxWidth: 80).frame(height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

// A right-to-left environment mirrors the order and the leading edge.
private struct RightToLeftCase: View {
    var body: some View {
        HStack(spacing: 5) {
            Color.red.frame(width: 10, height: 10).accessibilityIdentifier("a")
            Color.blue.frame(width: 20, height: 10).accessibilityIdentifier("b")
        }
        .frame(width: 100, height: 40, alignment: .topLeading)
        .environment(\.layoutDirection, .rightToLeft)
    }
}
