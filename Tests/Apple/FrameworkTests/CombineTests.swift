import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private func values<Output>(of publisher: some Publisher<Output, Never>, while act: () -> Void = {}) -> [Output] {
    var received: [Output] = []
    withExtendedLifetime(publisher.sink { received.append($0) }, act)
    return received
}

@MainActor @Suite struct CombineTests {
    private struct Fault: Error {}

    private final class Model: ObservableObject {
        @Published var count: Int = 0
        @Published var label: String = ""
    }

    private final class Sipper: Subscriber {
        var subscription: (any Subscription)?
        var events: [String] = []

        func receive(subscription: any Subscription) { self.subscription = subscription }
        func receive(completion: Subscribers.Completion<Never>) { events.append("end") }

        func receive(_ input: Int) -> Subscribers.Demand {
            events.append("\(input)")
            return .none
        }
    }

    @Test func operatorsChain() {
        #expect(values(of: [1, 1, 2, 3, 3, 4].publisher.removeDuplicates().dropFirst().scan(0, +)) == [2, 5, 9])
        #expect(values(of: (1...).publisher.filter { $0.isMultiple(of: 2) }.prefix(2).collect()) == [[2, 4]])
        #expect(values(of: [1, 2].publisher.flatMap { [$0, $0 * 10].publisher }.prepend(0)) == [0, 1, 10, 2, 20])
        #expect(values(of: [1, 2, 3].publisher.zip(["a", "b"].publisher).map { "\($0)\($1)" }) == ["1a", "2b"])
    }

    @Test func aFailureEndsTheStream() {
        let risky: AnyPublisher<Int, any Error> = [1, 2, 3].publisher.tryMap {
            if $0 == 2 { throw Fault() } else { $0 }
        }
        #expect(values(of: risky.retry(1).replaceError(with: -1)) == [1, 1, -1])
    }

    @Test func latestValuesCombineAndSwitch() {
        let first: CurrentValueSubject<Int, Never> = CurrentValueSubject(1)
        let second: PassthroughSubject<Int, Never> = PassthroughSubject()
        let sums: [Int] = values(of: first.combineLatest(second, +)) {
            first.send(2)
            second.send(10)
            first.send(3)
        }
        #expect(sums == [12, 13])
        let switched: [Int] = values(of: first.map { factor in second.map { $0 * factor } }.switchToLatest()) {
            second.send(1)
            first.send(5)
            second.send(1)
        }
        #expect(switched == [3, 5])
    }

    @Test func aSubscriberGetsOnlyWhatItAsksFor() {
        let sipper = Sipper()
        [1, 2].publisher.subscribe(sipper)
        sipper.subscription?.request(.max(1))
        #expect(sipper.events == ["1"])
        sipper.subscription?.request(.unlimited)
        #expect(sipper.events == ["1", "2", "end"])
    }

    @Test func aFutureKeepsItsFirstResult() {
        let future: Future<Int, Never> = Future { promise in for value in [1, 2] { promise(.success(value)) } }
        #expect(values(of: future) + values(of: future) == [1, 1])
    }

    @Test func publishedAnnouncesBeforeItChanges() {
        let model = Model()
        model.$count.map { "n\($0)" }.assign(to: &model.$label)
        let seen: [String] = values(of: model.objectWillChange.map { "\(model.count) \(model.label)" }) {
            model.count = 1
        }
        #expect(seen == ["0 n0", "0 n0"])
        #expect(model.label == "n1")
    }

    @Test func aReleasedSubscriptionStops() {
        let subject: PassthroughSubject<String, Never> = PassthroughSubject()
        let log = Log()
        _ = subject.sink { log.add($0) }
        subject.send("late")
        #expect(log.entries.isEmpty)
    }

    @Test func debounceAndDelayFollowTheScenesClock() throws {
        let subject: PassthroughSubject<String, Never> = PassthroughSubject()
        let log = Log()
        let scene: LiveScene = try mount(
            Color.red.onReceive(
                subject.debounce(for: 1, scheduler: RunLoop.main).delay(for: .seconds(2), scheduler: DispatchQueue.main)
            ) { log.add($0) })
        scene.perform { subject.send("a") }
        try scene.advance(by: 0.5)
        scene.perform { subject.send("b") }
        try scene.advance(by: 2.9)
        #expect(log.entries.isEmpty)
        try scene.advance(by: 0.2)
        #expect(log.entries == ["b"])
    }
}
