import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LayoutConformance {
    @Test(.tags(.derived)) func adaptiveStack() throws {
        let shot: Snapshot = try snapshot(AdaptiveStackCase(), on: .device(.iPhone15), scale: 3)
        shot.expectFrames(["first": [171, 383, 51, 50], "second": [171, 443, 51, 51]])
    }

    @Test(.tags(.derived)) func flowingTags() throws {
        let shot: Snapshot = try snapshot(FlowingTagsCase(), on: .size(210, 110))
        shot.expectFrames([
            "tag70": [5, 5, 70, 20], "tag50": [85, 5, 50, 20], "tag90": [5, 35, 90, 20], "tag40": [105, 35, 40, 20],
            "tag120": [5, 65, 120, 20],
        ])
    }
}

private struct AdaptiveStackCase: View {
    @Environment(\.horizontalSizeClass) private var widthClass: UserInterfaceSizeClass?

    var body: some View {
        let arrangement: AnyLayout =
            widthClass == .compact ? AnyLayout(VStackLayout(spacing: 10)) : AnyLayout(HStackLayout(spacing: 10))
        arrangement {
            Color.red.frame(width: 51, height: 50).accessibilityIdentifier("first")
            Color.blue.frame(width: 51, height: 51).accessibilityIdentifier("second")
        }
    }
}

private struct Flow: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout ()) {
        var pen: CGPoint = bounds.origin
        for tag in subviews {
            let size: CGSize = tag.sizeThatFits(.unspecified)
            if pen.x + size.width > bounds.maxX { pen = CGPoint(x: bounds.minX, y: pen.y + size.height + 10) }
            tag.place(at: pen, proposal: ProposedViewSize(size))
            pen.x += size.width + 10
        }
    }
}

private struct FlowingTagsCase: View {
    var body: some View {
        Flow {
            ForEach([70, 50, 90, 40, 120], id: \.self) { width in
                Capsule().frame(width: CGFloat(width), height: 20).accessibilityIdentifier("tag\(width)")
            }
        }
        .padding(5)
    }
}
