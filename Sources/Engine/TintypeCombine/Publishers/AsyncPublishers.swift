/// A publisher's values, to be awaited. None is dropped while the reader is busy, so no picture depends on a race.
public struct AsyncThrowingPublisher<P: Publisher>: AsyncSequence {
    public typealias Element = P.Output

    public struct Iterator: AsyncIteratorProtocol {
        fileprivate var values: AsyncThrowingStream<Carried<Element>, any Error>.Iterator
        fileprivate let subscription: AnyCancellable

        public mutating func next() async throws -> Element? { try await values.next()?.value }
    }

    private let publisher: P

    public init(_ publisher: P) {
        self.publisher = publisher
    }

    public func makeAsyncIterator() -> Iterator {
        let (stream, feed) = AsyncThrowingStream.makeStream(of: Carried<Element>.self)
        let subscription: AnyCancellable = publisher.sink { end in
            if case .failure(let error) = end { feed.finish(throwing: error) } else { feed.finish() }
        } receiveValue: {
            feed.yield(Carried(value: $0))
        }
        return Iterator(values: stream.makeAsyncIterator(), subscription: subscription)
    }
}

public struct AsyncPublisher<P: Publisher>: AsyncSequence where P.Failure == Never {
    public typealias Element = P.Output

    public struct Iterator: AsyncIteratorProtocol {
        fileprivate var values: AsyncThrowingPublisher<P>.Iterator

        public mutating func next() async -> Element? {
            do { return try await values.next() } catch { return nil }
        }
    }

    private let publisher: P

    public init(_ publisher: P) {
        self.publisher = publisher
    }

    public func makeAsyncIterator() -> Iterator {
        Iterator(values: AsyncThrowingPublisher(publisher).makeAsyncIterator())
    }
}

/// Combine sends any value across threads.
private struct Carried<Value>: @unchecked Sendable {
    let value: Value
}

extension Publisher {
    public var values: AsyncThrowingPublisher<Self> { AsyncThrowingPublisher(self) }
}

extension Publisher where Failure == Never {
    public var values: AsyncPublisher<Self> { AsyncPublisher(self) }
}

extension Future {
    public var value: Output {
        get async throws {
            for try await value in AsyncThrowingPublisher(self) { return value }
            throw CancellationError()
        }
    }
}

extension Future where Failure == Never {
    public var value: Output {
        get async {
            var subscription: AnyCancellable?
            defer { subscription?.cancel() }
            return await withCheckedContinuation { waiting in
                subscription = sink { waiting.resume(returning: Carried(value: $0)) }
            }.value
        }
    }
}
