import Foundation
import Testing
import TintypeDiagnostics
import TintypeGolden

/// The test that an assertion is part of, as far as its framework tells.
struct RunningTest {
    /// The suites around a Swift Testing test and then its own name. Nil under XCTest.
    let path: [String]?
    /// The arguments of one case of a parameterised test.
    private let arguments: [Any]?
    /// Tells one run of a test from the next, since each has a task of its own.
    let task: String?

    static var current: RunningTest {
        let isParameterized: Bool = Test.Case.current?.isParameterized ?? false
        return RunningTest(
            path: Test.current?.id.nameComponents,
            arguments: isParameterized ? Test.Case.current.map(arguments(of:)) : nil,
            // A task's address is reused and its number is not. Only a job's description gives that number.
            task: withUnsafeCurrentTask { $0.map { unsafeBitCast($0, to: UnownedJob.self).description } })
    }

    /// The test and its case, for messages and for telling tests apart. Nil under XCTest.
    var title: String? {
        let values: String =
            arguments.map { " with " + $0.map { String(describingForTest: $0) }.joined(separator: ", ") } ?? ""
        return path.map { $0.joined(separator: ".") + values }
    }

    /// The words that tell this case from the test's others.
    func argumentWords() throws(TintypeError) -> [String] {
        guard let arguments else { return [] }
        guard !arguments.isEmpty, arguments.allSatisfy({ Self.isSteady($0) }) else {
            throw TintypeError(
                "this case's arguments cannot name a reference, as their description may change from run to run; "
                    + "pass named:, or make them CustomTestStringConvertible")
        }
        return arguments.map { argument in
            // An enum's case is described with a dot before it.
            let text: String = (argument as? String) ?? String(String(describingForTest: argument).trimmingPrefix("."))
            let word: String = text.fileWord
            // Both "-1" and "1" would be "1".
            return (word == text && !word.isEmpty ? word : "\(word)-\(text.checksum)".fileWord).shortened(toBytes: 60)
        }
    }

    /// Swift Testing does not publish a case's arguments, so they are found by reflection. Empty if they were not.
    private static func arguments(of testCase: Test.Case) -> [Any] {
        func search(_ value: Any, depth: Int) -> [Any] {
            Mirror(reflecting: value).children.flatMap { child -> [Any] in
                guard child.label == "arguments" else { return depth > 0 ? search(child.value, depth: depth - 1) : [] }
                return Mirror(reflecting: child.value).children.compactMap {
                    Mirror(reflecting: $0.value).descendant("value")
                }
            }
        }
        return search(testCase, depth: 3)
    }

    private static func isSteady(_ value: Any, depth: Int = 0) -> Bool {
        if value is any CustomTestStringConvertible || value is String { return true }
        if value is UUID || value is Date || depth > 8 { return false }
        let mirror = Mirror(reflecting: value)
        if mirror.displayStyle == .set || mirror.displayStyle == .dictionary { return mirror.children.count <= 1 }
        let text = String(describingForTest: value)
        if text.contains("0x0") || text.contains("unknown context at") { return false }
        return mirror.displayStyle == .class || mirror.children.allSatisfy { isSteady($0.value, depth: depth + 1) }
    }
}

extension String {
    /// Letters, digits and underscores, with one dash for each run of anything else between them.
    var fileWord: String { split { !($0.isLetter || $0.isNumber || $0 == "_") }.joined(separator: "-") }
}
