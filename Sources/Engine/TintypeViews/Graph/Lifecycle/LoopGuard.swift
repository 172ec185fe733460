/// Stops a callback that keeps triggering itself, where iOS would, and remembers enough to say what happened.
final class LoopGuard {
    enum Rule {
        /// A third change in one frame is dropped.
        case twicePerFrame
        /// A value that came up among the frame's last three is dropped.
        case noRepeats
    }

    private static let keptValues: Int = 6

    private let name: String
    private let location: SourceLocation
    private let rule: Rule
    private var frameNumber: Int = -1
    private var changesInFrame: Int = 0
    private var firstValues: [Any] = []
    private var valuesInFrame: [Any] = []
    private var valueCount: Int = 0
    private var hasGivenUp: Bool = false

    init(_ name: String, at location: SourceLocation, rule: Rule) {
        self.name = name
        self.location = location
        self.rule = rule
    }

    /// Queues `action` for a new value, unless that would continue a loop.
    func enqueue<Value: Equatable>(
        for value: Value, isInitial: Bool = false, in graph: ViewGraph, action: @escaping () -> Void
    ) {
        guard !hasGivenUp else { return }
        if frameNumber != graph.frameNumber {
            (frameNumber, changesInFrame, valuesInFrame) = (graph.frameNumber, 0, [])
        }
        if !isInitial { changesInFrame += 1 }
        let isLooping: Bool =
            switch rule {
            case .twicePerFrame: changesInFrame > 2
            case .noRepeats: valuesInFrame.suffix(3).contains { $0 as? Value == value }
            }
        valuesInFrame.append(value)
        valueCount += 1
        if firstValues.count < Self.keptValues { firstValues.append(value) }
        guard !isLooping else {
            let values: String = valuesInFrame.map { "\($0)" }.joined(separator: " → ")
            return graph.report(
                .layoutLoop,
                "\(name) keeps changing the value that it watches, so its last call was dropped, as on iOS: \(values)",
                at: location)
        }
        graph.callbacks.activeGuards.append(self)
        graph.callbacks.add(name, at: location, action: action)
    }

    /// Reports that the scene never settled while this callback was running, and silences it.
    func giveUp(in graph: ViewGraph) {
        guard !hasGivenUp else { return }
        hasGivenUp = true
        var values: [String] = firstValues.map { "\($0)" }
        if valueCount > firstValues.count, let last = valuesInFrame.last { values += ["…", "\(last)"] }
        graph.report(
            .layoutLoop,
            "\(name) never settles, so the picture shows its last frame; its value went \(values.joined(separator: " → "))",
            at: location)
    }
}
