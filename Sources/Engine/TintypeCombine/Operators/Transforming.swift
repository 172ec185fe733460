extension Publisher {
    public func map<T>(_ transform: @escaping (Output) -> T) -> Publishers.Map<Self, T> {
        .init(upstream: self, transform: transform)
    }

    public func map<T>(_ keyPath: KeyPath<Output, T>) -> Publishers.MapKeyPath<Self, T> {
        .init(upstream: self, keyPath: keyPath)
    }

    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> Publishers.TryMap<Self, T> {
        .init(upstream: self, transform: transform)
    }

    public func replaceNil<T>(with output: T) -> Publishers.Map<Self, T> where Output == T? { map { $0 ?? output } }

    public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> Publishers.Scan<Self, T>
    { .init(upstream: self, initialResult: initialResult, nextPartialResult: nextPartialResult) }

    public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder)
        -> Publishers.Decode<Self, Item, Coder> where Output == Coder.Input
    { .init(upstream: self, decoder: decoder) }

    public func encode<Coder: TopLevelEncoder>(encoder: Coder) -> Publishers.Encode<Self, Coder>
    where Output: Encodable { .init(upstream: self, encoder: encoder) }

    public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil,
        receiveRequest: ((Subscribers.Demand) -> Void)? = nil
    ) -> Publishers.HandleEvents<Self> {
        .init(
            upstream: self, receiveSubscription: receiveSubscription, receiveOutput: receiveOutput,
            receiveCompletion: receiveCompletion, receiveCancel: receiveCancel, receiveRequest: receiveRequest)
    }

    public func print(_ prefix: String = "") -> Publishers.Print<Self> { .init(upstream: self, prefix: prefix) }
}

extension Publishers {
    public struct Map<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let transform: (Upstream.Output) -> Output

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) -> Output) {
            (self.upstream, self.transform) = (upstream, transform)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.relay(to: channel) { channel.send(transform($0)) }
        }
    }

    public struct MapKeyPath<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let keyPath: KeyPath<Upstream.Output, Output>

        public init(upstream: Upstream, keyPath: KeyPath<Upstream.Output, Output>) {
            (self.upstream, self.keyPath) = (upstream, keyPath)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.map { $0[keyPath: keyPath] }.subscribe(subscriber)
        }
    }

    public struct TryMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let transform: (Upstream.Output) throws -> Output

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) throws -> Output) {
            (self.upstream, self.transform) = (upstream, transform)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.mapError { $0 as any Error }.relay(to: channel) { value in
                do { channel.send(try transform(value)) } catch { channel.finish(.failure(error)) }
            }
        }
    }

    public struct Scan<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let initialResult: Output
        public let nextPartialResult: (Output, Upstream.Output) -> Output

        public init(
            upstream: Upstream, initialResult: Output, nextPartialResult: @escaping (Output, Upstream.Output) -> Output
        ) {
            (self.upstream, self.initialResult, self.nextPartialResult) = (upstream, initialResult, nextPartialResult)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var result: Output = initialResult
            upstream.relay(to: channel) {
                result = nextPartialResult(result, $0)
                channel.send(result)
            }
        }
    }

    public struct Decode<Upstream: Publisher, Output: Decodable, Coder: TopLevelDecoder>: Publisher
    where Upstream.Output == Coder.Input {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let decoder: Coder

        public init(upstream: Upstream, decoder: Coder) {
            (self.upstream, self.decoder) = (upstream, decoder)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryMap { try decoder.decode(Output.self, from: $0) }.subscribe(subscriber)
        }
    }

    public struct Encode<Upstream: Publisher, Coder: TopLevelEncoder>: Publisher where Upstream.Output: Encodable {
        public typealias Output = Coder.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let encoder: Coder

        public init(upstream: Upstream, encoder: Coder) {
            (self.upstream, self.encoder) = (upstream, encoder)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryMap { try encoder.encode($0) }.subscribe(subscriber)
        }
    }

    public struct HandleEvents<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let receiveSubscription: ((any Subscription) -> Void)?
        public let receiveOutput: ((Output) -> Void)?
        public let receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)?
        public let receiveCancel: (() -> Void)?
        public let receiveRequest: ((Subscribers.Demand) -> Void)?

        public init(
            upstream: Upstream, receiveSubscription: ((any Subscription) -> Void)?, receiveOutput: ((Output) -> Void)?,
            receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)?, receiveCancel: (() -> Void)?,
            receiveRequest: ((Subscribers.Demand) -> Void)?
        ) {
            (
                self.upstream, self.receiveSubscription, self.receiveOutput, self.receiveCompletion, self.receiveCancel,
                self.receiveRequest
            ) = (upstream, receiveSubscription, receiveOutput, receiveCompletion, receiveCancel, receiveRequest)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var hasCompleted: Bool = false
            receiveSubscription?(channel)
            receiveRequest?(channel.room)
            channel.onClose { if !hasCompleted { receiveCancel?() } }
            upstream.listen(for: channel) {
                receiveOutput?($0)
                channel.send($0)
            } completion: {
                hasCompleted = true
                receiveCompletion?($0)
                channel.finish($0)
            }
        }
    }

    public struct Print<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let prefix: String

        public init(upstream: Upstream, prefix: String) {
            (self.upstream, self.prefix) = (upstream, prefix)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let lead: String = prefix.isEmpty ? "" : prefix + ": "
            upstream.handleEvents(
                receiveOutput: { Swift.print("\(lead)receive value: (\($0))") },
                receiveCompletion: { Swift.print("\(lead)receive \($0)") },
                receiveCancel: { Swift.print("\(lead)receive cancel") }
            ).subscribe(subscriber)
        }
    }
}
