import SwiftSyntax

// Repairs for code that runs: each expression, statement and body around an error, from the inside out.

extension Fault {
    static let stopSummary: String = "replaced code that does not compile with a stop"

    var codeRepairs: [Repair] {
        var repairs: [Repair] = makerRepairs + constantRepairs + optionalReadRepairs
        for node in ancestors {
            if let argument = node.as(LabeledExprSyntax.self) { repairs += argumentRepairs(argument) }
            if let condition = node.as(ConditionElementSyntax.self) { repairs += conditionRepairs(condition) }
            if let statement = node.as(CodeBlockItemSyntax.self) { repairs += statementRepairs(statement) }
            if let value = node.as(InitializerClauseSyntax.self)?.value,
                node.parent?.is(FunctionParameterSyntax.self) == true
            {
                repairs.append(unreadableValue(for: value))
            }
            if let stop = bodyStop(replacing: node) { repairs.append(stop) }
        }
        return repairs
    }

    /// A value that can be passed on if its type is a missing one, and that is a stop otherwise.
    func unreadableValue(for expression: ExprSyntax, isAwaited: Bool = false) -> Repair {
        let maker: String = expression.callsAnInitializer ? "__made" : "__value"
        let function: String = !isExcusable ? "__stopValue" : isAwaited ? "await __awaited" : maker
        return repair(expression.byteRange, "left out \(Self.quote(expression))") { "\(function)(\($0))" }
    }

    /// Likewise, where nothing else gives the type.
    func missingValue(for expression: ExprSyntax) -> Repair {
        // The real call might have run its closure, or done the work that is waited for.
        let hasEffects: Bool = expression.tokens(viewMode: .sourceAccurate).contains {
            ["{", "await"].contains($0.text)
        }
        let isLocal: Bool =
            expression.enclosing(CodeBlockItemSyntax.self)?.parent?.parent?.is(SourceFileSyntax.self) == false
        return repair(expression.byteRange, "left out \(Self.quote(expression))") {
            hasEffects && isLocal ? "_Missing(__at: \($0), __skip(\($0)))" : "_Missing(__at: \($0))"
        }
    }

    func bodyStop(replacing node: Syntax) -> Repair? {
        guard Scope.isBody(node), !node.is(ClosureExprSyntax.self),
            let inner = node.firstToken(viewMode: .sourceAccurate)
        else { return nil }
        let scope = Scope(around: inner)
        if scope.kind == .procedure, isExcusable {
            return repair(node.byteRange, "skipped \(declaration.subject)") { "{ __skip(\($0)) }" }
        }
        if scope.isAsync, isExcusable {
            return repair(node.byteRange, "never returned from \(declaration.subject)") { "{ await __abandon(\($0)) }" }
        }
        guard let type = Scope.resultType(of: node) else {
            return repair(node.byteRange, Self.stopSummary) { "{ __stop(\($0)) }" }
        }
        let standIns: [String: String] = [
            "View": "SwiftUI.AnyView", "Shape": "SwiftUI.Rectangle", "InsettableShape": "SwiftUI.Rectangle",
            "ShapeStyle": "SwiftUI.Color", "Gesture": "SwiftUI.TapGesture",
            "ToolbarContent": "SwiftUI.ToolbarItem<Swift.Void, SwiftUI.EmptyView>",
        ]
        let opaque: SomeOrAnyTypeSyntax? = type.as(SomeOrAnyTypeSyntax.self)
        let standIn: String? = opaque?.constraint.namePath.last.flatMap { standIns[$0] }
        return repair(node.byteRange, Self.stopSummary) {
            "{ return __stopValue(\($0))\(standIn.map { " as \($0)" } ?? "") }"
        }
    }

    func isMissing(_ type: TypeSyntax) -> Bool {
        type.namePath.contains { alteredNames.contains($0) && !index.declaredNames.contains($0) }
    }

    /// A function whose result has a missing type only makes a value.
    private var makerRepairs: [Repair] {
        guard isExcusable, let body = ancestors.last(where: Scope.isBody), let type = Scope.resultType(of: body),
            isMissing(type)
        else { return [] }
        return [repair(body.byteRange, "left out \(declaration.subject)") { "{ return __made(\($0)) }" }]
    }

    /// Naming a case of a missing type only makes a value, unless that is compared or matched.
    private var constantRepairs: [Repair] {
        guard isExcusable, cause.isAboutMissingValue,
            let member = ancestors.prefix(2).lazy.compactMap({ $0.as(MemberAccessExprSyntax.self) }).first,
            member.base == nil
        else { return [] }
        let whole: ExprSyntax =
            member.parent?.as(FunctionCallExprSyntax.self).map(ExprSyntax.init) ?? ExprSyntax(member)
        let isPassed: Bool = [.labeledExpr, .initializerClause, .arrayElement, .returnStmt].contains(whole.parent?.kind)
        return isPassed ? [missingValue(for: whole)] : []
    }

    /// `weather?.symbol ?? "sun"` reads nothing while there is no weather.
    private var optionalReadRepairs: [Repair] {
        guard isExcusable, cause.isAboutMissingValue,
            let member = ancestors.first?.parent?.as(MemberAccessExprSyntax.self),
            let optional = member.base?.as(OptionalChainingExprSyntax.self), Scope(around: member).kind != .procedure
        else { return [] }
        let links: [SyntaxKind] = [.memberAccessExpr, .functionCallExpr, .optionalChainingExpr]
        let whole: Syntax = ancestors.dropFirst().prefix { links.contains($0.kind) }.last ?? Syntax(member)
        guard whole.parent?.is(ExprListSyntax.self) == true, whole.nextToken(viewMode: .sourceAccurate)?.text == "??"
        else { return [] }
        let range: Range<Int> = optional.questionMark.byteRange.lowerBound..<whole.byteRange.upperBound
        return [repair(range, Self.stopSummary) { ".map({ _ in __stopValue(\($0.prefix { $0 != "," })) })" }]
    }

    private func argumentRepairs(_ argument: LabeledExprSyntax) -> [Repair] {
        guard let call = argument.parent?.parent?.as(FunctionCallExprSyntax.self), let callee = call.calleeName,
            argument.expression.byteRange.contains(offset), !argument.expression.is(ClosureExprSyntax.self)
        else { return [] }
        let label: String = argument.label?.text ?? ""
        if label == "destination", callee == "NavigationLink" {
            return [repair(argument.expression.byteRange, Self.stopSummary) { "__StopView(\($0))" }]
        }
        if ClosureRole.actionLabels.contains(label), isExcusable, callee == "Button" {
            return [repair(argument.expression.byteRange, "skipped an action") { "{ __skip(\($0)) }" }]
        }
        // Only the user's own code can take a missing type's value, and a stop here would rule out a skip.
        let isMade: Bool =
            argument.expression.callsAnInitializer
            && CallChain(argument.expression.withoutEffects).callee.byteRange.contains(offset)
        guard isExcusable,
            isMade && callee.first?.isUppercase == true
                || [callee, label, label + ":"].contains(where: alteredNames.contains),
            index.declaredNames.contains(callee) || callee == "init"
        else { return [] }
        return [unreadableValue(for: argument.expression)]
    }

    /// The conditions and branches before the one at fault still work.
    private func conditionRepairs(_ condition: ConditionElementSyntax) -> [Repair] {
        guard let branch = condition.parent?.parent?.as(IfExprSyntax.self) else { return [] }
        let range: Range<Int> = condition.byteRange.lowerBound..<branch.body.byteRange.upperBound
        let scope = Scope(around: branch)
        let leave: Repair = leaving(scope, at: range) { "true { \($0) }" }
        guard isExcusable, scope.kind == .initializer else { return [leave] }
        return [
            repair(range.lowerBound..<branch.byteRange.upperBound, "skipped \(Self.quote(branch))") {
                "true { __skip(\($0)) }"
            }, leave,
        ]
    }

    private func statementRepairs(_ statement: CodeBlockItemSyntax) -> [Repair] {
        let scope = Scope(around: statement)
        let variable: VariableDeclSyntax? = statement.item.as(VariableDeclSyntax.self)
        var repairs: [Repair] = variable.map { localRepairs($0, in: scope) } ?? []
        guard variable?.attributes.names.contains("Previewable") != true else { return repairs }
        let mayBuildViews: Bool = scope.mayBuildViews
        let expression: ExprSyntax? = statement.item.as(ExprSyntax.self)
        let result: ExprSyntax? = scope.result(of: statement)
        if let view = mayBuildViews ? expression : result, [.view, .viewOrAction].contains(scope.kind) {
            let asView: [Repair] = viewRepairs(view, in: scope)
            let asAction: [Repair] = scope.kind == .view ? [] : expression.map { unusedRepairs($0, in: scope) } ?? []
            repairs += CallChain(view).looksLikeAView ? asView + asAction : asAction + asView
        } else if let result, !result.isAssignment {
            repairs.append(unreadableValue(for: result, isAwaited: scope.isAsync))
            if isExcusable, scope.body.is(ClosureExprSyntax.self) { repairs.append(missingValue(for: result)) }
        } else if let expression {
            repairs += unusedRepairs(expression, in: scope)
        }
        if isExcusable, scope.kind == .initializer,
            statement.item.is(ExpressionStmtSyntax.self) || statement.item.is(ForStmtSyntax.self)
        {
            repairs.append(skip(statement.item))
        }
        // What follows may use the names that the statement declares, unless it is one view among several.
        let isAlone: Bool = mayBuildViews && !statement.item.is(DeclSyntax.self)
        let end: Int = (isAlone ? statement.item.byteRange : statement.parent?.byteRange ?? statement.byteRange)
            .upperBound
        let range: Range<Int> = statement.byteRange.lowerBound..<end
        if mayBuildViews, scope.kind == .view {
            repairs.append(repair(range, Self.stopSummary) { "__StopView(\($0))" })
        }
        repairs.append(leaving(scope, at: range) { $0 })
        if scope.body.is(ClosureExprSyntax.self) {
            repairs.append(repair(range, Self.stopSummary) { "return __stopValue(\($0))" })
        }
        return repairs
    }

    /// Code after which a scope cannot go on. Only one that returns nothing, or that can wait, need not stop.
    private func leaving(_ scope: Scope, at range: Range<Int>, in frame: (String) -> String) -> Repair {
        let subject: String = scope.body.is(ClosureExprSyntax.self) ? "a closure" : declaration.subject
        if isExcusable, scope.kind == .procedure {
            return repair(range, "skipped the rest of \(subject)") { frame("return __skip(\($0))") }
        }
        if isExcusable, scope.isAsync {
            return repair(range, "never returned from \(subject)") { frame("await __abandon(\($0))") }
        }
        return repair(range, Self.stopSummary) { frame("__stop(\($0))") }
    }

    private func localRepairs(_ variable: VariableDeclSyntax, in scope: Scope) -> [Repair] {
        guard isExcusable, let binding = variable.bindings.first(where: { $0.byteRange.contains(offset) }),
            let value = binding.initializer?.value, value.byteRange.contains(offset)
        else { return [] }
        if binding.pattern.is(WildcardPatternSyntax.self) { return [skip(value)] }
        guard let type = binding.typeAnnotation?.type else {
            return binding.pattern.is(IdentifierPatternSyntax.self) ? [missingValue(for: value)] : []
        }
        return isMissing(type) || !(scope.kind == .procedure || scope.isAsync) ? [unreadableValue(for: value)] : []
    }

    /// For a call or an assignment.
    private func unusedRepairs(_ expression: ExprSyntax, in scope: Scope) -> [Repair] {
        guard isExcusable else { return [] }
        let parts: [ExprSyntax] = expression.withoutEffects.as(SequenceExprSyntax.self).map { Array($0.elements) } ?? []
        guard parts.count > 2 else {
            let start: String = expression.withoutEffects.oneLine
            guard !start.hasPrefix("self.init"), !start.hasPrefix("super.init") else { return [] }
            return optionalSkip(in: expression) + [skip(expression)]
        }
        let (target, value): (ExprSyntax, ExprSyntax) = (parts[0], parts[2])
        if target.byteRange.contains(offset), cause.isAboutMissingValue, parts[1].is(AssignmentExprSyntax.self),
            parts.count == 3,
            !value.tokens(viewMode: .sourceAccurate).contains(where: { ["{", "("].contains($0.text) })
        {
            // Nothing can read what is stored in a missing type's value.
            return [repair(expression.byteRange, "left out \(Self.quote(expression))") { "_ = (\($0))" }]
        }
        let mayBeSkipped: Bool =
            scope.kind == .procedure || scope.body.is(ClosureExprSyntax.self)
            || scope.kind == .initializer && hasFirstValue(target)
        guard parts[1].is(AssignmentExprSyntax.self), !target.byteRange.contains(offset),
            !target.is(DiscardAssignmentExprSyntax.self)
        else {
            let isLost: Bool = target.byteRange.contains(offset) || target.is(DiscardAssignmentExprSyntax.self)
            return mayBeSkipped || isLost ? [skip(expression)] : []
        }
        let isCertain: Bool = parts.count == 3 && value.callsAnInitializer
        let maker: String = if isCertain { "__made" } else if scope.isAsync { "await __awaited" } else { "__value" }
        let summary: String = "skipped \(Self.quote(expression))"
        let stop: Repair = repair(value.byteRange.lowerBound..<expression.byteRange.upperBound, summary) {
            "\(maker)(\($0))"
        }
        guard mayBeSkipped else { return [stop] }
        let assignment: Repair = repair(expression.byteRange, summary) {
            "__assign(\($0), isCertain: \(isCertain)) { __new in \(target.oneLine) = __new }"
        }
        return [assignment, skip(expression), stop]
    }

    /// Whether an initialiser may leave a property as it is.
    private func hasFirstValue(_ target: ExprSyntax) -> Bool {
        let name: String = String(target.oneLine.trimmingPrefix("self."))
        let members: [Declaration.ID] = declaration.parent.map { index[$0].children } ?? []
        let property: VariableDeclSyntax? = members.map { index[$0] }.first { $0.names == [name] }?.node.as(
            VariableDeclSyntax.self)
        guard let property, let binding = property.bindings.first else { return name.contains(".") }
        return property.bindingSpecifier.text == "var"
            && (binding.initializer != nil || binding.typeAnnotation?.type.is(OptionalTypeSyntax.self) == true)
    }

    private func skip(_ expression: some SyntaxProtocol) -> Repair {
        repair(expression.byteRange, "skipped \(Self.quote(expression))") { "__skip(\($0))" }
    }

    /// `player?.pause()` does nothing while there is no player.
    private func optionalSkip(in expression: ExprSyntax) -> [Repair] {
        guard cause.isAboutMissingValue, let member = ancestors.first?.parent?.as(MemberAccessExprSyntax.self),
            member.base?.is(OptionalChainingExprSyntax.self) == true,
            member.byteRange.lowerBound == expression.withoutEffects.byteRange.lowerBound
        else { return [] }
        let range: Range<Int> = member.declName.byteRange.lowerBound..<expression.byteRange.upperBound
        return [repair(range, "skipped \(Self.quote(expression))") { "_skip(\($0))" }]
    }

    /// The start of some code, for a message.
    static func quote(_ code: some SyntaxProtocol) -> String {
        let text: String = code.oneLine.replacing(" .", with: ".")
        return "'\(text.count > 60 ? text.prefix(57) + "..." : text)'"
    }
}

extension ExprSyntax {
    fileprivate var isAssignment: Bool {
        self.as(SequenceExprSyntax.self)?.elements.dropFirst().first?.is(AssignmentExprSyntax.self) == true
    }
}
