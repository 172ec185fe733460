extension Publisher {
    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where P.Failure == Failure {
        .init(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }

    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Self> where Failure == Never, P.Failure == Never {
        .init(upstream: self, maxPublishers: maxPublishers, transform: transform)
    }

    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<P, Publishers.SetFailureType<Self, P.Failure>> where Failure == Never {
        .init(upstream: .init(upstream: self), maxPublishers: maxPublishers, transform: transform)
    }

    public func flatMap<P: Publisher>(
        maxPublishers: Subscribers.Demand = .unlimited, _ transform: @escaping (Output) -> P
    ) -> Publishers.FlatMap<Publishers.SetFailureType<P, Failure>, Self> where P.Failure == Never {
        .init(upstream: self, maxPublishers: maxPublishers) { .init(upstream: transform($0)) }
    }

    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
    where Output: Publisher, Output.Failure == Failure { .init(upstream: self) }

    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Self>
    where Output: Publisher, Failure == Never, Output.Failure == Never { .init(upstream: self) }

    public func switchToLatest() -> Publishers.SwitchToLatest<Output, Publishers.SetFailureType<Self, Output.Failure>>
    where Output: Publisher, Failure == Never { .init(upstream: .init(upstream: self)) }

    public func switchToLatest()
        -> Publishers.SwitchToLatest<
            Publishers.SetFailureType<Output, Failure>, Publishers.Map<Self, Publishers.SetFailureType<Output, Failure>>
        > where Output: Publisher, Output.Failure == Never
    { .init(upstream: .init(upstream: self) { .init(upstream: $0) }) }

    public func append<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<Self, P>
    where P.Output == Output, P.Failure == Failure { .init(prefix: self, suffix: publisher) }

    public func append<S: Sequence>(_ elements: S) -> Publishers.Concatenate<Self, Publishers.Sequence<S, Failure>>
    where S.Element == Output { .init(prefix: self, suffix: .init(sequence: elements)) }

    public func append(_ elements: Output...) -> Publishers.Concatenate<Self, Publishers.Sequence<[Output], Failure>> {
        .init(prefix: self, suffix: .init(sequence: elements))
    }

    public func prepend<P: Publisher>(_ publisher: P) -> Publishers.Concatenate<P, Self>
    where P.Output == Output, P.Failure == Failure { .init(prefix: publisher, suffix: self) }

    public func prepend<S: Sequence>(_ elements: S) -> Publishers.Concatenate<Publishers.Sequence<S, Failure>, Self>
    where S.Element == Output { .init(prefix: .init(sequence: elements), suffix: self) }

    public func prepend(_ elements: Output...) -> Publishers.Concatenate<Publishers.Sequence<[Output], Failure>, Self> {
        .init(prefix: .init(sequence: elements), suffix: self)
    }
}

extension Publishers {
    public struct FlatMap<NewPublisher: Publisher, Upstream: Publisher>: Publisher
    where NewPublisher.Failure == Upstream.Failure {
        public typealias Output = NewPublisher.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let maxPublishers: Subscribers.Demand
        public let transform: (Upstream.Output) -> NewPublisher

        public init(
            upstream: Upstream, maxPublishers: Subscribers.Demand,
            transform: @escaping (Upstream.Output) -> NewPublisher
        ) {
            (self.upstream, self.maxPublishers, self.transform) = (upstream, maxPublishers, transform)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            // The upstream counts as one.
            var openCount: Int = 1
            func complete(_ end: Subscribers.Completion<Failure>) {
                openCount -= 1
                if case .finished = end, openCount > 0 { return channel.askSuppliers() }
                channel.finish(end)
            }
            upstream.listen(
                for: channel, room: { maxPublishers - (openCount - 1) },
                value: {
                    openCount += 1
                    transform($0).listen(for: channel, value: channel.send, completion: complete)
                }, completion: complete)
        }
    }

    public struct SwitchToLatest<P: Publisher, Upstream: Publisher>: Publisher
    where P == Upstream.Output, P.Failure == Upstream.Failure {
        public typealias Output = P.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            var latest: Channel<Output, Failure>?
            FlatMap(upstream: upstream, maxPublishers: .unlimited) { inner in
                AnyPublisher<Output, Failure>(start: { next in
                    latest?.finish()
                    latest = next
                    inner.forward(to: next)
                })
            }.subscribe(subscriber)
        }
    }

    public struct Concatenate<Prefix: Publisher, Suffix: Publisher>: Publisher
    where Prefix.Output == Suffix.Output, Prefix.Failure == Suffix.Failure {
        public typealias Output = Suffix.Output
        public typealias Failure = Suffix.Failure

        public let prefix: Prefix
        public let suffix: Suffix

        public init(prefix: Prefix, suffix: Suffix) {
            (self.prefix, self.suffix) = (prefix, suffix)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            prefix.listen(for: channel, value: channel.send) { end in
                if case .finished = end { suffix.forward(to: channel) } else { channel.finish(end) }
            }
        }
    }
}
