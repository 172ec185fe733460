import SwiftSyntax

/// Lets a screen render although part of it needs one of Apple's large frameworks. Their views become labelled
/// placeholders.
struct FrameworkPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let imports: Set<String> = Set(
            unit.index.visibleModules(in: file).filter { unit.index.graph.module(named: $0, from: unit.module) == nil })
        let modules: [SystemModule] = SystemModule.all.filter {
            imports.contains($0.name) && !$0.placeholderViews.isEmpty
        }
        guard !modules.isEmpty else { return [] }
        let finder = Finder(modules: modules) { unit.index.declaredNames.contains($0) }
        finder.walk(unit.index.files[file].tree)
        return finder.edits
    }
}

private final class Finder: SyntaxVisitor {
    private let modules: [SystemModule]
    private let isUsers: (String) -> Bool
    private(set) var edits: [SourceEdit] = []

    init(modules: [SystemModule], isUsers: @escaping (String) -> Bool) {
        self.modules = modules
        self.isUsers = isUsers
        super.init(viewMode: .sourceAccurate)
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        if let name = node.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text,
            let framework = modules.first(where: { $0.placeholderViews.contains(name) })?.name, !isUsers(name)
        {
            edits.append(
                SourceEdit(
                    node.byteRange, to: "_FrameworkView(\"\(name)\", from: \"\(framework)\")",
                    note: "replaced a \(name) with a placeholder"))
        } else if let member = node.calledExpression.as(MemberAccessExprSyntax.self), member.base != nil {
            let name: String = member.declName.baseName.text
            guard modules.flatMap(\.placeholderModifiers).contains(where: name.hasPrefix),
                !isUsers(name)
            else { return }
            edits.append(SourceEdit(member.period.byteRange.lowerBound..<node.byteRange.upperBound))
        }
    }
}
