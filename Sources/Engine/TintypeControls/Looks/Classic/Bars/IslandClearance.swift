import Foundation
import TintypeViews

/// The room that a screen keeps for its Dynamic Island, of which a bar may take the part below the status bar.
package struct IslandClearance: Equatable, Sendable {
    private let topInset: CGFloat
    private let overhang: CGFloat

    package init(topInset: CGFloat = 0, overhang: CGFloat = 0) {
        (self.topInset, self.overhang) = (topInset, overhang)
    }

    /// How far a bar reaches up. One with any other inset than the screen's does not lie beside the island.
    func overlap(ofBarUnder inset: CGFloat) -> CGFloat { inset.rounded() == topInset.rounded() ? overhang : 0 }
}

extension EnvironmentValues {
    private struct IslandClearanceKey: EnvironmentKey {
        static let defaultValue: IslandClearance = IslandClearance()
    }

    package var islandClearance: IslandClearance {
        get { self[IslandClearanceKey.self] }
        set { self[IslandClearanceKey.self] = newValue }
    }
}
