extension Publisher {
    public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, Failure>
    where P.Failure == Failure {
        AnyPublisher { channel in
            var openCount: Int = 1
            func complete(_ end: Subscribers.Completion<Failure>) {
                openCount -= 1
                if case .finished = end, openCount > 0 { return }
                channel.finish(end)
            }
            listen(
                for: channel,
                value: {
                    openCount += 1
                    transform($0).listen(for: channel, value: channel.send, completion: complete)
                }, completion: complete)
        }
    }

    @_disfavoredOverload
    public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<P.Output, P.Failure>
    where Failure == Never {
        setFailureType(to: P.Failure.self).flatMap(transform)
    }

    public func switchToLatest() -> AnyPublisher<Output.Output, Failure>
    where Output: Publisher, Output.Failure == Failure {
        AnyPublisher { channel in
            var latest: Channel<Output.Output, Failure>?
            flatMap { inner in
                AnyPublisher<Output.Output, Failure> { next in
                    latest?.finish()
                    latest = next
                    inner.forward(to: next)
                }
            }.forward(to: channel)
        }
    }

    public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        Publishers.Merge(self, other)
    }

    public func append(_ publisher: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure> {
        AnyPublisher { channel in
            listen(for: channel, value: channel.send) { end in
                if case .finished = end { publisher.forward(to: channel) } else { channel.finish(end) }
            }
        }
    }

    public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        elements.publisher.setFailureType(to: Failure.self).append(self)
    }

    public func combineLatest<B>(_ other: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
        paired(with: other) { firsts, seconds in
            (firsts, seconds) = (firsts.suffix(1), seconds.suffix(1))
            return firsts.first.flatMap { first in seconds.first.map { (first, $0) } }
        }
    }

    public func combineLatest<B, T>(_ other: some Publisher<B, Failure>, _ transform: @escaping (Output, B) -> T)
        -> AnyPublisher<T, Failure>
    {
        combineLatest(other).map(transform)
    }

    public func combineLatest<B, C>(_ second: some Publisher<B, Failure>, _ third: some Publisher<C, Failure>)
        -> AnyPublisher<(Output, B, C), Failure>
    {
        combineLatest(second).combineLatest(third) { ($0.0, $0.1, $1) }
    }

    public func zip<B>(_ other: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
        paired(with: other) { firsts, seconds in
            firsts.isEmpty || seconds.isEmpty ? nil : (firsts.removeFirst(), seconds.removeFirst())
        }
    }

    /// Queues the values of both, and after each lets `takePair` make a pair of them.
    private func paired<B>(
        with other: some Publisher<B, Failure>, takePair: @escaping (inout [Output], inout [B]) -> (Output, B)?
    ) -> AnyPublisher<(Output, B), Failure> {
        AnyPublisher { channel in
            var firsts: [Output] = []
            var seconds: [B] = []
            map { firsts.append($0) }.merge(with: other.map { seconds.append($0) })
                .compactMap { takePair(&firsts, &seconds) }.forward(to: channel)
        }
    }
}

// Types in Apple's Combine. As functions they are called in the same way.
// swift-format-ignore: AlwaysUseLowerCamelCase
extension Publishers {
    public static func MergeMany<P: Publisher>(_ upstream: some Swift.Sequence<P>) -> AnyPublisher<P.Output, P.Failure>
    {
        upstream.publisher.setFailureType(to: P.Failure.self).flatMap { $0 }
    }

    public static func MergeMany<P: Publisher>(_ upstream: P...) -> AnyPublisher<P.Output, P.Failure> {
        MergeMany(upstream)
    }

    public static func Merge<T, E>(_ a: some Publisher<T, E>, _ b: some Publisher<T, E>) -> AnyPublisher<T, E> {
        MergeMany([AnyPublisher(a), AnyPublisher(b)])
    }

    public static func CombineLatest<A, B, E>(_ a: some Publisher<A, E>, _ b: some Publisher<B, E>)
        -> AnyPublisher<(A, B), E>
    {
        a.combineLatest(b)
    }

    public static func CombineLatest3<A, B, C, E>(
        _ a: some Publisher<A, E>, _ b: some Publisher<B, E>, _ c: some Publisher<C, E>
    ) -> AnyPublisher<(A, B, C), E> {
        a.combineLatest(b, c)
    }

    public static func CombineLatest4<A, B, C, D, E>(
        _ a: some Publisher<A, E>, _ b: some Publisher<B, E>, _ c: some Publisher<C, E>, _ d: some Publisher<D, E>
    ) -> AnyPublisher<(A, B, C, D), E> {
        a.combineLatest(b, c).combineLatest(d) { ($0.0, $0.1, $0.2, $1) }
    }

    public static func Zip<A, B, E>(_ a: some Publisher<A, E>, _ b: some Publisher<B, E>) -> AnyPublisher<(A, B), E> {
        a.zip(b)
    }
}
