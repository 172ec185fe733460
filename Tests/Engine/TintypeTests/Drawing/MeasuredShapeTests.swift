import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// The expected values are from paths and pictures of SwiftUI on macOS, published in iamcgn/swiftui-web.
@MainActor struct MeasuredShapeTests {
    @Test func bothRadiiAreLimitedByTheShorterSide() {
        func path(_ width: CGFloat) -> Path {
            Path(roundedRect: CGRect(x: 0, y: 0, width: 100, height: 60), cornerSize: CGSize(width: width, height: 8))
        }
        #expect(path(60) == path(30) && path(30) != path(29))
    }

    @Test func onlyAWholeTurnForwardsClosesAnArc() {
        func isClosed(to degrees: Double) -> Bool {
            let arc = Path {
                $0.addArc(
                    center: .zero, radius: 9, startAngle: .degrees(30), endAngle: .degrees(degrees), clockwise: false)
            }
            return arc.description.hasSuffix("h")
        }
        #expect([390, 389, -330].map(isClosed) == [true, false, false])
    }

    @Test func anUnevenRectangleStartsBetweenItsTrailingRadii() {
        let path: Path = UnevenRoundedRectangle(topLeadingRadius: 50, topTrailingRadius: 70)
            .path(in: CGRect(x: 0, y: 0, width: 100, height: 300))
        #expect(path.description.hasPrefix("100 175 m"))
    }

    @Test func aGradientKeepsItsSidesFromRightToLeft() throws {
        let ramp = LinearGradient(colors: [.pureRed, .pureBlue], startPoint: .leading, endPoint: .trailing)
        #expect(
            try snapshot(ramp.environment(\.layoutDirection, .rightToLeft), on: .size(20, 2)).bitmap
                == snapshot(ramp, on: .size(20, 2)).bitmap)
    }

    @Test func aFollowerIsPlacedByTheMatchedProperties() throws {
        struct Pair: View {
            @Namespace private var space
            let properties: MatchedGeometryProperties
            let size: CGSize?

            var body: some View {
                ZStack(alignment: .topLeading) {
                    Color.clear.frame(width: 40, height: 40).matchedGeometryEffect(id: 1, in: space)
                        .padding(.leading, 90).padding(.top, 70)
                    block("follower", size?.width, size?.height)
                        .matchedGeometryEffect(id: 1, in: space, properties: properties, isSource: false)
                }
                .frame(width: 200, height: 160, alignment: .topLeading)
            }
        }
        let rigid = CGSize(width: 80, height: 20)
        try snapshot(Pair(properties: .frame, size: rigid)).expectFrames(["follower": [50, 90, 80, 20]])
        try snapshot(Pair(properties: .position, size: rigid)).expectFrames(["follower": [70, 80, 80, 20]])
        try snapshot(Pair(properties: .frame, size: nil)).expectFrames(["follower": [90, 70, 40, 40]])
        try snapshot(Pair(properties: .size, size: nil)).expectFrames(["follower": [0, 0, 40, 40]])
    }

    @Test func anUngroupedCanvasShadowIsReportedWhereItWouldShow() throws {
        func diagnostics(opacity: Double) throws -> Int {
            let canvas = Canvas { context, size in
                context.opacity = opacity
                context.addFilter(.shadow(radius: 2, options: .disablesGroup))
                context.fill(Path(CGRect(origin: .zero, size: size)), with: .color(.red))
            }
            return try snapshot(canvas).diagnostics.count
        }
        #expect(try diagnostics(opacity: 1) == 0 && diagnostics(opacity: 0.5) == 1)
    }
}
