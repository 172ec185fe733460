import SwiftSyntax

/// Collects the words by which a piece of code could refer to a declaration. It errs towards too many.
final class Mentions: SyntaxVisitor {
    /// Stands for every subscript without a label.
    static let subscriptWord: String = "[]"

    private var words: Set<String> = []
    private let skipped: [SyntaxIdentifier]

    /// The words in `node`, leaving out some lists of members and bodies.
    static func of(_ node: some SyntaxProtocol, without blocks: [Syntax] = []) -> Set<String> {
        let collector = Mentions(skipped: blocks.map(\.id))
        collector.walk(node)
        return collector.words
    }

    private init(skipped: [SyntaxIdentifier]) {
        self.skipped = skipped
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: MemberBlockSyntax) -> SyntaxVisitorContinueKind { visit(node.id) }
    override func visit(_ node: CodeBlockSyntax) -> SyntaxVisitorContinueKind { visit(node.id) }
    override func visit(_ node: AccessorBlockSyntax) -> SyntaxVisitorContinueKind { visit(node.id) }

    private func visit(_ id: SyntaxIdentifier) -> SyntaxVisitorContinueKind {
        skipped.contains(id) ? .skipChildren : .visitChildren
    }

    override func visitPost(_ node: DeclReferenceExprSyntax) {
        let name: String = node.baseName.plainName
        words.insert(name)
        // `$name` and `_name` reach the wrapper of the property `name`.
        if name.hasPrefix("$") || name.hasPrefix("_") { words.insert(String(name.dropFirst())) }
    }

    override func visitPost(_ node: IdentifierTypeSyntax) { words.insert(node.name.plainName) }
    override func visitPost(_ node: MemberTypeSyntax) { add(member: node.name, of: Syntax(node.baseType)) }
    override func visitPost(_ node: MemberAccessExprSyntax) {
        add(member: node.declName.baseName, of: node.base.map(Syntax.init))
    }
    override func visitPost(_ node: BinaryOperatorExprSyntax) { words.insert(node.operator.text) }
    override func visitPost(_ node: PrefixOperatorExprSyntax) { words.insert(node.operator.text) }
    override func visitPost(_ node: PostfixOperatorExprSyntax) { words.insert(node.operator.text) }
    override func visitPost(_ node: MacroExpansionExprSyntax) {
        words.insert(node.macroName.text == "bundle" ? "Bundle" : node.macroName.text)
    }
    override func visitPost(_ node: SubscriptCallExprSyntax) { words.insert(Self.subscriptWord) }
    override func visitPost(_ node: OperatorPrecedenceAndTypesSyntax) { words.insert(node.precedenceGroup.text) }
    override func visitPost(_ node: PrecedenceGroupNameSyntax) { words.insert(node.name.text) }
    override func visitPost(_ node: DeclNameArgumentSyntax) { words.insert(node.name.plainName + ":") }

    override func visitPost(_ node: LabeledExprSyntax) {
        if let label = node.label { words.insert(label.plainName + ":") }
    }

    /// `Design.Button` counts as a word of its own too, in case `Design` is a module.
    private func add(member: TokenSyntax, of base: Syntax?) {
        words.insert(member.plainName)
        let owner: TokenSyntax? =
            base?.as(IdentifierTypeSyntax.self)?.name ?? base?.as(DeclReferenceExprSyntax.self)?.baseName
        if let owner, member.text.first?.isUppercase == true { words.insert("\(owner.text).\(member.plainName)") }
    }

    // `if let name` reads the property `name`.
    override func visitPost(_ node: OptionalBindingConditionSyntax) {
        if node.initializer == nil { words.insert(node.pattern.trimmedDescription) }
    }
}
