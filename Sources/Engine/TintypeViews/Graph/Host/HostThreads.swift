import TintypeCombine

/// What the command's runner knows of its process: when the other threads are done, and what they have put off. A test
/// that calls the library shares its process with other tests, and so has no such view.
struct HostThreads: Sendable {
    /// Whether other threads ran during a wait, or outlasted it. The runner's threads.c has the same cases.
    enum Outcome: UInt32 {
        case untouched, worked, overran
    }

    private typealias Fire = @convention(c) (UnsafeMutableRawPointer?) -> Void
    private typealias Schedule = @convention(c) (Double, UnsafePointer<CChar>?, Fire, UnsafeMutableRawPointer?) -> Int
    private typealias Attach =
        @convention(c) (Schedule, @convention(c) (Int) -> Void, @convention(c) () -> Bool) -> Void
    private typealias Reply = @convention(c) (UnsafeMutableRawPointer, UInt32) -> Void

    private final class Waiter: Sendable {
        let resume: @MainActor (Outcome) -> Void

        init(_ resume: @escaping @MainActor (Outcome) -> Void) {
            self.resume = resume
        }
    }

    /// Nil outside the runner.
    static let shared: HostThreads? = HostThreads()

    /// The seconds that the process has spent computing. Unlike real time, it does not grow with the host's load.
    let processorTime: @convention(c) () -> Double
    private let setElapsedTime: @convention(c) (Double) -> Void
    private let attach: Attach
    private let waitForThreads: @convention(c) (Double) -> UInt32
    private let waitForIdle: @convention(c) (Double, Reply, UnsafeMutableRawPointer) -> Void

    private init?() {
        let program: UnsafeMutableRawPointer? = dlopen(nil, RTLD_NOW)
        guard dlsym(program, "tintype_attach_clock") != nil else { return nil }
        func function<Function>(_ name: String) -> Function {
            unsafeBitCast(dlsym(program, "tintype_" + name), to: Function.self)
        }
        processorTime = function("processor_time")
        setElapsedTime = function("set_elapsed_time")
        attach = function("attach_clock")
        waitForThreads = function("wait_for_threads")
        waitForIdle = function("wait_for_idle")
    }

    /// Has the system's clocks and delays follow `clock`, which must be the process-wide one.
    func follow(_ clock: VirtualClock) {
        clock.lead(setElapsedTime)
        attach(
            { delay, name, fire, context in
                let label: String? = name.map { String(cString: $0) }
                return VirtualClock.processWide?.schedule(after: delay, awaitedAs: label, isThreadSafe: true) {
                    fire(context)
                } ?? 0
            }, { VirtualClock.processWide?.cancel($0) }, { HostThreads.unblockMainThread() })
    }

    /// Blocks until no other thread has anything to do, or the processor time reaches `limit`.
    func waitForOthers(until limit: Double) -> Outcome { Outcome(rawValue: waitForThreads(limit)) ?? .overran }

    /// Lets the main queue run too, and calls `resume` once nothing at all can happen without the clock.
    func waitForAll(until limit: Double, resume: @escaping @MainActor (Outcome) -> Void) {
        waitForIdle(
            limit,
            { pointer, outcome in
                let waiter: Waiter = Unmanaged<Waiter>.fromOpaque(pointer).takeRetainedValue()
                DispatchQueue.main.async { waiter.resume(Outcome(rawValue: outcome) ?? .overran) }
            }, Unmanaged.passRetained(Waiter(resume)).toOpaque())
    }

    /// Time passes on a device while the main thread waits for delayed work, so it has to here.
    private static func unblockMainThread() -> Bool {
        guard let clock = VirtualClock.processWide, let event = clock.takeEvent(dueBy: .infinity, awaitedOnly: true)
        else { return false }
        clock.move(to: event.time)
        if event.isThreadSafe {
            event.action()
        } else {
            DispatchQueue.main.async(execute: DispatchWorkItem(block: event.action))
        }
        return true
    }
}
