import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct OverlayConformance {
    @Test(.tags(.measured)) func andBackgroundAlignment() throws {
        let shot: Snapshot = try snapshot(AndBackgroundAlignmentCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 60, height: 40))
        shot.expectFrames([
            "root": [0, 0, 60, 40], "a": [40, 0, 20, 20], "b": [40, 20, 20, 20], "c": [0, 0, 20, 20],
        ])
    }

    @Test(.tags(.measured)) func largerThanPrimary() throws {
        let shot: Snapshot = try snapshot(LargerThanPrimaryCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 60, height: 40))
        shot.expectFrames(["root": [0, 0, 60, 40], "a": [0, 0, 100, 100]])
    }
}

// Decorations align inside the primary view and never change its size.
private struct AndBackgroundAlignmentCase: View {
    var body: some View {
        Color.gray.frame(width: 60, height: 40)
            .overlay(alignment: .topTrailing) { Color.red.frame(width: 20, height: 20).accessibilityIdentifier("a") }
            .background(alignment: .bottomTrailing) {
                Color.blue.frame(width: 20, height: 20).accessibilityIdentifier("b")
            }
            .background(alignment: .topLeading) {
                Color.green.frame(width: 20, height: 20).accessibilityIdentifier("c")
            }
            .accessibilityIdentifier("root")
    }
}

// An overlay may spill outside its primary view.
private struct LargerThanPrimaryCase: View {
    var body: some View {
        Color.gray.frame(width: 60, height: 40)
            .overlay(alignment: .topLeading) { Color.red.frame(width: 100, height: 100).accessibilityIdentifier("a") }
            .accessibilityIdentifier("root")
    }
}
