import SwiftSyntax

/// Answers `#available` as iOS 18 does, since that is the system whose layout and look Tintype draws.
/// Left alone, every check would pass on Linux.
struct AvailabilityPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let finder = Finder(viewMode: .sourceAccurate)
        if unit.index.files[file].source.text.contains("available(") { finder.walk(unit.index.files[file].tree) }
        return finder.edits
    }
}

private final class Finder: SyntaxVisitor {
    private static let systemVersion: Int = 18

    private(set) var edits: [SourceEdit] = []

    override func visitPost(_ node: AvailabilityConditionSyntax) {
        let versions: [PlatformVersionSyntax] = node.availabilityArguments.compactMap {
            $0.argument.as(PlatformVersionSyntax.self)
        }
        guard let major = versions.first(where: { $0.platform.text == "iOS" })?.version?.major.text,
            Int(major) ?? 0 > Self.systemVersion
        else { return }
        let isNegated: Bool = node.availabilityKeyword.tokenKind == .poundUnavailable
        edits.append(
            SourceEdit(node.byteRange, to: "\(isNegated)", note: "took the branch for iOS \(Self.systemVersion)"))
        // The newer branch is likely to use API that is not here, and it can no longer run.
        if !isNegated, let branch = node.parent?.parent?.parent?.as(IfExprSyntax.self)?.body {
            edits.append(SourceEdit(branch.byteRange, to: "{ Swift.fatalError() }"))
        }
    }
}
