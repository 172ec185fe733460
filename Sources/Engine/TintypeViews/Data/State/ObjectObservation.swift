import TintypeCombine

/// One view's subscription to an object. A change updates that view, and any closure that reached the object through it.
final class ObjectObservation<Object: ObservableObject> {
    private let object: Object
    private let owner: Invalidator
    private var readers: [ObjectIdentifier: Invalidator] = [:]
    private var subscription: AnyCancellable?

    /// The observation in `slot`, which is replaced if it watches another object.
    static func of(_ object: Object, in slot: inout AnyObject?, context: PropertyContext) -> ObjectObservation {
        if let existing = slot as? ObjectObservation, existing.object === object { return existing }
        let observation = ObjectObservation(object, context: context)
        slot = observation
        return observation
    }

    private init(_ object: Object, context: PropertyContext) {
        self.object = object
        owner = context.invalidator
        subscription = object.objectWillChange.sink { [weak self, weak graph = context.node.graph] _ in
            guard let self, let graph else { return }
            graph.changes.add(from: self, transaction: ThreadState.current.transaction) { [weak self, weak graph] in
                graph?.objectChangeCount += 1
                self?.commit()
            }
        }
    }

    func read() -> Object {
        if let reader = ThreadState.current.reader { readers[ObjectIdentifier(reader)] = Invalidator(reader) }
        return object
    }

    private func commit() {
        let stale: [Invalidator] = [owner] + readers.values
        readers = [:]
        for invalidator in stale { invalidator.reader?.stateDidChange() }
    }
}
