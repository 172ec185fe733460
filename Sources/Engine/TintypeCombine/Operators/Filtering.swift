extension Publisher {
    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> Publishers.Filter<Self> {
        .init(upstream: self, isIncluded: isIncluded)
    }

    public func tryFilter(_ isIncluded: @escaping (Output) throws -> Bool) -> Publishers.TryFilter<Self> {
        .init(upstream: self, isIncluded: isIncluded)
    }

    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> Publishers.CompactMap<Self, T> {
        .init(upstream: self, transform: transform)
    }

    public func tryCompactMap<T>(_ transform: @escaping (Output) throws -> T?) -> Publishers.TryCompactMap<Self, T> {
        .init(upstream: self, transform: transform)
    }

    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> Publishers.RemoveDuplicates<Self>
    { .init(upstream: self, predicate: predicate) }

    public func removeDuplicates() -> Publishers.RemoveDuplicates<Self> where Output: Equatable {
        removeDuplicates(by: ==)
    }

    public func ignoreOutput() -> Publishers.IgnoreOutput<Self> { .init(upstream: self) }

    public func dropFirst(_ count: Int = 1) -> Publishers.Drop<Self> { .init(upstream: self, count: count) }

    public func drop(while predicate: @escaping (Output) -> Bool) -> Publishers.DropWhile<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func drop<P: Publisher>(untilOutputFrom publisher: P) -> Publishers.DropUntilOutput<Self, P>
    where P.Failure == Failure { .init(upstream: self, other: publisher) }

    public func prefix(_ maxLength: Int) -> Publishers.Output<Self> { output(in: 0..<Swift.max(maxLength, 0)) }

    public func prefix(while predicate: @escaping (Output) -> Bool) -> Publishers.PrefixWhile<Self> {
        .init(upstream: self, predicate: predicate)
    }

    public func prefix<P: Publisher>(untilOutputFrom publisher: P) -> Publishers.PrefixUntilOutput<Self, P> {
        .init(upstream: self, other: publisher)
    }

    public func output(at index: Int) -> Publishers.Output<Self> { output(in: index...index) }

    public func output(in range: some RangeExpression<Int>) -> Publishers.Output<Self> {
        .init(upstream: self, range: range.relative(to: 0..<Int.max))
    }

    public func first() -> Publishers.First<Self> { .init(upstream: self) }

    public func first(where predicate: @escaping (Output) -> Bool) -> Publishers.FirstWhere<Self> {
        .init(upstream: self, predicate: predicate)
    }
}

extension Publishers {
    public struct Filter<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let isIncluded: (Upstream.Output) -> Bool

        public init(upstream: Upstream, isIncluded: @escaping (Upstream.Output) -> Bool) {
            (self.upstream, self.isIncluded) = (upstream, isIncluded)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.relay(to: channel) { if isIncluded($0) { channel.send($0) } }
        }
    }

    public struct TryFilter<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = any Error

        public let upstream: Upstream
        public let isIncluded: (Upstream.Output) throws -> Bool

        public init(upstream: Upstream, isIncluded: @escaping (Upstream.Output) throws -> Bool) {
            (self.upstream, self.isIncluded) = (upstream, isIncluded)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryCompactMap { try isIncluded($0) ? Output?.some($0) : nil }.subscribe(subscriber)
        }
    }

    public struct CompactMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let transform: (Upstream.Output) -> Output?

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) -> Output?) {
            (self.upstream, self.transform) = (upstream, transform)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.relay(to: channel) { transform($0).map(channel.send) }
        }
    }

    public struct TryCompactMap<Upstream: Publisher, Output>: Publisher {
        public typealias Failure = any Error

        public let upstream: Upstream
        public let transform: (Upstream.Output) throws -> Output?

        public init(upstream: Upstream, transform: @escaping (Upstream.Output) throws -> Output?) {
            (self.upstream, self.transform) = (upstream, transform)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.tryMap(transform).compactMap { $0 }.subscribe(subscriber)
        }
    }

    public struct RemoveDuplicates<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Output, Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Output, Output) -> Bool) {
            (self.upstream, self.predicate) = (upstream, predicate)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var last: Output?
            upstream.relay(to: channel) { value in
                guard last.map({ predicate($0, value) }) != true else { return }
                last = .some(value)
                channel.send(value)
            }
        }
    }

    public struct IgnoreOutput<Upstream: Publisher>: Publisher {
        public typealias Output = Never
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.relay(to: Channel(to: subscriber), room: { .unlimited }, value: { _ in })
        }
    }

    public struct Drop<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let count: Int

        public init(upstream: Upstream, count: Int) {
            (self.upstream, self.count) = (upstream, count)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var remaining: Int = count
            upstream.relay(to: channel) { if remaining > 0 { remaining -= 1 } else { channel.send($0) } }
        }
    }

    public struct DropWhile<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            (self.upstream, self.predicate) = (upstream, predicate)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var isDropping: Bool = true
            upstream.relay(to: channel) {
                isDropping = isDropping && predicate($0)
                if !isDropping { channel.send($0) }
            }
        }
    }

    public struct DropUntilOutput<Upstream: Publisher, Other: Publisher>: Publisher
    where Upstream.Failure == Other.Failure {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let other: Other

        public init(upstream: Upstream, other: Other) {
            (self.upstream, self.other) = (upstream, other)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var isDropping: Bool = true
            other.first().listen(
                for: channel, value: { _ in isDropping = false }, completion: { if isDropping { channel.finish($0) } })
            upstream.relay(to: channel) { if !isDropping { channel.send($0) } }
        }
    }

    public struct PrefixWhile<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            (self.upstream, self.predicate) = (upstream, predicate)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            upstream.relay(to: channel) { if predicate($0) { channel.send($0) } else { channel.finish() } }
        }
    }

    public struct PrefixUntilOutput<Upstream: Publisher, Other: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let other: Other

        public init(upstream: Upstream, other: Other) {
            (self.upstream, self.other) = (upstream, other)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            other.listen(for: channel, value: { _ in channel.finish() }, completion: { _ in })
            upstream.forward(to: channel)
        }
    }

    public struct Output<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let range: Range<Int>

        public init(upstream: Upstream, range: Range<Int>) {
            (self.upstream, self.range) = (upstream, range)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var index: Int = 0
            if range.isEmpty { channel.finish() }
            upstream.relay(to: channel) {
                index += 1
                if range.contains(index - 1) { channel.send($0) }
                if index >= range.upperBound { channel.finish() }
            }
        }
    }

    public struct First<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream

        public init(upstream: Upstream) {
            self.upstream = upstream
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.prefix(1).subscribe(subscriber)
        }
    }

    public struct FirstWhere<Upstream: Publisher>: Publisher {
        public typealias Output = Upstream.Output
        public typealias Failure = Upstream.Failure

        public let upstream: Upstream
        public let predicate: (Upstream.Output) -> Bool

        public init(upstream: Upstream, predicate: @escaping (Upstream.Output) -> Bool) {
            (self.upstream, self.predicate) = (upstream, predicate)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            upstream.filter(predicate).first().subscribe(subscriber)
        }
    }
}
