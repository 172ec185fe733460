import Foundation

public struct Just<Output>: Publisher {
    public typealias Failure = Never

    public let output: Output

    public init(_ output: Output) {
        self.output = output
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Never {
        Channel(to: subscriber).finish(with: .success(output))
    }
}

public struct Empty<Output, Failure: Error>: Publisher {
    public let completeImmediately: Bool

    public init(completeImmediately: Bool = true) {
        self.completeImmediately = completeImmediately
    }

    public init(completeImmediately: Bool = true, outputType: Output.Type, failureType: Failure.Type) {
        self.completeImmediately = completeImmediately
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let channel: Channel<Output, Failure> = Channel(to: subscriber)
        if completeImmediately { channel.finish() }
    }
}

public struct Fail<Output, Failure: Error>: Publisher {
    public let error: Failure

    public init(error: Failure) {
        self.error = error
    }

    public init(outputType: Output.Type, failure: Failure) {
        error = failure
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        Channel(to: subscriber).finish(.failure(error))
    }
}

public struct Deferred<DeferredPublisher: Publisher>: Publisher {
    public typealias Output = DeferredPublisher.Output
    public typealias Failure = DeferredPublisher.Failure

    public let createPublisher: () -> DeferredPublisher

    public init(createPublisher: @escaping () -> DeferredPublisher) {
        self.createPublisher = createPublisher
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        createPublisher().subscribe(subscriber)
    }
}

/// One value or failure, which is worked out once and kept for later subscribers.
public final class Future<Output, Failure: Error>: Publisher {
    public typealias Promise = (Result<Output, Failure>) -> Void

    private let result: CurrentValueSubject<Result<Output, Failure>?, Never> = CurrentValueSubject(nil)

    public init(_ attemptToFulfill: @escaping (@escaping Promise) -> Void) {
        attemptToFulfill { [result] in if result.value == nil { result.send($0) } }
    }

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
        let channel: Channel<Output, Failure> = Channel(to: subscriber)
        result.listen(for: channel, value: { $0.map(channel.finish(with:)) }, completion: { _ in })
    }
}

extension Just: Equatable where Output: Equatable {}

extension Just {
    public func map<T>(_ transform: (Output) -> T) -> Just<T> { Just<T>(transform(output)) }
    public func setFailureType<E: Error>(to failureType: E.Type) -> Result<Output, E>.Publisher { .init(output) }
}

extension Publishers {
    public struct Sequence<Elements: Swift.Sequence, Failure: Error>: Publisher {
        public typealias Output = Elements.Element

        public let sequence: Elements

        public init(sequence: Elements) {
            self.sequence = sequence
        }

        public func receive(subscriber: some Subscriber<Output, Failure>) {
            let channel: Channel<Output, Failure> = Channel(to: subscriber)
            var iterator: Elements.Iterator = sequence.makeIterator()
            // One ahead, so that the end is announced without being asked for.
            var next: Output? = iterator.next()
            var isSending: Bool = false
            channel.onRoom {
                guard !isSending else { return }
                isSending = true
                while channel.room > 0, let element = next {
                    channel.send(element)
                    next = iterator.next()
                }
                if next == nil { channel.finish() }
                isSending = false
            }
        }
    }
}

extension Sequence {
    public var publisher: Publishers.Sequence<Self, Never> { Publishers.Sequence(sequence: self) }
}

extension Result {
    public struct Publisher: TintypeCombine.Publisher {
        public typealias Output = Success

        public let result: Result

        public init(_ result: Result) { self.result = result }
        public init(_ output: Success) { result = .success(output) }
        public init(_ failure: Failure) { result = .failure(failure) }

        public func receive(subscriber: some Subscriber<Success, Failure>) {
            Channel(to: subscriber).finish(with: result)
        }
    }

    public var publisher: Publisher { Publisher(self) }
}

extension Optional {
    public struct Publisher: TintypeCombine.Publisher {
        public typealias Output = Wrapped
        public typealias Failure = Never

        public let output: Wrapped?

        public init(_ output: Wrapped?) { self.output = output }

        public func receive(subscriber: some Subscriber<Wrapped, Never>) {
            Just(output).compactMap { $0 }.subscribe(subscriber)
        }
    }

    public var publisher: Publisher { Publisher(self) }
}

extension NotificationCenter {
    public struct Publisher: TintypeCombine.Publisher {
        public typealias Output = Notification
        public typealias Failure = Never

        public let center: NotificationCenter
        public let name: Notification.Name
        public let object: AnyObject?

        public init(center: NotificationCenter, name: Notification.Name, object: AnyObject? = nil) {
            (self.center, self.name, self.object) = (center, name, object)
        }

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Notification, S.Failure == Never {
            let channel: Channel<Notification, Never> = Channel(to: subscriber)
            let observer: any NSObjectProtocol = center.addObserver(forName: name, object: object, queue: nil) {
                channel.send($0)
            }
            channel.onClose { center.removeObserver(observer) }
        }
    }

    public func publisher(for name: Notification.Name, object: AnyObject? = nil) -> Publisher {
        Publisher(center: self, name: name, object: object)
    }
}
