import TintypeCombine

/// The moment being drawn. A body that holds this is evaluated again whenever the clock moves.
package struct SceneTime: InitialValueProperty {
    package private(set) var seconds: Double = 0
    /// Whether the picture is of the scene at rest, with finite animations ended and endless ones at their start.
    package private(set) var finishesAnimations: Bool = true

    package init() {}

    package var date: Date { VirtualClock.startDate.addingTimeInterval(seconds) }

    package mutating func connect(to slot: inout AnyObject?, context: PropertyContext) -> Bool {
        let graph: ViewGraph = context.node.graph
        (seconds, finishesAnimations) = (graph.time, graph.finishesAnimations)
        graph.subscribeToTime(context.node)
        return false
    }
}
