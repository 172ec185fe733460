import Foundation

/// Fails the test, at this line, unless the value matches its reference.
///
/// The reference lies in `__Snapshots__/<test file>` beside the test. Unnamed assertions are numbered within their test.
/// `timeout` has no effect, as drawing does not wait for anything.
///
/// In a synchronous XCTest method, `.task` work runs before the picture is taken. Anywhere else a task cannot run while
/// this function does, so a view that has one needs `assertSnapshotAfterTasks`.
public func assertSnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: SnapshotTestingConfiguration.Record? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, file: filePath, testName: testName, line: line, column: column)
    site.fail(
        Assertion(strategy.recipe, label: Assertion.Label(name), record: record, folder: nil, at: site).failures(
            of: value, as: strategy))
}

/// As `assertSnapshot`, once `.task` and other main-actor work has run.
///
/// It has a name of its own because an `async` overload would make every `assertSnapshot` in an async test need `await`.
@MainActor public func assertSnapshotAfterTasks<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: SnapshotTestingConfiguration.Record? = nil,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) async {
    let site = CallSite(fileID: fileID, file: filePath, testName: testName, line: line, column: column)
    site.fail(
        await Assertion(strategy.recipe, label: Assertion.Label(name), record: record, folder: nil, at: site)
            .failuresAfterTasks { try strategy.subject(value()) })
}

/// Checks the value with each strategy, against a reference that is named for its key.
public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategies: [String: Snapshotting<Value, Format>],
    record: SnapshotTestingConfiguration.Record? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, file: filePath, testName: testName, line: line, column: column)
    for key in strategies.keys.sorted() {
        guard let strategy = strategies[key] else { continue }
        site.fail(
            Assertion(strategy.recipe, label: .key(key), record: record, folder: nil, at: site).failures(
                of: value, as: strategy))
    }
}

/// Checks the value with each strategy, against numbered references.
public func assertSnapshots<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategies: [Snapshotting<Value, Format>],
    record: SnapshotTestingConfiguration.Record? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, file: filePath, testName: testName, line: line, column: column)
    for strategy in strategies {
        site.fail(
            Assertion(strategy.recipe, label: .number, record: record, folder: nil, at: site).failures(
                of: value, as: strategy))
    }
}

/// As `assertSnapshot`, but returns the failure's message, or nil for a pass. It is for assertions of your own.
///
/// `snapshotDirectory` takes the place of `__Snapshots__/<test file>`.
public func verifySnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: SnapshotTestingConfiguration.Record? = nil, snapshotDirectory: String? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) -> String? {
    let site = CallSite(fileID: fileID, file: filePath, testName: testName, line: line, column: column)
    let failures: [String] = Assertion(
        strategy.recipe, label: Assertion.Label(name), record: record, folder: snapshotDirectory, at: site
    ).failures(of: value, as: strategy)
    return failures.isEmpty ? nil : failures.joined(separator: "\n")
}

/// As `verifySnapshot`, once `.task` and other main-actor work has run.
@MainActor public func verifySnapshotAfterTasks<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: SnapshotTestingConfiguration.Record? = nil, snapshotDirectory: String? = nil,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) async -> String? {
    let site = CallSite(fileID: fileID, file: filePath, testName: testName, line: line, column: column)
    let failures: [String] = await Assertion(
        strategy.recipe, label: Assertion.Label(name), record: record, folder: snapshotDirectory, at: site
    ).failuresAfterTasks { try strategy.subject(value()) }
    return failures.isEmpty ? nil : failures.joined(separator: "\n")
}
