import Foundation

public protocol TopLevelDecoder {
    associatedtype Input

    func decode<T: Decodable>(_ type: T.Type, from input: Input) throws -> T
}

extension JSONDecoder: TopLevelDecoder {}

extension Publisher {
    public func `catch`<P: Publisher>(_ handler: @escaping (Failure) -> P) -> AnyPublisher<Output, P.Failure>
    where P.Output == Output {
        AnyPublisher { channel in
            listen(for: channel, value: channel.send) { end in
                if case .failure(let error) = end { handler(error).forward(to: channel) } else { channel.finish() }
            }
        }
    }

    public func mapError<E: Error>(_ transform: @escaping (Failure) -> E) -> AnyPublisher<Output, E> {
        self.catch { Fail(error: transform($0)) }
    }

    public func replaceError(with output: Output) -> AnyPublisher<Output, Never> {
        self.catch { _ in Just(output) }
    }

    public func setFailureType<E: Error>(to failureType: E.Type) -> AnyPublisher<Output, E> where Failure == Never {
        AnyPublisher { channel in listen(for: channel, value: channel.send) { _ in channel.finish() } }
    }

    public func retry(_ retries: Int) -> AnyPublisher<Output, Failure> {
        retries > 0 ? self.catch { _ in retry(retries - 1) } : AnyPublisher(self)
    }

    public func tryMap<T>(_ transform: @escaping (Output) throws -> T) -> AnyPublisher<T, any Error> {
        mapError { $0 as any Error }.relay { channel in
            { value in
                do { channel.send(try transform(value)) } catch { channel.finish(.failure(error)) }
            }
        }
    }

    public func decode<Item: Decodable, Coder: TopLevelDecoder>(type: Item.Type, decoder: Coder)
        -> AnyPublisher<Item, any Error> where Output == Coder.Input
    {
        tryMap { try decoder.decode(type, from: $0) }
    }
}
