import SwiftSyntax

/// Keeps code from learning that it is not on iOS.
struct PlatformPass: AdaptationPass {
    private static let versionMembers: [String] = [
        "operatingSystemVersion", "operatingSystemVersionString", "isOperatingSystemAtLeast",
    ]

    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let parsed: ParsedFile = unit.index.files[file]
        guard ["unavailable", "peratingSystem"].contains(where: parsed.source.text.holds) else { return [] }
        return parsed.tree.tokens(viewMode: .sourceAccurate).compactMap { token in
            if token.text == "iOS", let arguments = token.enclosing(AvailabilityArgumentListSyntax.self),
                arguments.contains(where: { $0.argument.trimmedDescription == "unavailable" })
            {
                return SourceEdit(token.byteRange, to: "*")
            }
            guard Self.versionMembers.contains(token.text), !unit.index.declaredNames.contains(token.text),
                token.previousToken(viewMode: .sourceAccurate)?.tokenKind == .period
            else { return nil }
            return SourceEdit(token.byteRange, to: "_" + token.text)
        }
    }
}
