import Foundation
import Synchronization
import TintypeDiagnostics
import TintypeGolden

/// The settings that ``withSnapshotTesting(record:diffTool:operation:)`` and the `.snapshots` trait give to the
/// assertions inside them. What is nil is inherited.
public struct SnapshotTestingConfiguration: Sendable {
    /// When a reference is written. Writing one fails that run, and one that matches exactly is never written again.
    public struct Record: Equatable, Sendable, ExpressibleByBooleanLiteral {
        /// Nil for `missing`, or `never` when `CI` is set.
        fileprivate let mode: RecordMode?

        /// When there is none. This is the default, unless `CI` is set.
        public static let missing: Record = Record(mode: .missing)
        /// When there is none, or the comparison fails.
        public static let failed: Record = Record(mode: .failed)
        /// Whenever it differs, even within the tolerance.
        public static let all: Record = Record(mode: .all)
        /// Not at all. This is the default when `CI` is set.
        public static let never: Record = Record(mode: .never)

        private init(mode: RecordMode?) {
            self.mode = mode
        }

        /// Reads a value of `SNAPSHOT_TESTING_RECORD`.
        public init?(rawValue: String) {
            guard let mode = RecordMode(rawValue: rawValue) else { return nil }
            self.init(mode: mode)
        }

        /// `true` is `all`, and `false` is the default mode.
        public init(booleanLiteral value: Bool) {
            self.init(mode: value ? .all : nil)
        }
    }

    /// A command that a failure prints, for opening the reference beside the new picture. It is never run.
    public struct DiffTool: Sendable, ExpressibleByStringLiteral {
        private let command: @Sendable (String, String) -> String

        /// Prints nothing beyond the paths that every failure gives.
        public static let `default`: DiffTool = DiffTool { _, _ in "" }
        /// Kaleidoscope's command.
        public static let ksdiff: DiffTool = "ksdiff"

        /// A tool that spells its command from the paths of the reference and the new picture.
        public init(_ tool: @escaping @Sendable (_ currentFilePath: String, _ failedFilePath: String) -> String) {
            command = tool
        }

        /// A program that takes the two paths.
        public init(stringLiteral program: String) {
            self.init { "\(program) \([$0, $1].shellLine)" }
        }

        /// The command for these two files.
        public func callAsFunction(currentFilePath: String, failedFilePath: String) -> String {
            command(currentFilePath, failedFilePath)
        }
    }

    /// When references are written.
    public var record: Record?
    /// The command that a failure suggests.
    public var diffTool: DiffTool?

    /// Settings in which nil leaves the choice to the enclosing scope.
    public init(record: Record?, diffTool: DiffTool?) {
        self.record = record
        self.diffTool = diffTool
    }

    @TaskLocal static var scoped: SnapshotTestingConfiguration = SnapshotTestingConfiguration(
        record: nil, diffTool: nil)
    /// What the older global variables set.
    static let global: Mutex<SnapshotTestingConfiguration> = Mutex(
        SnapshotTestingConfiguration(record: nil, diffTool: nil))

    static var current: SnapshotTestingConfiguration { scoped.over(global.withLock { $0 }) }

    func over(_ outer: SnapshotTestingConfiguration) -> SnapshotTestingConfiguration {
        SnapshotTestingConfiguration(record: record ?? outer.record, diffTool: diffTool ?? outer.diffTool)
    }

    /// The variable is read even where code overrides it, so that a misspelling always shows.
    func mode(in environment: [String: String]) throws(TintypeError) -> RecordMode {
        let fallback = try RecordMode(environment: environment)
        return record.map { $0.mode ?? .standard(in: environment) } ?? fallback
    }
}
