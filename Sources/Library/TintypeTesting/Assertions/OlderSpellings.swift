// Spellings that swift-snapshot-testing has deprecated, and that existing tests still use.

import Foundation

/// Whether every assertion records, unless it or its scope says otherwise.
public var isRecording: Bool {
    get { SnapshotTestingConfiguration.current.record == .all }
    set { SnapshotTestingConfiguration.global.withLock { $0.record = newValue ? .all : nil } }
}

/// The diff tool of every assertion whose scope names none.
public var diffTool: SnapshotTestingConfiguration.DiffTool {
    get { SnapshotTestingConfiguration.current.diffTool ?? .default }
    set { SnapshotTestingConfiguration.global.withLock { $0.diffTool = newValue } }
}

/// Stands for swift-snapshot-testing's module, by whose name tests set these two.
public enum SnapshotTesting {
    /// The global `isRecording`.
    public static var isRecording: Bool {
        get { TintypeTesting.isRecording }
        set { TintypeTesting.isRecording = newValue }
    }

    /// The global `diffTool`.
    public static var diffTool: SnapshotTestingConfiguration.DiffTool {
        get { TintypeTesting.diffTool }
        set { TintypeTesting.diffTool = newValue }
    }
}

/// `assertSnapshot` with a Boolean for the record mode.
@_disfavoredOverload public func assertSnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: Bool?, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    assertSnapshot(
        of: try value(), as: strategy, named: name,
        record: SnapshotTestingConfiguration.Record(record), fileID: fileID, file: filePath,
        testName: testName, line: line, column: column)
}

/// `verifySnapshot` with a Boolean for the record mode.
@_disfavoredOverload public func verifySnapshot<Value, Format>(
    of value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>, named name: String? = nil,
    record: Bool?, snapshotDirectory: String? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) -> String? {
    verifySnapshot(
        of: try value(), as: strategy, named: name,
        record: SnapshotTestingConfiguration.Record(record),
        snapshotDirectory: snapshotDirectory, fileID: fileID, file: filePath, testName: testName, line: line,
        column: column)
}

/// `assertSnapshot` under its older label.
public func assertSnapshot<Value, Format>(
    matching value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>,
    named name: String? = nil, record: Bool? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    assertSnapshot(
        of: try value(), as: strategy, named: name, record: record, fileID: fileID, file: filePath, testName: testName,
        line: line, column: column)
}

/// `assertSnapshots` under its older label.
public func assertSnapshots<Value, Format>(
    matching value: @autoclosure () throws -> Value, as strategies: [String: Snapshotting<Value, Format>],
    record: Bool? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    assertSnapshots(
        of: try value(), as: strategies, record: SnapshotTestingConfiguration.Record(record),
        fileID: fileID, file: filePath, testName: testName, line: line, column: column)
}

/// `assertSnapshots` under its older label.
public func assertSnapshots<Value, Format>(
    matching value: @autoclosure () throws -> Value, as strategies: [Snapshotting<Value, Format>], record: Bool? = nil,
    timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) {
    assertSnapshots(
        of: try value(), as: strategies, record: SnapshotTestingConfiguration.Record(record),
        fileID: fileID, file: filePath, testName: testName, line: line, column: column)
}

/// `verifySnapshot` under its older label.
public func verifySnapshot<Value, Format>(
    matching value: @autoclosure () throws -> Value, as strategy: Snapshotting<Value, Format>,
    named name: String? = nil, record: Bool? = nil, snapshotDirectory: String? = nil, timeout: TimeInterval = 5,
    fileID: StaticString = #fileID, file filePath: StaticString = #filePath, testName: String = #function,
    line: UInt = #line, column: UInt = #column
) -> String? {
    verifySnapshot(
        of: try value(), as: strategy, named: name, record: record, snapshotDirectory: snapshotDirectory,
        fileID: fileID, file: filePath, testName: testName, line: line, column: column)
}

extension SnapshotTestingConfiguration.Record {
    fileprivate init?(_ records: Bool?) {
        guard let records else { return nil }
        self.init(booleanLiteral: records)
    }
}
