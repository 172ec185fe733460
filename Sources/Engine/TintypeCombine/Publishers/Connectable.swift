import Foundation

/// A publisher that sends nothing until it is connected.
public protocol ConnectablePublisher<Output, Failure>: Publisher {
    func connect() -> any Cancellable
}

extension Publishers {
    /// Connects for the first subscriber, and disconnects after the last.
    public final class Autoconnect<Upstream: ConnectablePublisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        private let lock: NSRecursiveLock = NSRecursiveLock()
        private var subscriberCount: Int = 0
        private var connection: (any Cancellable)?

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.forward(to: channel)
            addSubscribers(1)
            channel.onClose { self.addSubscribers(-1) }
        }

        private func addSubscribers(_ count: Int) {
            lock.withLock {
                subscriberCount += count
                if subscriberCount == 0 { connection.take()?.cancel() }
                if subscriberCount == 1, count > 0 { connection = upstream.connect() }
            }
        }
    }
}

extension ConnectablePublisher {
    public func autoconnect() -> Publishers.Autoconnect<Self> { Publishers.Autoconnect(upstream: self) }
}

extension Publisher {
    public func share() -> AnyPublisher<Output, Failure> { AnyPublisher(Multicast(upstream: self).autoconnect()) }
}

private struct Multicast<Upstream: Publisher>: ConnectablePublisher {
    typealias Output = Upstream.Output
    typealias Failure = Upstream.Failure

    let upstream: Upstream
    let subject: PassthroughSubject<Output, Failure> = PassthroughSubject()

    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        subject.subscribe(subscriber)
    }

    func connect() -> any Cancellable { upstream.subscribe(subject) }
}
