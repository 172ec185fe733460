import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct PaddingConformance {
    @Test(.tags(.measured)) func defaultLength() throws {
        let shot: Snapshot = try snapshot(DefaultCase(), on: .fit, scale: 3)
        #expect(shot.layout.size == CGSize(width: 99, height: 52))
        shot.expectFrames(["root": [0, 0, 99, 52], "a": [16, 16, 67, 20]])
    }
}

// Default padding is 16 points on every edge.
private struct DefaultCase: View {
    var body: some View {
        Color.red.frame(width: 67, height: 20).accessibilityIdentifier("a")
            .padding()
            .accessibilityIdentifier("root")
    }
}
