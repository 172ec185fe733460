/// A source of values over time.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

/// The types that operators return.
public enum Publishers {}

/// Any publisher.
public struct AnyPublisher<Output, Failure: Error>: Publisher {
    private let start: (Channel<Output, Failure>) -> Void

    /// `start` runs once for each subscriber.
    init(start: @escaping (Channel<Output, Failure>) -> Void) {
        self.start = start
    }

    public init(_ publisher: some Publisher<Output, Failure>) {
        self = publisher as? Self ?? Self { publisher.forward(to: $0) }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        start(Channel(to: subscriber))
    }
}

extension Publisher {
    public func subscribe<S: Subscriber>(_ subscriber: S) where S.Input == Output, S.Failure == Failure {
        receive(subscriber: subscriber)
    }

    public func eraseToAnyPublisher() -> AnyPublisher<Output, Failure> { AnyPublisher(self) }
}
