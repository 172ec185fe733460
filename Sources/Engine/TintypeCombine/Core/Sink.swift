import Foundation

extension Subscribers {
    /// A subscriber that takes everything.
    public final class Sink<Input, Failure: Error>: Subscriber, Cancellable {
        public let receiveValue: (Input) -> Void
        public let receiveCompletion: (Completion<Failure>) -> Void
        private let lock: NSLock = NSLock()
        private var subscription: (any Subscription)?
        private var isCancelled: Bool = false

        public init(receiveCompletion: @escaping (Completion<Failure>) -> Void, receiveValue: @escaping (Input) -> Void)
        {
            (self.receiveCompletion, self.receiveValue) = (receiveCompletion, receiveValue)
        }

        public func receive(subscription: any Subscription) {
            lock.withLock { self.subscription = subscription }
            if lock.withLock({ isCancelled }) { cancel() } else { subscription.request(.unlimited) }
        }

        public func receive(_ input: Input) -> Demand {
            receiveValue(input)
            return .none
        }

        public func receive(completion: Completion<Failure>) { receiveCompletion(completion) }

        public func cancel() {
            lock.withLock {
                isCancelled = true
                return subscription.take()
            }?.cancel()
        }
    }
}

extension Publisher {
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        let sink = Subscribers.Sink(receiveCompletion: receiveCompletion, receiveValue: receiveValue)
        subscribe(sink)
        return AnyCancellable(sink)
    }

    public func subscribe<S: Subject>(_ subject: S) -> AnyCancellable where S.Output == Output, S.Failure == Failure {
        sink(receiveCompletion: subject.send(completion:), receiveValue: subject.send)
    }
}

extension Publisher where Failure == Never {
    public func sink(receiveValue: @escaping (Output) -> Void) -> AnyCancellable {
        sink(receiveCompletion: { _ in }, receiveValue: receiveValue)
    }

    public func assign<Root>(to keyPath: ReferenceWritableKeyPath<Root, Output>, on object: Root) -> AnyCancellable {
        sink { object[keyPath: keyPath] = $0 }
    }
}

public protocol Cancellable {
    func cancel()
}

extension Cancellable {
    public func store(in set: inout Set<AnyCancellable>) {
        set.insert(self as? AnyCancellable ?? AnyCancellable(self))
    }

    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(self as? AnyCancellable ?? AnyCancellable(self))
    }
}

/// Cancels once, when asked to or when released.
public final class AnyCancellable: Cancellable, Hashable {
    private let lock: NSLock = NSLock()
    private var action: (() -> Void)?

    public init(_ cancel: @escaping () -> Void) {
        action = cancel
    }

    public init(_ canceller: some Cancellable) {
        action = canceller.cancel
    }

    deinit { cancel() }

    public func cancel() {
        lock.withLock { action.take() }?()
    }

    public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
