import Foundation
import SwiftParser
import SwiftSyntax

/// The public types, functions and view modifiers that previews can use, each with the support that its code declares.
struct APISurvey {
    struct Source {
        /// From `Sources`: the room, the module, its folders and the file.
        let path: String
        let text: String
    }

    /// Every declaration of one name: a modifier's overloads, or a type with its members and extensions.
    struct Entry {
        let name: String
        let subject: String
        fileprivate var kinds: Set<Support> = []
        fileprivate(set) var notes: [String] = []

        var isModifier: Bool { name.hasPrefix(".") }

        var support: Support {
            switch (kinds.contains(where: \.isDrawn), kinds.contains(where: \.isReported)) {
            case (true, true): .partial
            case (true, false): .drawn
            case (false, true): .reported
            case (false, false): .accepted
            }
        }
    }

    /// Where a declaration stands, and what has been declared around it.
    private struct Scope {
        let path: String
        /// The innermost is last.
        var marks: [SupportMark] = []
        /// The outermost type, or the type that is extended.
        var owner: String?
        var isPublicByDefault: Bool = false

        var support: Support { marks.last?.support ?? .drawn }

        /// The module and its folders.
        var subject: String {
            path.split(separator: "/").dropFirst().dropLast().prefix(3).map { $0.trimmingPrefix("Tintype") }
                .joined(separator: ": ")
        }
    }

    /// The API that does less than it seems to and does not say so, each as `path: message`.
    private(set) var faults: [String] = []
    private var entriesByName: [String: Entry] = [:]
    /// What members add to the entries of their types, which may be declared in a later file.
    private var memberMarks: [(owner: String, member: String, mark: SupportMark)] = []
    private var marksOfTypes: [String: [SupportMark]] = [:]
    /// What protocols require. Tintype passes those arguments, so an unused one is nothing that a user asked for.
    private var requirements: Set<String> = []
    /// The names that code mentions, apart from declaring them or a shorthand such as `.automatic` for them.
    private var mentions: Set<String> = []
    /// The names that code calls.
    private var callees: Set<String> = []

    /// Surveys every module of the rooms that previews import.
    init(sources folder: URL) throws {
        let paths: [String] = try FileManager.default.subpathsOfDirectory(atPath: folder.path).sorted()
        try self.init(
            paths.filter { $0.hasSuffix(".swift") && ($0.hasPrefix("Engine/") || $0.hasPrefix("Apple/")) }
                .map { Source(path: $0, text: try String(contentsOf: folder.appending(path: $0), encoding: .utf8)) }
                .filter { !$0.text.contains("import SwiftSyntax") })
    }

    init(_ sources: [Source]) throws {
        var items: [(node: Syntax, scope: Scope)] = []
        for source in sources {
            let scope = Scope(path: source.path, marks: try SupportMark.ofFile(source.text).map { [$0] } ?? [])
            items += Parser.parse(source: source.text).statements.map { (Syntax($0.item), scope) }
        }
        for (node, scope) in items { try index(node, in: scope) }
        for (node, scope) in items { try visit(node, in: scope) }
        for (owner, member, mark) in memberMarks {
            if mark.support.isReported { entriesByName[owner]?.kinds.insert(.reported) }
            if !mark.note.isEmpty { note("`\(member)`: \(mark.note)", on: owner) }
        }
    }

    var entries: [Entry] { entriesByName.values.sorted { $0.name < $1.name } }

    private mutating func index(_ node: Syntax, in scope: Scope) throws {
        let name: String? = node.asProtocol((any NamedDeclSyntax).self)?.name.text
        if let name, node.isProtocol((any DeclGroupSyntax).self), Self.isPublic(node) {
            marksOfTypes[name] = scope.marks + (try SupportMark.on(node).map { [$0] } ?? [])
        }
        if let members = node.as(ProtocolDeclSyntax.self)?.memberBlock.members {
            requirements.formUnion(members.compactMap { Routine($0.decl)?.signature })
        }
        callees.formUnion(
            node.tokens(viewMode: .sourceAccurate).filter { $0.parent?.is(DeclReferenceExprSyntax.self) == true }.map(
                \.text))
        if node.as(ExtensionDeclSyntax.self)?.genericWhereClause?.description.contains("Self ==") != true {
            mentions.formUnion(node.tokens(viewMode: .sourceAccurate).map(\.text).filter { $0 != name })
        }
    }

    private mutating func visit(_ node: Syntax, in outer: Scope) throws {
        var scope: Scope = outer
        let mark: SupportMark? = try SupportMark.on(node)
        if let block = node.as(ExtensionDeclSyntax.self) {
            let owner = String(block.extendedType.trimmedDescription.prefix { $0 != "." })
            guard !owner.hasPrefix("_") else { return }
            scope.marks = marksOfTypes[owner, default: []] + scope.marks + (mark.map { [$0] } ?? [])
            (scope.owner, scope.isPublicByDefault) = (owner, Self.isPublic(node))
            for member in block.memberBlock.members { try visit(Syntax(member.decl), in: scope) }
            return
        }
        guard outer.isPublicByDefault || Self.isPublic(node) else { return }
        if let mark { scope.marks.append(mark) }
        if let type = node.asProtocol((any DeclGroupSyntax).self),
            let name = node.asProtocol((any NamedDeclSyntax).self)?.name.text, !name.hasPrefix("_")
        {
            if outer.owner == nil { list(name, in: scope) }
            if let owner = outer.owner, let mark { memberMarks.append((owner, name, mark)) }
            if scope.marks.isEmpty, isHollow(type, named: name) { complain("\(name) is empty and unused", in: scope) }
            (scope.owner, scope.isPublicByDefault) = (outer.owner ?? name, false)
            for member in type.memberBlock.members { try visit(Syntax(member.decl), in: scope) }
        } else if let routine = Routine(node), !routine.name.hasPrefix("_"), !routine.isHook {
            let isFunction: Bool = node.is(FunctionDeclSyntax.self) && routine.name.first?.isLetter == true
            switch scope.owner {
            case nil: if isFunction { list(routine.name + "()", in: scope) }
            case "View": if isFunction { list("." + routine.name, in: scope) }
            case let owner?: if let mark { memberMarks.append((owner, routine.name, mark)) }
            }
            check(routine, node, in: scope)
        }
    }

    private mutating func check(_ routine: Routine, _ node: Syntax, in scope: Scope) {
        let name: String = (scope.owner.map { $0 + "." } ?? "") + routine.signature
        let code: String = node.tokens(viewMode: .sourceAccurate).map(\.text).joined()
        if !scope.support.isReported, ["(.unsupported,", "(.placeholder,"].contains(where: code.contains) {
            complain("\(name) can give a diagnostic", in: scope)
        }
        let isRequired: Bool = scope.owner != "View" && requirements.contains(routine.signature)
        // Tintype calls it so that a subclass's override runs.
        let isOverridePoint: Bool = code.hasPrefix("openfunc") && routine.isEmpty && callees.contains(routine.name)
        guard scope.support.isDrawn, !isRequired, !isOverridePoint else { return }
        if routine.isEmpty { return complain("\(name) is empty", in: scope) }
        for parameter in routine.ignoredParameters where !scope.marks.contains(where: { $0.names(parameter) }) {
            complain("\(name) ignores `\(parameter)`", in: scope)
        }
    }

    /// Whether a type holds nothing and no code asks for it, as with a style that is never told from the default.
    private func isHollow(_ type: some DeclGroupSyntax, named name: String) -> Bool {
        !type.is(ProtocolDeclSyntax.self) && !mentions.contains(name)
            && type.memberBlock.members.allSatisfy { $0.trimmedDescription.hasSuffix("init() {}") }
    }

    private mutating func list(_ name: String, in scope: Scope) {
        entriesByName[name, default: Entry(name: name, subject: scope.subject)].kinds.insert(scope.support)
        if let text = scope.marks.last?.note, !text.isEmpty { note(text, on: name) }
    }

    private mutating func note(_ text: String, on name: String) {
        if entriesByName[name]?.notes.contains(text) == false { entriesByName[name]?.notes.append(text) }
    }

    private mutating func complain(_ message: String, in scope: Scope) { faults.append("\(scope.path): \(message)") }

    private static func isPublic(_ node: Syntax) -> Bool {
        node.asProtocol((any WithModifiersSyntax).self)?.modifiers.contains {
            ["public", "open"].contains($0.name.text)
        }
            ?? false
    }
}
