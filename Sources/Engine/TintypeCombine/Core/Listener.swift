import Foundation

/// An operator's subscriber. It asks for values one at a time while there is room for them, or for all at once.
private final class Listener<Input, Failure: Error, Value, Fault: Error>: Subscriber {
    private let channel: Channel<Value, Fault>
    private let room: () -> Subscribers.Demand
    private let value: (Input) -> Void
    private let completion: (Subscribers.Completion<Failure>) -> Void
    private let lock: NSLock = NSLock()
    private var outstanding: Subscribers.Demand = .none

    init(
        channel: Channel<Value, Fault>, room: @escaping () -> Subscribers.Demand, value: @escaping (Input) -> Void,
        completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        (self.channel, self.room, self.value, self.completion) = (channel, room, value, completion)
    }

    func receive(subscription: any Subscription) {
        channel.onClose(subscription.cancel)
        func pull() {
            let more: Subscribers.Demand = nextRequest()
            if more > 0 { subscription.request(more) }
        }
        if room() == .unlimited { pull() } else { channel.onRoom(pull) }
    }

    func receive(_ input: Input) -> Subscribers.Demand {
        value(input)
        lock.withLock { outstanding -= 1 }
        return nextRequest()
    }

    func receive(completion end: Subscribers.Completion<Failure>) { completion(end) }

    private func nextRequest() -> Subscribers.Demand {
        let free: Subscribers.Demand = room()
        return lock.withLock {
            guard outstanding == .none else { return .none }
            outstanding = free == .unlimited ? free : min(free, .max(1))
            return outstanding
        }
    }
}

extension Publisher {
    /// Subscribes for as long as `channel` is open. Without a `room`, values come as the channel has room for them.
    func listen<Value, Fault>(
        for channel: Channel<Value, Fault>, room: (() -> Subscribers.Demand)? = nil, value: @escaping (Output) -> Void,
        completion: @escaping (Subscribers.Completion<Failure>) -> Void
    ) {
        subscribe(Listener(channel: channel, room: room ?? { channel.room }, value: value, completion: completion))
    }

    /// Listens, and passes the completion on.
    func relay<Value>(
        to channel: Channel<Value, Failure>, room: (() -> Subscribers.Demand)? = nil, value: @escaping (Output) -> Void
    ) {
        listen(for: channel, room: room, value: value, completion: channel.finish)
    }

    func forward(to channel: Channel<Output, Failure>) { relay(to: channel, value: channel.send) }
}
