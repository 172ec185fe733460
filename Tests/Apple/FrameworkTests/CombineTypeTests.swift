import Combine
import Foundation
import Testing

private struct Fault: Error, Equatable {}

private func events<P: Publisher>(of publisher: P, while act: () -> Void = {}) -> String {
    var seen: [String] = []
    withExtendedLifetime(
        publisher.sink {
            seen.append("\($0)")
        } receiveValue: {
            seen.append("\($0)")
        }, act)
    return seen.joined(separator: " ")
}

/// A scheduler as packages write them for tests.
private final class ManualScheduler: Scheduler {
    var now = RunLoop.SchedulerTimeType(Date(timeIntervalSince1970: 0))
    private var due: [(time: RunLoop.SchedulerTimeType, action: () -> Void)] = []

    func schedule(options: Never?, _ action: @escaping () -> Void) { due.append((now, action)) }

    func schedule(
        after date: RunLoop.SchedulerTimeType, tolerance: RunLoop.SchedulerTimeType.Stride, options: Never?,
        _ action: @escaping () -> Void
    ) { due.append((date, action)) }

    func advance(by stride: RunLoop.SchedulerTimeType.Stride) {
        now = now.advanced(by: stride)
        while let index = due.firstIndex(where: { $0.time <= now }) { due.remove(at: index).action() }
    }
}

struct CombineTypeTests {
    private let numbers = [3, 1, 4, 1, 5].publisher

    @Test func operatorsHaveApplesTypes() {
        let subject = PassthroughSubject<Int, Never>()
        #expect(type(of: subject.map { "\($0)" }) == Publishers.Map<PassthroughSubject<Int, Never>, String>.self)
        #expect(type(of: Just(1).flatMap { Just($0) }) == Publishers.FlatMap<Just<Int>, Just<Int>>.self)
        #expect(type(of: numbers) == Publishers.Sequence<[Int], Never>.self)
        #expect(type(of: Publishers.Zip(Just(1), Just(""))) == Publishers._Zip<Just<Int>, Just<String>>.self)
        #expect(type(of: Result<Int, Fault>.success(1).publisher) == Result<Int, Fault>.Publisher.self)
        #expect(subject.filter { $0 > 0 }.upstream === subject)
    }

    @Test func codeThatAsksForAnErasedPublisherStillGetsOne() {
        struct Plain: Scheduler {}
        let erased: [AnyPublisher<Int, Never>] = [
            [1].publisher, Just(1).map { $0 + 1 }, Just([3]).map(\.count).filter { $0 > 0 }.flatMap { Just($0 + 2) },
            Publishers.Merge(Just(4), Empty()), Publishers.MergeMany([Just(5)]),
            Result<Int, Never>.success(6).publisher,
            Publishers.CombineLatest(Just(3), Just(4)).map { $0 + $1 }.removeDuplicates(),
            Empty<Int, Never>().prepend(8), Just(0).debounce(for: 9, scheduler: Plain()),
        ]
        #expect(events(of: Publishers.MergeMany(erased)) == "1 2 3 4 5 6 7 8 finished")
    }

    @Test func reducingOperatorsAnswerAtTheEnd() {
        #expect(events(of: numbers.collect(2)) == "[3, 1] [4, 1] [5] finished")
        #expect(
            events(of: numbers.min().zip(numbers.max(), numbers.count(), numbers.last { $0 < 5 }))
                == "(1, 5, 5, 1) finished")
        #expect(events(of: numbers.contains(4).append(numbers.allSatisfy { $0 < 5 })) == "true false finished")
        #expect(events(of: numbers.output(in: 1...2)) == "1 4 finished")
        #expect(events(of: numbers.filter { $0 > 9 }.replaceEmpty(with: 0)) == "0 finished")
        #expect(events(of: [1, nil].publisher.last()) == "nil finished")
    }

    @Test func failuresAreThrownAndCaught() {
        let risky = numbers.tryFilter { if $0 == 4 { throw Fault() } else { $0 > 1 } }
        #expect(events(of: risky.tryCatch { _ in Just(0) }) == "3 0 finished")
        #expect(events(of: risky.flatMap { Just($0) }).hasPrefix("3 failure"))
        #expect(
            events(of: Just([1]).encode(encoder: JSONEncoder()).decode(type: [Int].self, decoder: JSONDecoder()))
                == "[1] finished")
    }

    @Test func flatMapTakesOnlyAsManyAsItMay() {
        let gate = PassthroughSubject<Void, Never>()
        let serial = (1...).publisher.map { $0 * 2 }.flatMap(maxPublishers: .max(1)) { value in
            gate.first().map { value }
        }
        #expect(events(of: serial) { for _ in 1...3 { gate.send() } } == "2 4 6")
        #expect(
            events(of: (1...20_000).publisher.flatMap(maxPublishers: .max(1)) { Just($0) }.count()) == "20000 finished")
    }

    @Test func aSubjectDropsWhatNobodyAskedForUnlessItIsBuffered() {
        let (source, gate) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Void, Never>())
        func seen(through publisher: some Publisher<Int, Never>) -> String {
            events(of: publisher.flatMap(maxPublishers: .max(1)) { value in gate.first().map { value } }) {
                for value in 1...4 { source.send(value) }
                for _ in 1...4 { gate.send() }
            }
        }
        #expect(seen(through: source) == "1")
        #expect(seen(through: source.buffer(size: 2, prefetch: .byRequest, whenFull: .dropOldest)) == "1 3 4")
        #expect(seen(through: source.buffer(size: 2, prefetch: .keepFull, whenFull: .dropNewest)) == "1 2 3")
    }

    @Test func anotherPublisherOpensOrEndsAStream() {
        let (source, signal) = (PassthroughSubject<Int, Never>(), PassthroughSubject<Void, Never>())
        func act() {
            source.send(1)
            signal.send()
            source.send(2)
        }
        #expect(events(of: source.drop(untilOutputFrom: signal), while: act) == "2")
        #expect(events(of: source.prefix(untilOutputFrom: signal), while: act) == "1 finished")
        #expect(events(of: source.zip(Just("a")), while: act) == "(1, \"a\") finished")
    }

    @Test func aPackagesOwnSchedulerIsFollowed() {
        let (source, scheduler) = (PassthroughSubject<Int, Never>(), ManualScheduler())
        let seen = events(of: source.debounce(for: .milliseconds(500), scheduler: scheduler)) {
            for (value, pause) in [(1, 0.25), (2, 0.5), (3, 0.25)] {
                source.send(value)
                scheduler.advance(by: .seconds(pause))
            }
        }
        #expect(seen == "2")
        #expect(events(of: Just(1).receive(on: ImmediateScheduler.shared)) == "1 finished")
    }

    @Test func valuesCanBeAwaited() async {
        var seen: [Int] = []
        for await value in numbers.values { seen.append(value) }
        #expect(seen == [3, 1, 4, 1, 5])
        #expect(await Future<Int, Never> { $0(.success(7)) }.value == 7)
    }
}
