import Foundation
import SwiftUI
import TintypeTesting

/// A folder of references that lasts as long as one test.
final class Folder: Sendable {
    let path: String = FileManager.default.temporaryDirectory.path + "/tintype-testing-\(UUID())"

    deinit { try? FileManager.default.removeItem(atPath: path) }

    var names: [String] { ((try? FileManager.default.contentsOfDirectory(atPath: path)) ?? []).sorted() }

    func text(_ name: String) throws -> String { try String(contentsOfFile: "\(path)/\(name)", encoding: .utf8) }

    /// The mode is always given, so that the tests do the same on CI.
    @MainActor @discardableResult func verify<Value, Format>(
        _ value: Value, _ strategy: Snapshotting<Value, Format>, named name: String? = nil,
        record: SnapshotTestingConfiguration.Record? = .missing, file: StaticString = #filePath,
        testName: String = #function, line: UInt = #line
    ) -> String? {
        verifySnapshot(
            of: value, as: strategy, named: name, record: record, snapshotDirectory: path, file: file,
            testName: testName, line: line)
    }
}

struct Loader: View {
    @State private var status: String = "Loading"

    var body: some View {
        Text(status).task {
            try? await Task.sleep(for: .milliseconds(300))
            status = "Loaded"
        }
    }
}

func requireMainActor() { MainActor.preconditionIsolated() }
