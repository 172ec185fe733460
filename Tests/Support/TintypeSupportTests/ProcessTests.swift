import Foundation
import Testing
import TintypeDiagnostics
import TintypeProcesses

private func shell(_ script: String, seconds: Double = 60, outputLimit: Int = 1 << 20) -> ChildProcess {
    ChildProcess(
        URL(fileURLWithPath: "/bin/sh"), ["-c", script], timeLimit: .seconds(seconds), outputLimit: outputLimit)
}

@Test func outputEventsAndStatusAreCollected() throws {
    var events: [String] = []
    let outcome: ChildProcess.Outcome = try shell("echo out; echo err >&2; echo stop 4 >&3; exit 7").run {
        events.append($0)
        return false
    }
    #expect(outcome.output == "out\nerr\n")
    #expect(events == ["stop 4"])
    #expect(outcome.ending == .exited(7))
}

@Test func aSignalAndAHangAreToldApart() throws {
    #expect(try shell("kill -KILL $$").run().ending == .signalled(SIGKILL))
    #expect(try shell("sleep 600", seconds: 0.05).run().ending == .timedOut)
}

@Test func aGrandchildThatHoldsThePipeIsNotWaitedFor() throws {
    #expect(try shell("sleep 600 & exit 0").run().ending == .exited(0))
}

@Test func aFloodOfOutputKeepsItsEnd() throws {
    let output: String = try shell("seq 100000", outputLimit: 100).run().output
    #expect(output.hasSuffix("99999\n100000\n"))
    #expect(output.utf8.count < 300)
}

@Test func workersKeepTheOrderOfTheirInputs() throws {
    #expect(try Workers(count: 4).map(Array(0..<200)) { $0 * 2 } == (0..<200).map { $0 * 2 })
    #expect(throws: TintypeError("3")) {
        try Workers(count: 4).map(Array(0..<200)) { if $0 >= 3 { throw TintypeError("\($0)") } }
    }
}

@Test func aFailedWriteLeavesNothingBehind() throws {
    let used: URL = try Cleanup.withScratchFolder { folder in
        let blocked: URL = folder.appendingPathComponent("picture.png")
        try Cleanup.publish(Data([1]), as: blocked.appendingPathComponent("inner"))
        #expect(throws: TintypeError.self) { try Cleanup.publish(Data([2]), as: blocked) }
        #expect(try FileManager.default.contentsOfDirectory(atPath: folder.path) == ["picture.png"])
        return folder
    }
    #expect(!FileManager.default.fileExists(atPath: used.path))
}
