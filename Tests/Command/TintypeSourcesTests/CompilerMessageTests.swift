import Foundation
import Testing
import TintypeProcesses

@testable import TintypeSources

@Test func aMessageLosesItsIdentifierAndNothingElse() {
    let messages = CompilerMessage.all(
        in: """
            <unknown>:0: error: missing required module 'C' [serialization_missing_single_dependency]
            a.swift:1:2: error: 'E' is unavailable: cannot find [b] [availability_decl_unavailable]
            a.swift:3:4: note: marked here [availability_marked_unavailable]
            a.swift:5:6: error: call to 'm()' [actor_isolated_call_decl] [#ActorIsolatedCall]
            """)
    #expect(messages.map(\.kind) == [.missingModule, .unavailable, .other])
    #expect(
        messages.dropFirst().map(\.text) == [
            "'E' is unavailable: cannot find [b]", "call to 'm()' [#ActorIsolatedCall]",
        ])
    #expect(messages.map { $0.places.map(\.line) } == [[], [1, 3], [5]])
}

/// A toolchain that renames an identifier must not quietly turn a repair off.
@Test func theCompilersErrorsHaveTheirKinds() throws {
    let samples: [(code: String, kind: CompileError.Kind)] = [
        ("let a = missing", .unknownValue), ("func b(_: Missing) {}", .unknownType),
        ("@Missing var c = 1", .unknownAttribute), ("let d = #missing", .unknownMacro),
        ("let e = Int.missing", .unknownMember), ("func f(_: Int.Missing) {}", .unknownMemberType),
        ("@available(*, unavailable) enum G {}; func g(_: G) {}", .unavailable), ("@objc class H {}", .objectiveC),
        ("enum I {}; enum I {}", .redeclaration), ("let j: Int = true", .typeMismatch),
        ("func k(_ x: Int) { k(true) }", .argumentMismatch), ("struct L: Sequence {}", .notConforming),
    ]
    try Cleanup.withScratchFolder { folder in
        let file = folder.appendingPathComponent("Samples.swift")
        try Data(samples.map(\.code).joined(separator: "\n").utf8).write(to: file)
        let options = ["-typecheck", "-disable-objc-interop", "-diagnostic-style", "llvm", "-debug-diagnostic-names"]
        let output = try ChildProcess(
            Toolchain.tool("swift-frontend"), ["-frontend"] + options + [file.path], timeLimit: .seconds(120)
        ).run().output
        let errors = CompilerMessage.errors(in: output)
        for (offset, sample) in samples.enumerated() {
            #expect(errors.first { $0.places[0].line == offset + 1 }?.kind == sample.kind, "\(sample.code)")
        }
    }
}
