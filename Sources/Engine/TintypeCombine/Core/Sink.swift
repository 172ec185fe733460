import Foundation

/// A subscriber that takes everything.
private struct Sink<Input, Failure: Error>: Subscriber {
    let subscribed: (any Subscription) -> Void
    let value: (Input) -> Void
    let completion: (Subscribers.Completion<Failure>) -> Void

    func receive(subscription: any Subscription) {
        subscribed(subscription)
        subscription.request(.unlimited)
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        value(input)
        return .none
    }

    func receive(completion end: Subscribers.Completion<Failure>) { completion(end) }
}

extension Publisher {
    public func sink(
        receiveCompletion: @escaping (Subscribers.Completion<Failure>) -> Void, receiveValue: @escaping (Output) -> Void
    ) -> AnyCancellable {
        var subscription: (any Subscription)?
        subscribe(Sink(subscribed: { subscription = $0 }, value: receiveValue, completion: receiveCompletion))
        return AnyCancellable { subscription.take()?.cancel() }
    }

    public func subscribe<S: Subject>(_ subject: S) -> AnyCancellable where S.Output == Output, S.Failure == Failure {
        sink(receiveCompletion: subject.send(completion:), receiveValue: subject.send)
    }

    /// Subscribes for as long as `channel` is open.
    func listen<Value, Fault>(
        for channel: Channel<Value, Fault>, value: @escaping (Output) -> Void,
        completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        subscribe(Sink(subscribed: { channel.onClose($0.cancel) }, value: value, completion: completion))
    }

    func forward(to channel: Channel<Output, Failure>) {
        listen(for: channel, value: channel.send, completion: channel.finish)
    }

    /// An operator that passes completion on. `makeStep` runs for each subscriber, so a step can keep state.
    func relay<Value>(_ makeStep: @escaping (Channel<Value, Failure>) -> (Output) -> Void)
        -> AnyPublisher<Value, Failure>
    {
        AnyPublisher { listen(for: $0, value: makeStep($0), completion: $0.finish) }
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
