import Foundation
import SwiftDiagnostics
import SwiftIfConfig
import SwiftSyntax
import TintypeDiagnostics

/// Answers `#if` as a debug build for the iOS simulator does.
struct SimulatorConfiguration: BuildConfiguration, Sendable {
    let language: LanguageMode
    let projectModules: Set<String>

    let targetPointerBitWidth: Int = 64
    let targetAtomicBitWidths: [Int] = [8, 16, 32, 64, 128]
    var endianness: Endianness { .little }
    var languageVersion: VersionTuple { language == .five ? VersionTuple(5, 10) : compilerVersion }
    var compilerVersion: VersionTuple { VersionTuple(6, 3) }

    func isCustomConditionSet(name: String) -> Bool { ["DEBUG", "SWIFT_PACKAGE", "TINTYPE"].contains(name) }
    func hasFeature(name: String) -> Bool { ["RetroactiveAttribute", "Macros"].contains(name) }
    func hasAttribute(name: String) -> Bool { true }
    func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
    func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
    func isActiveTargetEnvironment(name: String) -> Bool { name == "simulator" }
    func isActiveTargetRuntime(name: String) -> Bool { name == "_ObjC" || name == "_multithreaded" }
    func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
    func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }

    func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
        importPath.first.map { SystemModule.named($0.1)?.canImport == true || projectModules.contains($0.1) } ?? false
    }

    /// The bytes that the compiler must not see: directives, the clauses that they leave out, and a `#!` line.
    func inactiveRanges(in tree: SourceFileSyntax, text: String) -> [Range<Int>] {
        let finder = InactiveCodeFinder(configuration: self)
        if text.contains("#if") { finder.walk(tree) }
        return finder.ranges + (tree.shebang.map { [$0.byteRange] } ?? [])
    }
}

/// The Swift language mode in which previews are compiled.
package enum LanguageMode: String, CaseIterable, Sendable {
    case five = "5"
    case six = "6"
}

private final class InactiveCodeFinder: SyntaxVisitor {
    private let configuration: SimulatorConfiguration
    private(set) var ranges: [Range<Int>] = []

    init(configuration: SimulatorConfiguration) {
        self.configuration = configuration
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
        let (clause, diagnostics): (IfConfigClauseSyntax?, [SwiftDiagnostics.Diagnostic]) = node.activeClause(
            in: configuration)
        // A malformed directive stays, for the compiler to report.
        guard node.poundEndif.presence == .present, !diagnostics.contains(where: { $0.diagMessage.severity == .error })
        else { return .skipChildren }
        guard let elements = clause?.elements, elements.firstToken(viewMode: .sourceAccurate) != nil else {
            ranges.append(node.byteRange)
            return .skipChildren
        }
        ranges.append(node.byteRange.lowerBound..<elements.byteRange.lowerBound)
        ranges.append(elements.byteRange.upperBound..<node.byteRange.upperBound)
        walk(elements)
        return .skipChildren
    }
}
