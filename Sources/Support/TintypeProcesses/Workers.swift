import Foundation
import Synchronization

/// Spreads blocking work over threads. Results come back in the order of the inputs, however many threads there are.
package struct Workers: Sendable {
    package let count: Int

    package init(count: Int? = nil) {
        self.count = max(1, count ?? ProcessInfo.processInfo.activeProcessorCount)
    }

    package func map<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ work: @escaping @Sendable (Input) throws -> Output
    ) throws -> [Output] {
        var outputs: [Output] = []
        try stream(inputs, work) { outputs.append($1) }
        return outputs
    }

    /// Hands each result to `receive`, on the calling thread, as soon as those before it are done.
    /// After an error, work that has begun is finished and no more is started.
    package func stream<Input: Sendable, Output: Sendable>(
        _ inputs: [Input], _ work: @escaping @Sendable (Input) throws -> Output,
        receive: (Input, Output) throws -> Void
    ) throws {
        let queue: WorkQueue<Output> = WorkQueue(count: inputs.count)
        let running = DispatchGroup()
        for _ in 0..<min(count, inputs.count) {
            running.enter()
            let thread = Thread {
                while let index = queue.claim() { queue.finish(index, with: Result { try work(inputs[index]) }) }
                running.leave()
            }
            // Parsing and walking syntax recurse as deeply as the user's code nests.
            thread.stackSize = 64 << 20
            thread.start()
        }
        defer {
            queue.cancel()
            running.wait()
        }
        for (index, input) in inputs.enumerated() { try receive(input, queue.take(index).get()) }
    }
}

private final class WorkQueue<Output: Sendable>: Sendable {
    private let waiting: Mutex<Range<Int>>
    private let results: Mutex<[Int: Result<Output, any Error>]> = Mutex([:])
    private let arrivals: DispatchSemaphore = DispatchSemaphore(value: 0)

    init(count: Int) {
        waiting = Mutex(0..<count)
    }

    func claim() -> Int? { waiting.withLock { $0.popFirst() } }

    func cancel() { waiting.withLock { $0 = 0..<0 } }

    func finish(_ index: Int, with result: Result<Output, any Error>) {
        results.withLock { $0[index] = result }
        arrivals.signal()
    }

    func take(_ index: Int) -> Result<Output, any Error> {
        while true {
            if let result = results.withLock({ $0.removeValue(forKey: index) }) { return result }
            arrivals.wait()
        }
    }
}
