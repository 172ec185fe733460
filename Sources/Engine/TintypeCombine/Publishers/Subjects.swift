import Foundation

/// A publisher that is handed its values from outside.
public protocol Subject<Output, Failure>: AnyObject, Publisher {
    func send(_ value: Output)
    func send(completion: Subscribers.Completion<Failure>)
    func send(subscription: any Subscription)
}

extension Subject {
    public func send(subscription: any Subscription) { subscription.request(.unlimited) }
}

extension Subject where Output == Void {
    public func send() { send(()) }
}

public final class PassthroughSubject<Output, Failure: Error>: Subject {
    private let lock: NSLock = NSLock()
    private var channels: [Channel<Output, Failure>] = []
    private var completion: Subscribers.Completion<Failure>?

    public init() {}

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        add(Channel(to: subscriber))
    }

    public func send(_ value: Output) { send(value, keepingLast: 0) }

    /// For a subscriber that has not asked for them, `count` values are kept.
    func send(_ value: Output, keepingLast count: Int) {
        for channel in lock.withLock({ channels }) { channel.send(value, keepingLast: count) }
    }

    public func send(completion end: Subscribers.Completion<Failure>) {
        lock.withLock { completion = completion ?? end }
        for channel in lock.withLock({ channels }) { channel.finish(end) }
    }

    func add(_ channel: Channel<Output, Failure>) {
        if let end = lock.withLock({ completion }) { return channel.finish(end) }
        lock.withLock { channels.append(channel) }
        channel.onClose { [weak self, weak channel] in
            guard let self else { return }
            lock.withLock { self.channels.removeAll { $0 === channel } }
        }
    }
}

public final class CurrentValueSubject<Output, Failure: Error>: Subject {
    private let lock: NSRecursiveLock = NSRecursiveLock()
    private let changes: PassthroughSubject<Output, Failure> = PassthroughSubject()
    private var current: Output

    public init(_ value: Output) {
        current = value
    }

    public var value: Output {
        get { lock.withLock { current } }
        set { send(newValue) }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let channel: Channel<Output, Failure> = Channel(to: subscriber)
        changes.add(channel)
        channel.send(value)
    }

    public func send(_ value: Output) {
        lock.withLock { current = value }
        changes.send(value, keepingLast: 1)
    }

    public func send(completion: Subscribers.Completion<Failure>) { changes.send(completion: completion) }
}
