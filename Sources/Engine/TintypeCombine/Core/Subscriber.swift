public protocol Subscriber<Input, Failure>: CustomCombineIdentifierConvertible {
    associatedtype Input
    associatedtype Failure: Error

    func receive(subscription: any Subscription)
    func receive(_ input: Input) -> Subscribers.Demand
    func receive(completion: Subscribers.Completion<Failure>)
}

extension Subscriber where Input == Void {
    public func receive() -> Subscribers.Demand { receive(()) }
}

public protocol Subscription: Cancellable, CustomCombineIdentifierConvertible {
    func request(_ demand: Subscribers.Demand)
}

public enum Subscriptions {
    private struct Idle: Subscription {
        func request(_ demand: Subscribers.Demand) {}
        func cancel() {}
    }

    public static var empty: any Subscription { Idle() }
}

public struct CombineIdentifier: Hashable, Sendable {
    private final class Token: Sendable {}

    private let identity: ObjectIdentifier
    /// Keeps the address of an identifier that belongs to no object from being used again.
    private var token: Token?

    public init(_ object: AnyObject) {
        identity = ObjectIdentifier(object)
    }

    public init() {
        let token = Token()
        (identity, self.token) = (ObjectIdentifier(token), token)
    }

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs.identity == rhs.identity }

    public func hash(into hasher: inout Hasher) { hasher.combine(identity) }
}

public protocol CustomCombineIdentifierConvertible {
    var combineIdentifier: CombineIdentifier { get }
}

extension CustomCombineIdentifierConvertible {
    public var combineIdentifier: CombineIdentifier { CombineIdentifier() }
}

extension CustomCombineIdentifierConvertible where Self: AnyObject {
    public var combineIdentifier: CombineIdentifier { CombineIdentifier(self) }
}

public struct AnySubscriber<Input, Failure: Error>: Subscriber {
    public private(set) var combineIdentifier: CombineIdentifier = CombineIdentifier()
    private let subscribed: ((any Subscription) -> Void)?
    private let value: ((Input) -> Subscribers.Demand)?
    private let completed: ((Subscribers.Completion<Failure>) -> Void)?

    public init(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveValue: ((Input) -> Subscribers.Demand)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil
    ) {
        (subscribed, value, completed) = (receiveSubscription, receiveValue, receiveCompletion)
    }

    public init(_ subscriber: some Subscriber<Input, Failure>) {
        self.init(
            receiveSubscription: subscriber.receive(subscription:), receiveValue: subscriber.receive(_:),
            receiveCompletion: subscriber.receive(completion:))
        combineIdentifier = subscriber.combineIdentifier
    }

    public func receive(subscription: any Subscription) { subscribed?(subscription) }
    public func receive(_ input: Input) -> Subscribers.Demand { value?(input) ?? .none }
    public func receive(completion: Subscribers.Completion<Failure>) { completed?(completion) }
}

public enum Subscribers {
    @frozen public enum Completion<Failure: Error>: Sendable {
        case finished
        case failure(Failure)
    }

    /// How many more values a subscriber will take.
    public struct Demand: Hashable, Comparable, Sendable {
        public static let unlimited: Demand = Demand(max: nil)
        public static let none: Demand = Demand(max: 0)

        public let max: Int?

        public static func max(_ value: Int) -> Demand { Demand(max: Swift.max(value, 0)) }

        public static func + (lhs: Demand, rhs: Demand) -> Demand {
            guard let first = lhs.max, let second = rhs.max, first <= Int.max - second else { return .unlimited }
            return .max(first + second)
        }

        public static func - (lhs: Demand, rhs: Demand) -> Demand { lhs - (rhs.max ?? .max) }
        public static func + (lhs: Demand, rhs: Int) -> Demand { lhs + .max(rhs) }
        public static func - (lhs: Demand, rhs: Int) -> Demand { lhs.max.map { .max($0 - rhs) } ?? .unlimited }
        public static func += (lhs: inout Demand, rhs: Demand) { lhs = lhs + rhs }
        public static func += (lhs: inout Demand, rhs: Int) { lhs = lhs + rhs }
        public static func -= (lhs: inout Demand, rhs: Demand) { lhs = lhs - rhs }
        public static func -= (lhs: inout Demand, rhs: Int) { lhs = lhs - rhs }
        public static func < (lhs: Demand, rhs: Demand) -> Bool { lhs.max.map { rhs > $0 } ?? false }
        public static func > (lhs: Demand, rhs: Int) -> Bool { lhs.max.map { $0 > rhs } ?? true }
        public static func >= (lhs: Demand, rhs: Int) -> Bool { lhs > rhs - 1 }
        public static func == (lhs: Demand, rhs: Int) -> Bool { lhs.max == rhs }
    }
}

extension Subscribers.Completion: Equatable where Failure: Equatable {}
extension Subscribers.Completion: Hashable where Failure: Hashable {}
