// Previews whose pictures would depend on the host's speed, if anything let them. scripts/soak.sh runs them under load.

import SwiftUI

struct Witness: View {
    let start: (@escaping (String) -> Void) -> Void
    @State private var words: [String] = []

    var body: some View {
        Text(words.joined(separator: " ")).onAppear {
            start { word in DispatchQueue.main.async { words.append(word) } }
        }
    }
}

func compute() { _ = (0..<30_000).map(String.init).sorted() }

#Preview("Queues") {
    Witness { say in
        DispatchQueue.global().async {
            compute()
            say("queue")
            OperationQueue().addOperation {
                compute()
                say("operation")
                Thread.detachNewThread {
                    Thread.sleep(forTimeInterval: 0.2)
                    say("thread")
                }
            }
        }
    }
}

#Preview("Hops") {
    Witness { say in
        Task { @MainActor in
            var count = 0
            for _ in 0..<20 { count += await Task.detached { 1 }.value }
            for _ in 0..<20 {
                await Task.yield()
                count += 1
            }
            say("\(count)")
        }
    }
}

#Preview("Sleepers") {
    Witness { say in
        for tenths in (1...8).reversed() {
            DispatchQueue.global().async {
                usleep(UInt32(tenths) * 100_000)
                say("\(tenths)")
            }
        }
    }
}

let source = DispatchSource.makeTimerSource()

#Preview("Delays") {
    Witness { say in
        let start = Date()
        func stamp(_ word: String) { say(String(format: "%.1f ", Date().timeIntervalSince(start)) + word) }
        let deadline: DispatchTime = .now() + 0.6
        usleep(100_000)
        DispatchQueue.main.asyncAfter(deadline: deadline) { stamp("late") }
        RunLoop.main.add(Timer(timeInterval: 0.5, repeats: false) { _ in stamp("timer") }, forMode: .common)
        Task {
            try await ContinuousClock().sleep(for: .seconds(0.4))
            stamp("clock")
        }
        source.setEventHandler { stamp("source") }
        source.schedule(deadline: .now() + 0.3)
        source.resume()
        DispatchQueue.global().asyncAfter(wallDeadline: .now() + 0.2) { stamp("wall") }
        DispatchQueue.global().asyncAfter(deadline: .now() + 0.1, qos: .utility) { stamp("qos") }
    }
}

#Preview("Gate") {
    Witness { say in
        let done = DispatchSemaphore(value: 0)
        for delay in [0.1, 0.2] { DispatchQueue.global().asyncAfter(deadline: .now() + delay) { done.signal() } }
        say("\(done.wait(timeout: .now() + 0.05))")
        say("\(done.wait(timeout: .now() + 5))")
        done.wait()
        say("open")
    }
}

let updates = AsyncStream<String> { $0.yield("stream") }

#Preview("Parked") {
    Witness { say in
        Task { for await word in updates { say(word) } }
    }
}

#Preview("Dates") {
    Witness { say in
        let formatter = DateFormatter()
        formatter.dateStyle = .medium
        formatter.doesRelativeDateFormatting = true
        let (instant, uptime) = (ContinuousClock.now, ProcessInfo.processInfo.systemUptime)
        compute()
        say("\(Int(NSDate().timeIntervalSince1970)) \(time(nil)) \(Int(Date().timeIntervalSince1970))")
        for days in [0.0, -1, 2] { say(formatter.string(from: Date() + days * 86400)) }
        say("\((ContinuousClock.now - instant).components.attoseconds)")
        say("\(Int((ProcessInfo.processInfo.systemUptime - uptime) * 1e6))")
    }
}

#Preview("Offline") {
    Witness { say in
        guard let url = URL(string: "https://example.invalid") else { return }
        URLSession.shared.dataTask(with: url) { data, _, _ in say(data == nil ? "failed" : "loaded") }.resume()
    }
}

#Preview("Endless") {
    Witness { say in
        Task {
            try await ContinuousClock().sleep(for: .seconds(60))
            say("woke")
        }
    }
}
