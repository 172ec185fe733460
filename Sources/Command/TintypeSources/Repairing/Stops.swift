import SwiftSyntax

extension Repair.Fault {
    private static let note: String = "replaced code that does not compile with a stop"

    /// The pieces around the error that can become a stop, innermost first.
    func stops(includingSmall: Bool) -> [SourceEdit] {
        ancestors.compactMap { node in
            bodyStop(replacing: node) ?? valueStop(replacing: node)
                ?? (includingSmall ? branchStop(replacing: node) : nil)
        }
        .filter { $0.range.contains(offset) || $0.range.upperBound == offset }
    }

    private func edit(_ node: some SyntaxProtocol, to text: String) -> SourceEdit {
        SourceEdit(node.byteRange, to: text, note: Self.note)
    }

    private func bodyStop(replacing node: Syntax) -> SourceEdit? {
        if let closure = node.as(ClosureExprSyntax.self), closure.role == .action {
            return edit(closure.statements, to: Self.ignoredArguments(of: closure) + "return __stopValue(\(number))")
        }
        var isBody: Bool = node.is(CodeBlockSyntax.self) && node.parent?.is(DeclSyntax.self) == true
        if case .getter = node.as(AccessorBlockSyntax.self)?.accessors { isBody = true }
        return isBody ? edit(node, to: Self.body(returning: Self.resultType(of: node), number: number)) : nil
    }

    /// Part of a body that may well not run: a branch, a row, a sheet. `Never` is a view, so it suits builders too.
    private func branchStop(replacing node: Syntax) -> SourceEdit? {
        if node.is(CodeBlockSyntax.self), node.parent?.is(DoStmtSyntax.self) == false {
            return edit(node, to: "{ __stop(\(number)) }")
        }
        if let branch = node.as(SwitchCaseSyntax.self) { return edit(branch.statements, to: "__stop(\(number))") }
        if let argument = node.as(LabeledExprSyntax.self), argument.label?.text == "destination",
            argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calleeName == "NavigationLink"
        {
            return edit(argument.expression, to: "__StopView(number: \(number))")
        }
        guard let closure = node.as(ClosureExprSyntax.self), closure.role != .content else { return nil }
        // With `return`, a closure that is not for a view after all fails to compile instead of doing nothing.
        let stop: String = closure.role == .hiddenContent ? "return __StopView(number: \(number))" : "__stop(\(number))"
        return edit(closure.statements, to: Self.ignoredArguments(of: closure) + stop)
    }

    /// A static or global value is made on first use, so it can be a stop as well.
    private func valueStop(replacing node: Syntax) -> SourceEdit? {
        guard node.is(InitializerClauseSyntax.self), let binding = node.parent?.as(PatternBindingSyntax.self),
            let variable = declaration.node.as(VariableDeclSyntax.self), binding.parent?.id == variable.bindings.id,
            declaration.parent == nil || variable.modifiers.has("static", "lazy")
        else { return nil }
        if binding.typeAnnotation != nil { return edit(node, to: "= __stopValue(\(number))") }
        // Its type is a guess, and a wrong one makes its users fail. Were it removed, `Color.primary` could take over.
        guard let container = declaration.parent.map({ index[$0] }), container.kind == .typeExtension else {
            return nil
        }
        return edit(node, to: ": \(container.typePath.joined(separator: ".")) = __stopValue(\(number))")
    }

    private static func body(returning type: TypeSyntax?, number: Int) -> String {
        guard let type else { return "{ __stop(\(number)) }" }
        let standIns: [String: String] = [
            "View": "SwiftUI.AnyView", "Shape": "SwiftUI.Rectangle", "ShapeStyle": "SwiftUI.Color",
            "Gesture": "SwiftUI.TapGesture",
        ]
        let standIn: String? = type.as(SomeOrAnyTypeSyntax.self)?.constraint.namePath.last.flatMap { standIns[$0] }
        return "{ return __stopValue(\(number))\(standIn.map { " as \($0)" } ?? "") }"
    }

    static func resultType(of body: Syntax) -> TypeSyntax? {
        if let accessor = body.parent?.as(AccessorDeclSyntax.self) {
            guard accessor.accessorSpecifier.text == "get" else { return nil }
            return accessor.parent?.parent.flatMap(resultType)
        }
        return body.parent?.as(FunctionDeclSyntax.self)?.signature.returnClause?.type
            ?? body.parent?.as(PatternBindingSyntax.self)?.typeAnnotation?.type
    }

    /// A closure that used `$0` has to go on taking as many arguments.
    private static func ignoredArguments(of closure: ClosureExprSyntax) -> String {
        guard closure.signature == nil else { return "" }
        let count: Int =
            closure.statements.tokens(viewMode: .sourceAccurate).compactMap { token -> Int? in
                guard case .dollarIdentifier(let name) = token.tokenKind,
                    sequence(first: Syntax(token), next: \.parent).first(where: { $0.is(ClosureExprSyntax.self) })?.id
                        == closure.id
                else { return nil }
                return Int(name.dropFirst()).map { min($0, 16) + 1 }
            }.max() ?? 0
        return count == 0 ? "" : Array(repeating: "_", count: count).joined(separator: ", ") + " in "
    }
}
