import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct GradientConformance {
    @Test(.tags(.measured)) func perceptualMix() throws {
        let shot: Snapshot = try snapshot(PerceptualMixCase(), on: .size(10, 101))
        shot.expectPixel(5, 25, [197, 74, 109, 255], within: 4)
        shot.expectPixel(5, 50, [141, 82, 162, 255], within: 4)
        shot.expectPixel(5, 75, [82, 72, 209, 255], within: 4)
    }

    @Test(.tags(.measured)) func radialStaysRound() throws {
        let shot: Snapshot = try snapshot(RadialStaysRoundCase(), on: .size(201, 101))
        shot.expectPixel(100, 25, [100, 98, 99, 255], within: 4)
        shot.expectPixel(75, 50, [99, 98, 99, 255], within: 4)
        shot.expectPixel(50, 50, [255, 254, 255, 255], within: 4)
    }
}

// Red to blue passes through a lighter purple than a plain sRGB mix would give; the samples match
// Oklab.
private struct PerceptualMixCase: View {
    var body: some View {
        Rectangle()
            .fill(
                LinearGradient(
                    colors: [Color(red: 1, green: 0, blue: 0), Color(red: 0, green: 0, blue: 1)], startPoint: .top,
                    endPoint: .bottom))
    }
}

// A radial gradient is circular in a wide rectangle and holds its last colour beyond the end
// radius.
private struct RadialStaysRoundCase: View {
    var body: some View {
        Rectangle()
            .fill(RadialGradient(colors: [.black, .white], center: .center, startRadius: 0, endRadius: 50))
    }
}
