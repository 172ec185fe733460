import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ZStackConformance {
    @Test(.tags(.measured)) func union() throws {
        let shot: Snapshot = try snapshot(UnionCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 60, height: 40))
        shot.expectFrames(["root": [0, 0, 60, 40], "a": [0, 0, 60, 20], "b": [0, 0, 20, 40]])
    }
}

// An overlapping stack is as large as the union of its children.
private struct UnionCase: View {
    var body: some View {
        ZStack(alignment: .topLeading) {
            Color.red.frame(width: 60, height: 20).accessibilityIdentifier("a")
            Color.blue.frame(width: 20, height: 40).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}
