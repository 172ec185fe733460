import SwiftSyntax

/// Redirects the calls of Foundation's that would follow real time, or look for resources in the wrong place.
struct FoundationPass: AdaptationPass {
    func edits(for file: Int, in unit: CompilationUnit) -> [SourceEdit] {
        let finder = Finder(declaredNames: unit.index.declaredNames)
        finder.walk(unit.index.files[file].tree)
        return finder.edits
    }
}

private final class Finder: SyntaxVisitor {
    private let declaredNames: Set<String>
    private(set) var edits: [SourceEdit] = []

    init(declaredNames: Set<String>) {
        self.declaredNames = declaredNames
        super.init(viewMode: .sourceAccurate)
    }

    override func visitPost(_ node: MemberAccessExprSyntax) {
        let name: TokenSyntax = node.declName.baseName
        let labels: [String?]? = node.parent?.as(FunctionCallExprSyntax.self)?.arguments.map(\.label?.text)
        let isString: Bool = name.text == "localizedString" && labels == ["forKey", "value", "table"]
        if isString || name.text == "preferredLocalizations" && labels == nil && !declaredNames.contains(name.text) {
            edits.append(SourceEdit(name.byteRange, to: "_" + name.text))
        }
    }

    override func visitPost(_ node: FunctionCallExprSyntax) {
        if node.calledExpression.trimmedDescription == "Bundle", node.arguments.first?.label?.text == "for" {
            edits.append(SourceEdit(node.byteRange, to: "Bundle." + SupportCode.classBundleName))
        }
        guard let name = node.calledExpression.as(MemberAccessExprSyntax.self)?.declName.baseName,
            !declaredNames.contains(name.text)
        else { return }
        let labels: [String?] = node.arguments.map(\.label?.text)
        if name.text == "scheduledTimer", labels.first == "withTimeInterval" {
            edits.append(SourceEdit(name.byteRange, to: "sceneTimer", note: "put a timer on the scene's clock"))
        } else if name.text == "asyncAfter", labels == ["deadline", "execute"],
            node.arguments.last?.expression.is(ClosureExprSyntax.self) == false
        {
            edits.append(SourceEdit(name.byteRange, to: "sceneAfter", note: "put a work item on the scene's clock"))
        }
    }
}
