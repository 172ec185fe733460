extension Publisher {
    public func combineLatest<P: Publisher>(_ other: P) -> Publishers._CombineLatest<Self, P>
    where P.Failure == Failure { .init(self, other) }

    public func combineLatest<P: Publisher, T>(_ other: P, _ transform: @escaping (Output, P.Output) -> T)
        -> Publishers.Map<Publishers._CombineLatest<Self, P>, T> where P.Failure == Failure
    { .init(upstream: .init(self, other), transform: transform) }

    public func combineLatest<P: Publisher, Q: Publisher>(_ publisher1: P, _ publisher2: Q)
        -> Publishers._CombineLatest3<Self, P, Q> where P.Failure == Failure, Q.Failure == Failure
    { .init(self, publisher1, publisher2) }

    public func combineLatest<P: Publisher, Q: Publisher, T>(
        _ publisher1: P, _ publisher2: Q, _ transform: @escaping (Output, P.Output, Q.Output) -> T
    ) -> Publishers.Map<Publishers._CombineLatest3<Self, P, Q>, T> where P.Failure == Failure, Q.Failure == Failure {
        .init(upstream: .init(self, publisher1, publisher2), transform: transform)
    }

    public func combineLatest<P: Publisher, Q: Publisher, R: Publisher>(
        _ publisher1: P, _ publisher2: Q, _ publisher3: R
    ) -> Publishers._CombineLatest4<Self, P, Q, R>
    where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
        .init(self, publisher1, publisher2, publisher3)
    }

    public func combineLatest<P: Publisher, Q: Publisher, R: Publisher, T>(
        _ publisher1: P, _ publisher2: Q, _ publisher3: R,
        _ transform: @escaping (Output, P.Output, Q.Output, R.Output) -> T
    ) -> Publishers.Map<Publishers._CombineLatest4<Self, P, Q, R>, T>
    where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
        .init(upstream: .init(self, publisher1, publisher2, publisher3), transform: transform)
    }

    public func zip<P: Publisher>(_ other: P) -> Publishers._Zip<Self, P> where P.Failure == Failure {
        .init(self, other)
    }

    public func zip<P: Publisher, T>(_ other: P, _ transform: @escaping (Output, P.Output) -> T)
        -> Publishers.Map<Publishers._Zip<Self, P>, T> where P.Failure == Failure
    { .init(upstream: .init(self, other), transform: transform) }

    public func zip<P: Publisher, Q: Publisher>(_ publisher1: P, _ publisher2: Q) -> Publishers.Zip3<Self, P, Q>
    where P.Failure == Failure, Q.Failure == Failure { .init(self, publisher1, publisher2) }

    public func zip<P: Publisher, Q: Publisher, T>(
        _ publisher1: P, _ publisher2: Q, _ transform: @escaping (Output, P.Output, Q.Output) -> T
    ) -> Publishers.Map<Publishers.Zip3<Self, P, Q>, T> where P.Failure == Failure, Q.Failure == Failure {
        .init(upstream: .init(self, publisher1, publisher2), transform: transform)
    }

    public func zip<P: Publisher, Q: Publisher, R: Publisher>(_ publisher1: P, _ publisher2: Q, _ publisher3: R)
        -> Publishers.Zip4<Self, P, Q, R> where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure
    { .init(self, publisher1, publisher2, publisher3) }

    public func zip<P: Publisher, Q: Publisher, R: Publisher, T>(
        _ publisher1: P, _ publisher2: Q, _ publisher3: R,
        _ transform: @escaping (Output, P.Output, Q.Output, R.Output) -> T
    ) -> Publishers.Map<Publishers.Zip4<Self, P, Q, R>, T>
    where P.Failure == Failure, Q.Failure == Failure, R.Failure == Failure {
        .init(upstream: .init(self, publisher1, publisher2, publisher3), transform: transform)
    }
}

extension Publishers {
    public struct _CombineLatest<A: Publisher, B: Publisher>: Publisher where B.Failure == A.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B

        public init(_ a: A, _ b: B) {
            (self.a, self.b) = (a, b)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            var first: A.Output?
            var second: B.Output?
            _Merge(a.map { first = .some($0) }, b.map { second = .some($0) })
                .compactMap { first.flatMap { first in second.map { (first, $0) } } }.subscribe(subscriber)
        }
    }

    public struct _CombineLatest3<A: Publisher, B: Publisher, C: Publisher>: Publisher
    where B.Failure == A.Failure, C.Failure == A.Failure {
        public typealias Output = (A.Output, B.Output, C.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B
        public let c: C

        public init(_ a: A, _ b: B, _ c: C) {
            (self.a, self.b, self.c) = (a, b, c)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            _CombineLatest(_CombineLatest(a, b), c).map { ($0.0, $0.1, $1) }.subscribe(subscriber)
        }
    }

    public struct _CombineLatest4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: Publisher
    where B.Failure == A.Failure, C.Failure == A.Failure, D.Failure == A.Failure {
        public typealias Output = (A.Output, B.Output, C.Output, D.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B
        public let c: C
        public let d: D

        public init(_ a: A, _ b: B, _ c: C, _ d: D) {
            (self.a, self.b, self.c, self.d) = (a, b, c, d)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            _CombineLatest(_CombineLatest3(a, b, c), d).map { ($0.0, $0.1, $0.2, $1) }.subscribe(subscriber)
        }
    }

    public struct _Zip<A: Publisher, B: Publisher>: Publisher where B.Failure == A.Failure {
        public typealias Output = (A.Output, B.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B

        public init(_ a: A, _ b: B) {
            (self.a, self.b) = (a, b)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var firsts: ArraySlice<A.Output> = []
            var seconds: ArraySlice<B.Output> = []
            var hasEnded: (first: Bool, second: Bool) = (false, false)
            func pair(after end: Subscribers.Completion<Failure> = .finished) {
                if case .failure = end { return channel.finish(end) }
                if !firsts.isEmpty, !seconds.isEmpty { channel.send((firsts.removeFirst(), seconds.removeFirst())) }
                if hasEnded.first && firsts.isEmpty || hasEnded.second && seconds.isEmpty { channel.finish() }
            }
            a.listen(for: channel) {
                firsts.append($0)
                pair()
            } completion: {
                hasEnded.first = true
                pair(after: $0)
            }
            b.listen(for: channel) {
                seconds.append($0)
                pair()
            } completion: {
                hasEnded.second = true
                pair(after: $0)
            }
        }
    }

    public struct Zip3<A: Publisher, B: Publisher, C: Publisher>: Publisher
    where B.Failure == A.Failure, C.Failure == A.Failure {
        public typealias Output = (A.Output, B.Output, C.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B
        public let c: C

        public init(_ a: A, _ b: B, _ c: C) {
            (self.a, self.b, self.c) = (a, b, c)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            _Zip(_Zip(a, b), c).map { ($0.0, $0.1, $1) }.subscribe(subscriber)
        }
    }

    public struct Zip4<A: Publisher, B: Publisher, C: Publisher, D: Publisher>: Publisher
    where B.Failure == A.Failure, C.Failure == A.Failure, D.Failure == A.Failure {
        public typealias Output = (A.Output, B.Output, C.Output, D.Output)
        public typealias Failure = A.Failure

        public let a: A
        public let b: B
        public let c: C
        public let d: D

        public init(_ a: A, _ b: B, _ c: C, _ d: D) {
            (self.a, self.b, self.c, self.d) = (a, b, c, d)
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            _Zip(Zip3(a, b, c), d).map { ($0.0, $0.1, $0.2, $1) }.subscribe(subscriber)
        }
    }
}
