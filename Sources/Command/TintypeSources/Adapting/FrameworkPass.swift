import SwiftSyntax

/// Lets a screen render although part of it needs one of Apple's large frameworks. Their views become labelled
/// placeholders, and SwiftData's models become observable objects.
struct FrameworkPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let imports: Set<String> = Set(unit.index.files[file].imports).subtracting(
            unit.index.modules.compactMap(\.name))
        let modules: [SystemModule] = SystemModule.all.filter {
            imports.contains($0.name) && !$0.placeholderViews.isEmpty
        }
        let hasModels: Bool = imports.contains("SwiftData")
        guard !modules.isEmpty || hasModels else { return [] }
        let finder = Finder(modules: modules, hasModels: hasModels) { unit.index.declaredNames.contains($0) }
        finder.walk(unit.index.files[file].tree)
        return finder.edits
    }
}

private final class Finder: SyntaxVisitor {
    private let modules: [SystemModule]
    private let hasModels: Bool
    private let isUsers: (String) -> Bool
    private(set) var edits: [SourceEdit] = []

    init(modules: [SystemModule], hasModels: Bool, isUsers: @escaping (String) -> Bool) {
        self.modules = modules
        self.hasModels = hasModels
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

    override func visitPost(_ node: AttributeSyntax) {
        guard hasModels else { return }
        let name: String = node.attributeName.trimmedDescription
        if ["Attribute", "Relationship", "Transient"].contains(name), !isUsers(name) {
            edits.append(SourceEdit(node.byteRange))
        }
        if name == "ModelActor", let actor = node.parent?.parent?.as(ActorDeclSyntax.self) {
            let members: String =
                " public nonisolated let modelContainer: ModelContainer; "
                + "public var modelContext: ModelContext { modelContainer.mainContext }; "
                + "public init(modelContainer: ModelContainer) { self.modelContainer = modelContainer };"
            edits += [
                SourceEdit(node.byteRange),
                SourceEdit(inserting: members, at: actor.memberBlock.leftBrace.byteRange.upperBound),
            ]
        }
        guard name == "Model", let model = node.parent?.parent?.as(ClassDeclSyntax.self) else { return }
        edits.append(SourceEdit(node.byteRange, to: "@Observable", note: "kept a @Model in memory"))
        let last: Syntax = model.inheritanceClause.map(Syntax.init) ?? Syntax(model.name)
        edits.append(
            SourceEdit(
                inserting: (model.inheritanceClause == nil ? ":" : ",") + " PersistentModel",
                at: last.byteRange.upperBound))
    }
}
