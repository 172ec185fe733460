import Observation

/// Something to be worked out again when state that it read changes.
protocol StateReader: AnyObject {
    var graph: ViewGraph { get }

    func stateDidChange()
}

extension StateReader {
    /// Runs `work`, and subscribes to the `@State` and `@Observable` values that it reads.
    func tracking<Result>(_ work: () -> Result) -> Result {
        let thread: ThreadState = ThreadState.current
        let outer: (any StateReader)? = thread.reader
        thread.reader = self
        defer { thread.reader = outer }
        let invalidator = Invalidator(self)
        return withObservationTracking(work) { invalidator.invalidate() }
    }
}

/// Schedules an update of one reader, from any thread, without keeping it alive.
package struct Invalidator: @unchecked Sendable {
    private(set) weak var reader: (any StateReader)?

    init(_ reader: any StateReader) {
        self.reader = reader
    }

    package func invalidate() {
        guard let reader else { return }
        reader.graph.changes.add(from: reader, transaction: ThreadState.current.transaction) {
            self.reader?.stateDidChange()
        }
    }
}
