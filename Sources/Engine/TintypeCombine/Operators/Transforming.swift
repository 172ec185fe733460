extension Publisher {
    public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
        relay { channel in { channel.send(transform($0)) } }
    }

    public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        relay { channel in { transform($0).map(channel.send) } }
    }

    public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        relay { channel in { if isIncluded($0) { channel.send($0) } } }
    }

    public func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? {
        map { $0 ?? output }
    }

    public func scan<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T) -> AnyPublisher<T, Failure>
    {
        relay { channel in
            var result: T = initialResult
            return {
                result = nextPartialResult(result, $0)
                channel.send(result)
            }
        }
    }

    public func reduce<T>(_ initialResult: T, _ nextPartialResult: @escaping (T, Output) -> T)
        -> AnyPublisher<T, Failure>
    {
        collect().map { $0.reduce(initialResult, nextPartialResult) }
    }

    public func collect() -> AnyPublisher<[Output], Failure> {
        AnyPublisher { channel in
            var values: [Output] = []
            listen(for: channel) {
                values.append($0)
            } completion: { end in
                if case .finished = end { channel.send(values) }
                channel.finish(end)
            }
        }
    }

    public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<Output, Failure> {
        relay { channel in
            var last: Output?
            return { value in
                guard last.map({ predicate($0, value) }) != true else { return }
                last = .some(value)
                channel.send(value)
            }
        }
    }

    public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        removeDuplicates(by: ==)
    }

    public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        relay { channel in
            var remaining: Int = count
            return { if remaining > 0 { remaining -= 1 } else { channel.send($0) } }
        }
    }

    public func drop(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        relay { channel in
            var isDropping: Bool = true
            return {
                isDropping = isDropping && predicate($0)
                if !isDropping { channel.send($0) }
            }
        }
    }

    public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
        relay { channel in
            var remaining: Int = Swift.max(maxLength, 0)
            if remaining == 0 { channel.finish() }
            return {
                remaining -= 1
                channel.send($0)
                if remaining <= 0 { channel.finish() }
            }
        }
    }

    public func prefix(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        relay { channel in { if predicate($0) { channel.send($0) } else { channel.finish() } } }
    }

    public func first() -> AnyPublisher<Output, Failure> { prefix(1) }

    public func first(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        filter(predicate).first()
    }

    public func last() -> AnyPublisher<Output, Failure> { collect().compactMap(\.last) }

    public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
        AnyPublisher { channel in
            var hasCompleted: Bool = false
            receiveSubscription?(channel)
            channel.onClose { if !hasCompleted { receiveCancel?() } }
            listen(for: channel) {
                receiveOutput?($0)
                channel.send($0)
            } completion: {
                hasCompleted = true
                receiveCompletion?($0)
                channel.finish($0)
            }
        }
    }
}
