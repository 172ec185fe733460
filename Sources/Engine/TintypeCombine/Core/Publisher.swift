/// A source of values over time.
public protocol Publisher<Output, Failure> {
    associatedtype Output
    associatedtype Failure: Error

    func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure
}

public protocol Subscriber<Input, Failure> {
    associatedtype Input
    associatedtype Failure: Error

    func receive(subscription: any Subscription)
    func receive(_ input: Input) -> Subscribers.Demand
    func receive(completion: Subscribers.Completion<Failure>)
}

public protocol Subscription: Cancellable {
    func request(_ demand: Subscribers.Demand)
}

/// Operators return `AnyPublisher`, so the names of their types all stand for that.
public enum Publishers {
    public typealias Map<Upstream: Publisher, Output> = AnyPublisher<Output, Upstream.Failure>
    public typealias ReceiveOn<Upstream: Publisher, Context: Scheduler> = AnyPublisher<
        Upstream.Output, Upstream.Failure
    >
    public typealias Sequence<Elements: Swift.Sequence, Failure: Error> = AnyPublisher<Elements.Element, Failure>
    public typealias Share<Upstream: Publisher> = AnyPublisher<Upstream.Output, Upstream.Failure>
}

public enum Subscribers {
    @frozen public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)
    }

    /// How many more values a subscriber will take.
    public struct Demand: Hashable, Sendable {
        public static let unlimited: Demand = Demand(max: nil)
        public static let none: Demand = Demand(max: 0)

        public let max: Int?

        public static func max(_ value: Int) -> Demand { Demand(max: Swift.max(value, 0)) }

        public static func + (lhs: Demand, rhs: Demand) -> Demand {
            guard let first = lhs.max, let second = rhs.max, first <= Int.max - second else { return .unlimited }
            return .max(first + second)
        }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}

/// Any publisher. Every operator returns one, which keeps long chains quick to type-check.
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
