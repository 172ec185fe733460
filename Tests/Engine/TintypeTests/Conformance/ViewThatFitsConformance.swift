import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ViewThatFitsConformance {
    @Test(.tags(.measured)) func bothAxes() throws {
        let shot: Snapshot = try snapshot(BothAxesCase(), on: .size(120, 15), scale: 2)
        shot.expectFrames(["root": [30, 2.5, 60, 10]])
    }

    @Test(.tags(.derived)) func firstOfThree() throws {
        let shot: Snapshot = try snapshot(FirstOfThreeCase(), on: .size(200, 100))
        shot.expectFrames(["medium": [0, 40, 200, 20]])
        #expect(shot.layout["long"] == nil)
        #expect(shot.layout["short"] == nil)
    }

    @Test(.tags(.measured)) func judgedByIdealSize() throws {
        let shot: Snapshot = try snapshot(JudgedByIdealSizeCase(), on: .size(70, 50), scale: 2)
        shot.expectFrames(["root": [0, 15, 70, 20]])
    }

    @Test(.tags(.measured)) func lastResort() throws {
        let shot: Snapshot = try snapshot(LastResortCase(), on: .size(29, 50), scale: 2)
        shot.expectFrames(["root": [-0.5, 15, 30, 20]])
    }
}

// By default a candidate has to fit in height as well as width.
private struct BothAxesCase: View {
    var body: some View {
        ViewThatFits {
            Color.red.frame(width: 100, height: 40)
            Color.green.frame(width: 60, height: 10)
            Color.blue.frame(width: 30, height: 30)
        }
        .accessibilityIdentifier("root")
    }
}

private struct FirstOfThreeCase: View {
    var body: some View {
        ViewThatFits(in: .horizontal) {
            Color.red.frame(idealWidth: 300, maxHeight: 20).accessibilityIdentifier("long")
            Color.green.frame(idealWidth: 180, maxHeight: 20).accessibilityIdentifier("medium")
            Color.blue.frame(idealWidth: 90, maxHeight: 20).accessibilityIdentifier("short")
        }
    }
}

// A stretchy candidate is judged by its ideal width (58) and then given the whole proposal.
private struct JudgedByIdealSizeCase: View {
    var body: some View {
        ViewThatFits(in: .horizontal) {
            HStack(spacing: 0) {
                Color.red.frame(width: 50, height: 20)
                Spacer()
            }
            Color.blue.frame(width: 10, height: 20)
        }
        .accessibilityIdentifier("root")
    }
}

// When nothing fits, the last candidate is used and overflows.
private struct LastResortCase: View {
    var body: some View {
        ViewThatFits(in: .horizontal) {
            Color.red.frame(width: 100, height: 20)
            Color.green.frame(width: 60, height: 20)
            Color.blue.frame(width: 30, height: 20)
        }
        .accessibilityIdentifier("root")
    }
}
