// Tintype's first release had every operator return `AnyPublisher`. Code that asks for one still gets it, from these
// overloads, which the compiler takes only where Apple's type does not fit.

extension Publisher {
    @_disfavoredOverload public func map<T>(_ transform: @escaping (Output) -> T) -> AnyPublisher<T, Failure> {
        map(transform).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<
        T, any Error
    > { tryMap(transform).eraseToAnyPublisher() }

    @_disfavoredOverload public func compactMap<T>(_ transform: @escaping (Output) -> T?) -> AnyPublisher<T, Failure> {
        compactMap(transform).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func filter(_ isIncluded: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure> {
        filter(isIncluded).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func replaceNil<T>(with output: T) -> AnyPublisher<T, Failure> where Output == T? {
        map { $0 ?? output }.eraseToAnyPublisher()
    }

    @_disfavoredOverload public func scan<T>(_ initialResult: T, _ next: @escaping (T, Output) -> T) -> AnyPublisher<
        T, Failure
    > { scan(initialResult, next).eraseToAnyPublisher() }

    @_disfavoredOverload public func reduce<T>(_ initialResult: T, _ next: @escaping (T, Output) -> T) -> AnyPublisher<
        T, Failure
    > { reduce(initialResult, next).eraseToAnyPublisher() }

    @_disfavoredOverload public func collect() -> AnyPublisher<[Output], Failure> { collect().eraseToAnyPublisher() }

    @_disfavoredOverload public func removeDuplicates(by predicate: @escaping (Output, Output) -> Bool) -> AnyPublisher<
        Output, Failure
    > { removeDuplicates(by: predicate).eraseToAnyPublisher() }

    @_disfavoredOverload public func removeDuplicates() -> AnyPublisher<Output, Failure> where Output: Equatable {
        removeDuplicates().eraseToAnyPublisher()
    }

    @_disfavoredOverload public func dropFirst(_ count: Int = 1) -> AnyPublisher<Output, Failure> {
        dropFirst(count).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func drop(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure>
    { drop(while: predicate).eraseToAnyPublisher() }

    @_disfavoredOverload public func prefix(_ maxLength: Int) -> AnyPublisher<Output, Failure> {
        prefix(maxLength).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func prefix(while predicate: @escaping (Output) -> Bool) -> AnyPublisher<
        Output, Failure
    > { prefix(while: predicate).eraseToAnyPublisher() }

    @_disfavoredOverload public func first() -> AnyPublisher<Output, Failure> { first().eraseToAnyPublisher() }

    @_disfavoredOverload public func first(where predicate: @escaping (Output) -> Bool) -> AnyPublisher<Output, Failure>
    { first(where: predicate).eraseToAnyPublisher() }

    @_disfavoredOverload public func last() -> AnyPublisher<Output, Failure> { last().eraseToAnyPublisher() }

    @_disfavoredOverload public func share() -> AnyPublisher<Output, Failure> { share().eraseToAnyPublisher() }

    @_disfavoredOverload public func handleEvents(
        receiveSubscription: ((any Subscription) -> Void)? = nil, receiveOutput: ((Output) -> Void)? = nil,
        receiveCompletion: ((Subscribers.Completion<Failure>) -> Void)? = nil, receiveCancel: (() -> Void)? = nil
    ) -> AnyPublisher<Output, Failure> {
        handleEvents(
            receiveSubscription: receiveSubscription, receiveOutput: receiveOutput,
            receiveCompletion: receiveCompletion, receiveCancel: receiveCancel
        ).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<
        P.Output, Failure
    > where P.Failure == Failure { flatMap(transform).eraseToAnyPublisher() }

    @_disfavoredOverload public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<
        P.Output, P.Failure
    > where Failure == Never { flatMap(transform).eraseToAnyPublisher() }

    @_disfavoredOverload public func flatMap<P: Publisher>(_ transform: @escaping (Output) -> P) -> AnyPublisher<
        P.Output, Never
    > where Failure == Never, P.Failure == Never { flatMap(transform).eraseToAnyPublisher() }

    @_disfavoredOverload public func switchToLatest() -> AnyPublisher<Output.Output, Failure>
    where Output: Publisher, Output.Failure == Failure { switchToLatest().eraseToAnyPublisher() }

    @_disfavoredOverload public func merge(with other: some Publisher<Output, Failure>) -> AnyPublisher<Output, Failure>
    { merge(with: other).eraseToAnyPublisher() }

    @_disfavoredOverload public func append(_ publisher: some Publisher<Output, Failure>) -> AnyPublisher<
        Output, Failure
    > { AnyPublisher(Publishers.Concatenate(prefix: self, suffix: publisher)) }

    @_disfavoredOverload public func prepend(_ elements: Output...) -> AnyPublisher<Output, Failure> {
        AnyPublisher(Publishers.Concatenate(prefix: Publishers.Sequence(sequence: elements), suffix: self))
    }

    @_disfavoredOverload public func combineLatest<B>(_ other: some Publisher<B, Failure>) -> AnyPublisher<
        (Output, B), Failure
    > { combineLatest(other).eraseToAnyPublisher() }

    @_disfavoredOverload public func combineLatest<B, T>(
        _ other: some Publisher<B, Failure>, _ transform: @escaping (Output, B) -> T
    ) -> AnyPublisher<T, Failure> { combineLatest(other, transform).eraseToAnyPublisher() }

    @_disfavoredOverload public func combineLatest<B, C>(
        _ second: some Publisher<B, Failure>, _ third: some Publisher<C, Failure>
    ) -> AnyPublisher<(Output, B, C), Failure> { combineLatest(second, third).eraseToAnyPublisher() }

    @_disfavoredOverload public func zip<B>(_ other: some Publisher<B, Failure>) -> AnyPublisher<(Output, B), Failure> {
        zip(other).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> AnyPublisher<
        Output, P.Failure
    > where P.Output == Output { self.catch(handler).eraseToAnyPublisher() }

    @_disfavoredOverload public func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<
        Output, E
    > { mapError(transform).eraseToAnyPublisher() }

    @_disfavoredOverload public func replaceError(with output: Output) -> AnyPublisher<Output, Never> {
        replaceError(with: output).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func setFailureType<E: Error>(to failureType: E.Type) -> AnyPublisher<Output, E>
    where Failure == Never { setFailureType(to: failureType).eraseToAnyPublisher() }

    @_disfavoredOverload public func retry(_ retries: Int) -> AnyPublisher<Output, Failure> {
        retry(retries).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder)
        -> AnyPublisher<Item, any Error> where Output == Coder.Input
    { decode(type: type, decoder: decoder).eraseToAnyPublisher() }

    @_disfavoredOverload public func receive(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        receive(on: scheduler).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func subscribe(on scheduler: some Scheduler) -> AnyPublisher<Output, Failure> {
        subscribe(on: scheduler).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func delay<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, tolerance: S.SchedulerTimeType.Stride? = nil, scheduler: S
    ) -> AnyPublisher<Output, Failure> {
        delay(for: interval, tolerance: tolerance, scheduler: scheduler).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func debounce<S: Scheduler>(for dueTime: S.SchedulerTimeType.Stride, scheduler: S)
        -> AnyPublisher<Output, Failure>
    { debounce(for: dueTime, scheduler: scheduler).eraseToAnyPublisher() }

    @_disfavoredOverload public func throttle<S: Scheduler>(
        for interval: S.SchedulerTimeType.Stride, scheduler: S, latest: Bool
    ) -> AnyPublisher<Output, Failure> {
        throttle(for: interval, scheduler: scheduler, latest: latest).eraseToAnyPublisher()
    }

    @_disfavoredOverload public func timeout<S: Scheduler>(
        _ interval: S.SchedulerTimeType.Stride, scheduler: S, customError: (() -> Failure)? = nil
    ) -> AnyPublisher<Output, Failure> {
        timeout(interval, scheduler: scheduler, customError: customError).eraseToAnyPublisher()
    }
}

extension AnyPublisher {
    public init(sequence: some Sequence<Output>) {
        self.init(Publishers.Sequence(sequence: sequence))
    }
}

/// Lends `Result` a second `publisher`, which it cannot declare itself.
public protocol _ErasingResult {
    associatedtype Success
    associatedtype Failure: Error

    func get() throws(Failure) -> Success
}

extension Result: _ErasingResult {}

extension _ErasingResult {
    @_disfavoredOverload public var publisher: AnyPublisher<Success, Failure> {
        AnyPublisher(Result.Publisher(Result(catching: get)))
    }
}

extension Collection {
    @_disfavoredOverload public var publisher: AnyPublisher<Element, Never> { AnyPublisher(sequence: self) }
}
