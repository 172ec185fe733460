import Testing

/// Gives settings to the assertions in `operation`.
public func withSnapshotTesting<Result>(
    record: SnapshotTestingConfiguration.Record? = nil, diffTool: SnapshotTestingConfiguration.DiffTool? = nil,
    operation: () throws -> Result
) rethrows -> Result {
    try SnapshotTestingConfiguration.$scoped.withValue(
        SnapshotTestingConfiguration(record: record, diffTool: diffTool).over(.scoped), operation: operation)
}

/// Gives settings to the assertions in `operation`, which runs on the caller's actor.
public func withSnapshotTesting<Result>(
    record: SnapshotTestingConfiguration.Record? = nil, diffTool: SnapshotTestingConfiguration.DiffTool? = nil,
    isolation: isolated (any Actor)? = #isolation, operation: () async throws -> Result
) async rethrows -> Result {
    try await SnapshotTestingConfiguration.$scoped.withValue(
        SnapshotTestingConfiguration(record: record, diffTool: diffTool).over(.scoped), operation: operation)
}

/// Gives settings to the assertions in a test or a suite. Write it as `.snapshots`.
public struct SnapshotsTrait: SuiteTrait, TestTrait, TestScoping {
    fileprivate let configuration: SnapshotTestingConfiguration

    public var isRecursive: Bool { true }

    public func provideScope(
        for test: Test, testCase: Test.Case?, performing function: @Sendable () async throws -> Void
    ) async throws {
        try await withSnapshotTesting(
            record: configuration.record, diffTool: configuration.diffTool, operation: function)
    }
}

extension Trait where Self == SnapshotsTrait {
    /// Changes nothing: numbering starts afresh in every test without it.
    public static var snapshots: SnapshotsTrait { snapshots() }

    /// Gives these settings to every assertion in the test or suite.
    public static func snapshots(
        record: SnapshotTestingConfiguration.Record? = nil, diffTool: SnapshotTestingConfiguration.DiffTool? = nil
    ) -> SnapshotsTrait {
        snapshots(SnapshotTestingConfiguration(record: record, diffTool: diffTool))
    }

    /// Gives this configuration to every assertion in the test or suite.
    public static func snapshots(_ configuration: SnapshotTestingConfiguration) -> SnapshotsTrait {
        SnapshotsTrait(configuration: configuration)
    }
}
