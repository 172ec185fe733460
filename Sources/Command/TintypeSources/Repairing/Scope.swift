import SwiftSyntax

/// The function or closure that a statement runs in, as far as that decides what can take the statement's place.
struct Scope {
    enum Kind {
        case view
        /// A closure in view code that may make views, or may be an action.
        case viewOrAction
        /// It returns nothing.
        case procedure
        case initializer
        /// It returns a value, or may.
        case function
    }

    let kind: Kind
    let isAsync: Bool
    /// A closure, a code block or a getter.
    let body: Syntax

    init(around node: some SyntaxProtocol) {
        body = sequence(first: Syntax(node), next: \.parent).dropFirst().first(where: Self.isBody) ?? node.root
        if let closure = body.as(ClosureExprSyntax.self) {
            isAsync = false
            let isInView: Bool =
                closure.parent?.asProtocol((any FreestandingMacroExpansionSyntax).self)?.macroName.text == "Preview"
                || [.view, .viewOrAction].contains(Scope(around: closure).kind)
            switch closure.role {
            case .action: kind = .procedure
            case .content, .hiddenContent: kind = .view
            case .computation: kind = .function
            case .unknown: kind = isInView ? .viewOrAction : .function
            }
            return
        }
        let owner: Syntax? = body.parent
        isAsync =
            owner?.as(FunctionDeclSyntax.self)?.signature.effectSpecifiers?.asyncSpecifier != nil
            || owner?.as(AccessorDeclSyntax.self)?.effectSpecifiers?.asyncSpecifier != nil
        if owner?.is(InitializerDeclSyntax.self) == true {
            kind = .initializer
        } else if let result = Self.resultType(of: body), !["Void", "()"].contains(result.trimmedDescription) {
            let name: String? = result.as(SomeOrAnyTypeSyntax.self)?.constraint.namePath.last
            kind = ["View", "ToolbarContent"].contains(name) ? .view : .function
        } else {
            kind = owner == nil ? .function : .procedure
        }
    }

    static func isBody(_ node: Syntax) -> Bool {
        if case .getter = node.as(AccessorBlockSyntax.self)?.accessors { return true }
        return node.is(ClosureExprSyntax.self)
            || node.is(CodeBlockSyntax.self) && node.parent?.is(DeclSyntax.self) == true
    }

    static func resultType(of body: Syntax) -> TypeSyntax? {
        if let accessor = body.parent?.as(AccessorDeclSyntax.self) {
            guard accessor.accessorSpecifier.text == "get" else { return nil }
            return accessor.parent?.parent.flatMap(resultType)
        }
        return body.parent?.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
            ?? body.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
            ?? body.parent?.as(SubscriptDeclSyntax.self)?.returnClause.type
    }

    /// The expression of a statement that gives the scope's result, with `return` or without.
    func result(of statement: CodeBlockItemSyntax) -> ExprSyntax? {
        if let explicit = statement.item.as(ReturnStmtSyntax.self) { return explicit.expression }
        guard kind != .procedure, kind != .initializer, let expression = statement.item.as(ExprSyntax.self) else {
            return nil
        }
        let isAlone: Bool = sequence(first: Syntax(statement), next: \.parent).prefix { $0.id != body.id }.allSatisfy {
            $0.as(CodeBlockItemListSyntax.self).map { $0.count == 1 } ?? true
                && !$0.is(ForStmtSyntax.self) && !$0.is(DoStmtSyntax.self)
        }
        return isAlone ? expression : nil
    }

    /// Whether its statements may be a result builder's, which rules out `return`.
    var mayBuildViews: Bool {
        [.view, .viewOrAction].contains(kind)
            && !body.tokens(viewMode: .sourceAccurate).contains {
                $0.tokenKind == .keyword(.return)
                    && sequence(first: Syntax($0), next: \.parent).first(where: Self.isBody)?.id == body.id
            }
    }
}

/// An expression as a root and the method calls that follow it, which for a view are its modifiers.
struct CallChain {
    let root: ExprSyntax
    /// Each range runs from the call's period to its end.
    private(set) var calls: [(name: String, range: Range<Int>)] = []

    init(_ expression: ExprSyntax) {
        var root: ExprSyntax = expression
        while let member = root.as(FunctionCallExprSyntax.self)?.calledExpression.as(MemberAccessExprSyntax.self),
            let base = member.base, !base.namesAType
        {
            calls.insert(
                (member.declName.baseName.text, member.period.byteRange.lowerBound..<root.byteRange.upperBound), at: 0)
            root = base
        }
        self.root = root
    }

    /// What the root calls, or else the root.
    var callee: ExprSyntax { root.as(FunctionCallExprSyntax.self)?.calledExpression ?? root }
}

extension ExprSyntax {
    var namesAType: Bool {
        if let generic = self.as(GenericSpecializationExprSyntax.self) { return generic.expression.namesAType }
        let name: DeclReferenceExprSyntax? =
            self.as(DeclReferenceExprSyntax.self) ?? self.as(MemberAccessExprSyntax.self)?.declName
        return name?.baseName.text.first?.isUppercase == true
    }

    /// The expression without the `try` and `await` before it.
    var withoutEffects: ExprSyntax {
        (self.as(TryExprSyntax.self)?.expression ?? self.as(AwaitExprSyntax.self)?.expression)?.withoutEffects ?? self
    }

    var callsAnInitializer: Bool {
        let callee: ExprSyntax? = withoutEffects.as(FunctionCallExprSyntax.self)?.calledExpression
        return self.as(TryExprSyntax.self)?.questionOrExclamationMark?.text != "?"
            && (callee?.namesAType == true || callee?.lastToken(viewMode: .sourceAccurate)?.text == "init")
    }
}
