extension Publisher {
    public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> Publishers.Catch<Self, P>
    where P.Output == Output { .init(upstream: self, handler: handler) }

    public func tryCatch<P: Publisher>(_ handler: @escaping (Failure) throws -> P) -> Publishers.TryCatch<Self, P>
    where P.Output == Output { .init(upstream: self, handler: handler) }

    public func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> Publishers.MapError<Self, E> {
        .init(upstream: self, transform: transform)
    }

    public func replaceError(with output: Output) -> Publishers.ReplaceError<Self> {
        .init(upstream: self, output: output)
    }

    public func setFailureType<E: Error>(to failureType: E.Type) -> Publishers.SetFailureType<Self, E>
    where Failure == Never { .init(upstream: self) }

    public func retry(_ retries: Int) -> Publishers.Retry<Self> { .init(upstream: self, retries: retries) }

    public func assertNoFailure(_ prefix: String = "", file: StaticString = #file, line: UInt = #line)
        -> Publishers.AssertNoFailure<Self>
    { .init(upstream: self, prefix: prefix, file: file, line: line) }
}

extension Publishers {
    public struct Catch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
    where Upstream.Output == NewPublisher.Output {
        public typealias Output = Upstream.Output
        public typealias Failure = NewPublisher.Failure

        public let upstream: Upstream
        public let handler: (Upstream.Failure) -> NewPublisher

        public init(upstream: Upstream, handler: @escaping (Upstream.Failure) -> NewPublisher) {
            (self.upstream, self.handler) = (upstream, handler)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.listen(for: channel, value: channel.send) { end in
                if case .failure(let error) = end { handler(error).forward(to: channel) } else { channel.finish() }
            }
        }
    }

    public struct TryCatch<Upstream: Publisher, NewPublisher: Publisher>: Publisher
    where Upstream.Output == NewPublisher.Output {
        public typealias Output = Upstream.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let handler: (Upstream.Failure) throws -> NewPublisher

        public init(upstream: Upstream, handler: @escaping (Upstream.Failure) throws -> NewPublisher) {
            (self.upstream, self.handler) = (upstream, handler)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.catch { error in
                Result { try handler(error) }.publisher.flatMap { $0.mapError { $0 as any Error } }
            }.subscribe(subscriber)
        }
    }

    public struct MapError<Upstream: Publisher, Failure: Error>: Publisher {
        public typealias Output = Upstream.Output

        public let upstream: Upstream
        public let transform: (Upstream.Failure) -> Failure

        public init(upstream: Upstream, transform: @escaping (Upstream.Failure) -> Failure) {
            (self.upstream, self.transform) = (upstream, transform)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.catch { Fail<Output, Failure>(error: transform($0)) }.subscribe(subscriber)
        }
    }

    public struct ReplaceError<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Never

        public let upstream: Upstream
        public let output: Output

        public init(upstream: Upstream, output: Output) {
            (self.upstream, self.output) = (upstream, output)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.catch { _ in Just(output) }.subscribe(subscriber)
        }
    }

    public struct SetFailureType<Upstream: Publisher, Failure: Error>: Publisher where Upstream.Failure == Never {
        public typealias Output = Upstream.Output

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.listen(for: channel, value: channel.send) { _ in channel.finish() }
        }
    }

    public struct Retry<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let retries: Int?

        public init(upstream: Upstream, retries: Int?) {
            (self.upstream, self.retries) = (upstream, retries)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            guard retries ?? 1 > 0 else { return upstream.subscribe(subscriber) }
            upstream.catch { _ in Retry(upstream: upstream, retries: retries.map { $0 - 1 }) }.subscribe(subscriber)
        }
    }

    public struct AssertNoFailure<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Never

        public let upstream: Upstream
        public let prefix: String
        public let file: StaticString
        public let line: UInt

        public init(upstream: Upstream, prefix: String, file: StaticString, line: UInt) {
            (self.upstream, self.prefix, self.file, self.line) = (upstream, prefix, file, line)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.catch { error -> Just<Output> in fatalError("\(prefix) \(error)", file: file, line: line) }
                .subscribe(subscriber)
        }
    }
}
