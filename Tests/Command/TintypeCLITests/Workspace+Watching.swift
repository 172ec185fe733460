import Foundation
import TintypeProcesses

extension Workspace {
    func write(_ text: String, to path: String) throws {
        try Cleanup.publish(Data(text.utf8), as: folder.appendingPathComponent(path))
    }

    /// Calls `body` once the first run of a watch is over. The watch writes to `.watch.out` and `.watch.log`.
    func watching(_ arguments: String, _ body: () throws -> Void) throws {
        let start = "timeout 900 tintype \(arguments) --watch >.watch.out 2>.watch.log 3>&- & echo $! >.watch.pid"
        _ = try run("setsid sh -c '\(start)'")
        defer { _ = try? run("kill $(cat .watch.pid)") }
        try waitForRuns(1)
        try body()
    }

    func waitForRuns(_ count: Int) throws {
        _ = try run(
            "until [ $(grep -c Watching .watch.log) -ge \(count) ]; do kill -0 $(cat .watch.pid) || exit; sleep 0.1; done"
        )
    }
}
