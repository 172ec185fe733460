import SwiftSyntax

// Repairs for a view with its modifiers, after which the views around it are still drawn.

extension Fault {
    func viewRepairs(_ view: ExprSyntax, in scope: Scope) -> [Repair] {
        guard isExcusable else { return [] }
        let chain = CallChain(view)
        let modifier: (name: String, range: Range<Int>)? = chain.calls.first { $0.range.contains(offset) }
        var repairs: [Repair] = []
        if let modifier, !(cause.isAboutMissingValue && offset == chain.calls[0].range.lowerBound + 1) {
            repairs.append(repair(modifier.range, "left out the modifier \(modifier.name)") { "._omitting(\($0))" })
        }
        if isViewMissing(chain) { repairs.append(placeholder(for: chain, in: scope)) }
        return repairs
    }

    /// Whether the view itself is at fault. If it only reads a value that is missing, the preview has to stop.
    private func isViewMissing(_ chain: CallChain) -> Bool {
        let name: String = chain.callee.firstToken(viewMode: .sourceAccurate)?.text ?? ""
        guard !ClosureRole.containers.contains(name), !chain.root.is(SequenceExprSyntax.self),
            !chain.root.is(TernaryExprSyntax.self)
        else { return false }
        if !chain.root.byteRange.contains(offset) { return cause.isAboutMissingValue || !chain.callee.namesAType }
        if chain.callee.byteRange.contains(offset), cause.kind.isAboutName { return true }
        if cause.isConsequence { return alteredNames.contains(name) && chain.callee.namesAType }
        let isImplicitMember: Bool = ancestors.prefix(2).contains {
            $0.as(MemberAccessExprSyntax.self).map { $0.base == nil } == true
        }
        let isInClosure: Bool = ancestors.prefix { $0.id != chain.root.id }.contains { $0.is(ClosureExprSyntax.self) }
        return (!cause.kind.isAboutName || isImplicitMember) && !isInClosure && !index.declaredNames.contains(name)
    }

    /// The modifiers that only the missing view had go with it.
    private func placeholder(for chain: CallChain, in scope: Scope) -> Repair {
        let own: [(name: String, range: Range<Int>)] = chain.calls.prefix {
            !CallChain.isGeneralModifier($0.name) || $0.range.contains(offset)
        }.map { $0 }
        let end: Int = own.last?.range.upperBound ?? chain.root.byteRange.upperBound
        let name = String(chain.callee.oneLine.prefix { $0.isLetter || $0.isNumber || $0 == "_" || $0 == "." })
        let source: String = cause.blame.missingNames.joined(separator: " or ")
        let origin: String = source.isEmpty ? "code that does not compile here (\(cause.message))" : source
        return repair(chain.root.byteRange.lowerBound..<end, "replaced \(name) with a placeholder") {
            // In an action, the box would never be drawn, and so never be reported.
            "_FrameworkView(\(name.debugDescription), from: \(origin.debugDescription), \($0))"
                + (scope.kind == .view ? "" : "._omitting(\($0))")
        }
    }
}

extension CallChain {
    /// How the names start of the modifiers that place or decorate any view.
    private static let generalModifiers: [String] = [
        "accessibility", "aspectRatio", "background", "blur", "border", "clip", "containerRelativeFrame",
        "contentShape",
        "cornerRadius", "disabled", "environment", "fixedSize", "font", "foreground", "frame", "hidden", "id",
        "ignoresSafeArea", "layoutPriority", "listRow", "mask", "navigation", "offset", "onAppear", "onTap", "opacity",
        "overlay", "padding", "position", "rotation", "safeArea", "scale", "shadow", "sheet", "tabItem", "tag", "task",
        "toolbar", "zIndex",
    ]

    static func isGeneralModifier(_ name: String) -> Bool { generalModifiers.contains(where: name.hasPrefix) }

    var looksLikeAView: Bool {
        callee.namesAType && callee.trimmedDescription != "Task" || calls.contains { Self.isGeneralModifier($0.name) }
    }
}
