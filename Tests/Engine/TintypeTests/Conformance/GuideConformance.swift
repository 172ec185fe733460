import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct GuideConformance {
    @Test(.tags(.derived)) func customAcrossStacks() throws {
        let shot: Snapshot = try snapshot(CustomAcrossStacksCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 40, height: 70))
        shot.expectFrames([
            "root": [0, 0, 40, 70], "a": [0, 0, 20, 30], "b": [0, 30, 20, 10], "c": [20, 20, 20, 10],
            "d": [20, 30, 20, 40],
        ])
    }

    @Test(.tags(.derived)) func shiftedLeading() throws {
        let shot: Snapshot = try snapshot(ShiftedLeadingCase(), on: .fit, scale: 2)
        #expect(shot.layout.size == CGSize(width: 110, height: 60))
        shot.expectFrames([
            "root": [0, 0, 110, 60], "a": [40, 0, 60, 20], "b": [0, 20, 40, 20], "c": [50, 40, 60, 20],
        ])
    }
}

private enum Seam: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context[.bottom] }
}

extension VerticalAlignment {
    fileprivate static let seam: VerticalAlignment = VerticalAlignment(Seam.self)
}

// A custom guide set deep in one stack lines up with the same guide in another.
private struct CustomAcrossStacksCase: View {
    var body: some View {
        HStack(alignment: .seam, spacing: 0) {
            VStack(spacing: 0) {
                Color.red.frame(width: 20, height: 30).accessibilityIdentifier("a")
                Color.blue.frame(width: 20, height: 10).accessibilityIdentifier("b")
                    .alignmentGuide(.seam) { $0[.top] }
            }
            VStack(spacing: 0) {
                Color.green.frame(width: 20, height: 10).accessibilityIdentifier("c")
                Color.orange.frame(width: 20, height: 40).accessibilityIdentifier("d")
                    .alignmentGuide(.seam) { $0[.top] }
            }
        }
        .accessibilityIdentifier("root")
    }
}

// Moving the leading guide of one child shifts it and widens the stack.
private struct ShiftedLeadingCase: View {
    var body: some View {
        VStack(alignment: .leading, spacing: 0) {
            Color.red.frame(width: 60, height: 20).accessibilityIdentifier("a")
            Color.blue.frame(width: 40, height: 20).accessibilityIdentifier("b")
                .alignmentGuide(.leading) { $0[.trailing] }
            Color.green.frame(width: 60, height: 20).accessibilityIdentifier("c")
                .alignmentGuide(.leading) { _ in -10 }
        }
        .accessibilityIdentifier("root")
    }
}
