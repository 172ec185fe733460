public struct SafeAreaRegions: OptionSet, Sendable {
    public let rawValue: UInt

    public static let container: SafeAreaRegions = SafeAreaRegions(rawValue: 1)
    public static let keyboard: SafeAreaRegions = SafeAreaRegions(rawValue: 2)
    public static let all: SafeAreaRegions = SafeAreaRegions(rawValue: .max)

    public init(rawValue: UInt) {
        self.rawValue = rawValue
    }
}

nonisolated extension View {
    public func ignoresSafeArea(_ regions: SafeAreaRegions = .all, edges: Edge.Set = .all) -> some View {
        // No keyboard is ever shown, so its region is empty.
        modifyingBoxes(SafeAreaIgnoring(edges: regions.contains(.container) ? edges : []))
    }

    public func edgesIgnoringSafeArea(_ edges: Edge.Set) -> some View { ignoresSafeArea(edges: edges) }

    /// Reaches under the views of any `safeAreaInset` around it, as a UIKit container that knows nothing of them does.
    package func ignoringInsetViews() -> some View { modifyingBoxes(InsetViewIgnoring()) }

    /// Undoes any `ignoresSafeArea` around it, as a UIKit container that takes its insets from the window does.
    package func keepingToSafeArea() -> some View { modifyingBoxes(SafeAreaKeeping()) }
}

private struct SafeAreaIgnoring: BoxModifier {
    let edges: Edge.Set

    static var boxType: ModifierBox<Self>.Type { SafeAreaIgnoringBox.self }
}

private final class SafeAreaIgnoringBox: ModifierBox<SafeAreaIgnoring> {
    override func placeContent() {
        let insets: EdgeInsets = touchingInsets(on: modifier.edges)
        child.place(at: frame.outset(by: insets).origin, proposal: proposal.inset(by: insets.negated), context: context)
    }

    override var summary: BoxSummary? { BoxSummary("ignoresSafeArea") }
}

private struct InsetViewIgnoring: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { InsetViewIgnoringBox.self }
}

private final class InsetViewIgnoringBox: ModifierBox<InsetViewIgnoring> {
    override func placeContent() {
        let (ignored, rest): (SafeArea, SafeArea) = context.safeArea.splitAtInsetViews
        let insets: EdgeInsets = ignored.insets(touchedBy: frame, pixelLength: environment.pixelLength)
        var inner: PlacementContext = context
        inner.safeArea = rest
        child.place(at: frame.outset(by: insets).origin, proposal: proposal.inset(by: insets.negated), context: inner)
    }
}

private struct SafeAreaKeeping: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { SafeAreaKeepingBox.self }
}

private final class SafeAreaKeepingBox: ModifierBox<SafeAreaKeeping> {
    override func placeContent() {
        let insets: EdgeInsets = context.safeArea.insets(coveredBy: frame, pixelLength: environment.pixelLength)
        child.place(at: frame.inset(by: insets).origin, proposal: proposal.inset(by: insets), context: context)
    }
}
