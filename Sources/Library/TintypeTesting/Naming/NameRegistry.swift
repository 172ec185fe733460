import Foundation
import Synchronization
import TintypeGolden
import XCTest

/// Numbers the unnamed assertions of each test, and notices when two assertions take one reference.
enum NameRegistry {
    /// An earlier assertion that took the same reference.
    struct Clash {
        let message: String
        /// One test may hold several views to one reference on purpose, so that matters only if it fails.
        let isWithinOneTest: Bool
    }

    private struct Count {
        let firstSite: String
        let task: String?
        var value: Int = 0
    }

    private struct Claim {
        let test: String
        let place: String
        let contents: Int
    }

    private struct State {
        var counts: [[String]: Count] = [:]
        var claims: [String: Claim] = [:]
        /// XCTest runs a process's tests one at a time, so their number tells them apart.
        var finishedXCTests: Int = 0

        func identity(of test: RunningTest) -> String { test.title ?? "\(finishedXCTests)" }
    }

    private final class Observer: XCTestObservation {
        func testCaseDidFinish(_ testCase: XCTestCase) { state.withLock { $0.finishedXCTests += 1 } }
    }

    private static let state: Mutex<State> = Mutex(State())
    private static let observesXCTest: Void = XCTestObservationCenter.shared.addTestObserver(Observer())

    /// 1 for a test's first unnamed assertion of a kind, and so on. A test that is repeated starts again: it comes
    /// back to its first assertion in a new task, where a loop comes back in the same one.
    static func nextNumber(for series: String, at site: CallSite, in test: RunningTest) -> Int {
        state.withLock { state in
            let key: [String] = ["\(site.file)", state.identity(of: test), series]
            let fresh = Count(firstSite: site.description, task: test.task)
            var count: Count = state.counts[key] ?? fresh
            if count.firstSite == fresh.firstSite, count.task != fresh.task { count = fresh }
            count.value += 1
            state.counts[key] = count
            return count.value
        }
    }

    /// `contents` is a hash of the picture or the layout.
    static func claim(_ reference: Reference, contents: Int, at site: CallSite, in test: RunningTest) -> Clash? {
        if test.path == nil { observesXCTest }
        return state.withLock { state in
            let new = Claim(
                test: state.identity(of: test), place: "\(site) (\(test.title ?? site.testName))", contents: contents)
            // Letter case does not tell references apart, since they may be checked out on a Mac.
            let key: String = reference.url.standardizedFileURL.path.lowercased()
            let old: Claim = state.claims[key] ?? new
            state.claims[key] = old
            if old.contents == new.contents, old.test == new.test || old.place == new.place { return nil }
            let message: String =
                old.place == new.place
                ? "the assertion at \(new.place) ran more than once under this name, with different results"
                : "the assertions at \(old.place) and \(new.place) have the same name"
            return Clash(message: message + "; give each its own with named:", isWithinOneTest: old.test == new.test)
        }
    }
}
