// Types in Apple's Combine, which Tintype released as functions that return `AnyPublisher`. A type cannot share its name
// with a function, so these six types start with an underscore, which the command adds where code names one.

// swift-format-ignore: AlwaysUseLowerCamelCase
extension Publishers {
    public static func Merge<A, B>(_ a: A, _ b: B) -> _Merge<A, B> { .init(a, b) }

    public static func Zip<A, B>(_ a: A, _ b: B) -> _Zip<A, B> { .init(a, b) }

    public static func CombineLatest<A, B>(_ a: A, _ b: B) -> _CombineLatest<A, B> { .init(a, b) }

    public static func CombineLatest3<A, B, C>(_ a: A, _ b: B, _ c: C) -> _CombineLatest3<A, B, C> { .init(a, b, c) }

    public static func CombineLatest4<A, B, C, D>(_ a: A, _ b: B, _ c: C, _ d: D) -> _CombineLatest4<A, B, C, D> {
        .init(a, b, c, d)
    }

    public static func MergeMany<P>(_ upstream: some Swift.Sequence<P>) -> _MergeMany<P> { .init(upstream) }
    public static func MergeMany<P>(_ upstream: P...) -> _MergeMany<P> { .init(upstream) }

    @_disfavoredOverload public static func MergeMany<P: Publisher>(_ upstream: some Swift.Sequence<P>) -> AnyPublisher<
        P.Output, P.Failure
    > { AnyPublisher(_MergeMany(upstream)) }

    @_disfavoredOverload public static func MergeMany<P: Publisher>(_ upstream: P...) -> AnyPublisher<
        P.Output, P.Failure
    > { AnyPublisher(_MergeMany(upstream)) }

    @_disfavoredOverload public static func Merge<T, E>(_ a: some Publisher<T, E>, _ b: some Publisher<T, E>)
        -> AnyPublisher<T, E>
    { a.merge(with: b) }

    @_disfavoredOverload public static func Zip<A, B, E>(_ a: some Publisher<A, E>, _ b: some Publisher<B, E>)
        -> AnyPublisher<(A, B), E>
    { a.zip(b) }

    @_disfavoredOverload public static func CombineLatest<A, B, E>(_ a: some Publisher<A, E>, _ b: some Publisher<B, E>)
        -> AnyPublisher<(A, B), E>
    { a.combineLatest(b) }

    @_disfavoredOverload public static func CombineLatest3<A, B, C, E>(
        _ a: some Publisher<A, E>, _ b: some Publisher<B, E>, _ c: some Publisher<C, E>
    ) -> AnyPublisher<(A, B, C), E> { a.combineLatest(b, c) }

    @_disfavoredOverload public static func CombineLatest4<A, B, C, D, E>(
        _ a: some Publisher<A, E>, _ b: some Publisher<B, E>, _ c: some Publisher<C, E>, _ d: some Publisher<D, E>
    ) -> AnyPublisher<(A, B, C, D), E> { AnyPublisher(a.combineLatest(b, c, d)) }
}
