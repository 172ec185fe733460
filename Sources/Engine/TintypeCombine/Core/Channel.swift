import Foundation

/// The link from a publisher to one subscriber. Values wait here until the subscriber asks for them.
final class Channel<Output, Failure: Error>: Subscription, @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var subscriber: (any Subscriber<Output, Failure>)?
    private var demand: Subscribers.Demand = .none
    private var waiting: ArraySlice<Output> = []
    private var completion: Subscribers.Completion<Failure>?
    private var cleanUps: [() -> Void] = []
    private var suppliers: [() -> Void] = []

    init(to subscriber: some Subscriber<Output, Failure>) {
        self.subscriber = subscriber
        subscriber.receive(subscription: self)
    }

    /// How many more values the subscriber would take at once.
    var room: Subscribers.Demand {
        lock.withLock { subscriber != nil && completion == nil ? demand - waiting.count : .none }
    }
    var backlog: Int { lock.withLock { waiting.count } }

    func send(_ value: Output) { send(value, keepingLast: .max) }

    /// Of the values that the subscriber has not asked for, only the last `count` wait.
    func send(_ value: Output, keepingLast count: Int) {
        lock.withLock {
            guard subscriber != nil, completion == nil else { return }
            waiting.append(value)
            if let limit = (demand + count).max { waiting = waiting.suffix(limit) }
        }
        deliver()
    }

    /// Runs `supply` now, and whenever there may be more room.
    func onRoom(_ supply: @escaping () -> Void) {
        lock.withLock { if subscriber != nil { suppliers.append(supply) } }
        supply()
    }

    func askSuppliers() {
        for supply in lock.withLock({ suppliers }) { supply() }
    }

    func finish(_ end: Subscribers.Completion<Failure> = .finished) {
        lock.withLock { completion = completion ?? end }
        deliver()
    }

    func finish(with result: Result<Output, Failure>) {
        switch result {
        case .success(let value):
            send(value)
            finish()
        case .failure(let error): finish(.failure(error))
        }
    }

    /// Runs `cleanUp` once the channel has been cancelled or has finished.
    func onClose(_ cleanUp: @escaping () -> Void) {
        let isClosed: Bool = lock.withLock {
            if subscriber != nil { cleanUps.append(cleanUp) }
            return subscriber == nil
        }
        if isClosed { cleanUp() }
    }

    func request(_ more: Subscribers.Demand) {
        lock.withLock { demand += more }
        deliver()
    }

    func cancel() {
        close()
    }

    @discardableResult private func close() -> (any Subscriber<Output, Failure>)? {
        let (last, due): ((any Subscriber<Output, Failure>)?, [() -> Void]) = lock.withLock {
            defer { (cleanUps, suppliers, waiting) = ([], [], []) }
            return (subscriber.take(), cleanUps)
        }
        for cleanUp in due { cleanUp() }
        return last
    }

    private func deliver() {
        while let (receiver, value) = takeNext() {
            let more: Subscribers.Demand = receiver.receive(value)
            lock.withLock { demand += more }
        }
        if let end = lock.withLock({ waiting.isEmpty ? completion : nil }) { close()?.receive(completion: end) }
        askSuppliers()
    }

    private func takeNext() -> (any Subscriber<Output, Failure>, Output)? {
        lock.withLock {
            guard let subscriber, demand != .none, let value = waiting.popFirst() else { return nil }
            demand -= 1
            return (subscriber, value)
        }
    }
}
