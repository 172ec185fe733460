import Foundation
import Testing
import XCTest

/// Where an assertion was written.
struct CallSite: Sendable, CustomStringConvertible {
    let fileID: StaticString
    let file: StaticString
    let testName: String
    let line: UInt
    let column: UInt

    var description: String { "\(file):\(line):\(column)" }
    var folder: URL { URL(fileURLWithPath: "\(file)").deletingLastPathComponent() }
    /// The file's name without its extension.
    var stem: String { URL(fileURLWithPath: "\(file)").deletingPathExtension().lastPathComponent }

    /// Fails the running test at this line, in whichever framework it belongs to.
    func fail(_ messages: [String]) {
        for message in messages {
            guard Test.current != nil else {
                XCTFail(message, file: file, line: line)
                continue
            }
            // A location that is malformed would stop the whole run.
            let location = SourceLocation(
                fileID: "\(fileID)".contains("/") ? "\(fileID)" : "Tests/\(stem).swift", filePath: "\(file)",
                line: max(1, Int(clamping: line)), column: max(1, Int(clamping: column)))
            Issue.record(Comment(rawValue: message), sourceLocation: location)
        }
    }
}
