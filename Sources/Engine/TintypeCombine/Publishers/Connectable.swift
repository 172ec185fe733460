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
    public func share() -> Publishers.Share<Self> { .init(upstream: self) }
    public func makeConnectable() -> Publishers.MakeConnectable<Self> where Failure == Never { .init(upstream: self) }

    public func multicast<S: Subject>(_ createSubject: @escaping () -> S) -> Publishers.Multicast<Self, S>
    where S.Output == Output, S.Failure == Failure { .init(upstream: self, createSubject: createSubject) }

    public func multicast<S: Subject>(subject: S) -> Publishers.Multicast<Self, S>
    where S.Output == Output, S.Failure == Failure { multicast { subject } }
}

extension Publishers {
    public typealias MakeConnectable<Upstream: Publisher> = Multicast<
        Upstream, PassthroughSubject<Upstream.Output, Upstream.Failure>
    >

    public final class Multicast<Upstream: Publisher, SubjectType: Subject>: ConnectablePublisher
    where Upstream.Output == SubjectType.Output, Upstream.Failure == SubjectType.Failure {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let createSubject: () -> SubjectType
        private lazy var subject: SubjectType = createSubject()

        public init(upstream: Upstream, createSubject: @escaping () -> SubjectType) {
            (self.upstream, self.createSubject) = (upstream, createSubject)
        }

        public convenience init(upstream: Upstream) where SubjectType == PassthroughSubject<Output, Failure> {
            self.init(upstream: upstream) { PassthroughSubject() }
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) { subject.subscribe(subscriber) }
        public func connect() -> any Cancellable { upstream.subscribe(subject) }
    }

    public final class Share<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        private let shared: Autoconnect<MakeConnectable<Upstream>>

        public init(upstream: Upstream) {
            (self.upstream, shared) = (upstream, MakeConnectable(upstream: upstream).autoconnect())
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) { shared.subscribe(subscriber) }
    }
}
