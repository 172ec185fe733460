import Foundation
import SwiftParser
import SwiftSyntax

/// The public types and view modifiers of the runtime modules, each with what its code does.
struct APISurvey {
    enum Support: CaseIterable {
        case works, accepted, diagnosed
    }

    struct Entry {
        let subject: String
        let name: String
        let support: Support
    }

    /// Every declaration of one name: a modifier's overloads, or a type and its extensions.
    private struct Facts {
        var subject: String?
        var words: Set<String> = []
        var doesNothing: Bool = true
    }

    private static let modules: [String] = [
        "Engine/TintypeViews", "Engine/TintypeControls", "Engine/TintypeCombine", "Apple/TintypeDarwin",
        "Apple/CoreLocation", "Apple/CoreText", "Apple/ImageIO", "Apple/MapKit", "Apple/os", "Apple/PhotosUI",
        "Apple/Security", "Apple/SwiftData", "Apple/TintypeAdapters", "Apple/WidgetKit",
    ]
    private static let warningWords: Set<String> = [
        "Diagnostic.unsupported", "Placeholder", "appearanceProxy", "reporting",
    ]

    private var facts: [String: Facts] = [:]

    init(sources: URL) throws {
        for module in Self.modules {
            let root: URL = sources.appendingPathComponent(module)
            for path in try FileManager.default.subpathsOfDirectory(atPath: root.path).sorted()
            where path.hasSuffix(".swift") {
                let text = try String(contentsOf: root.appendingPathComponent(path), encoding: .utf8)
                let folders: [String] = path.split(separator: "/").dropLast().map(String.init)
                let subject: String = Self.subject(of: folders, in: module)
                for statement in Parser.parse(source: text).statements { add(Syntax(statement.item), to: subject) }
            }
        }
    }

    var entries: [Entry] {
        facts.compactMap { name, own in
            guard let subject = own.subject, !name.trimmingPrefix(".").hasPrefix("_") else { return nil }
            let isInert: Bool =
                name.hasPrefix(".") ? own.doesNothing : ["Accessibility", "App", "Input", "Transfer"].contains(subject)
            return Entry(subject: subject, name: name, support: warns(name) ? .diagnosed : isInert ? .accepted : .works)
        }
    }

    /// A modifier also warns through the internal helpers that it calls.
    private func warns(_ name: String) -> Bool {
        let own: Set<String> = facts[name]?.words ?? []
        let helpers: [Facts] = name.hasPrefix(".") ? own.flatMap { [$0, "." + $0] }.compactMap { facts[$0] } : []
        return ([own] + helpers.filter { $0.subject == nil }.map(\.words)).contains {
            !$0.isDisjoint(with: Self.warningWords)
        }
    }

    private static func subject(of folders: [String], in module: String) -> String {
        switch module {
        case "Engine/TintypeCombine": "Combine"
        case "Apple/TintypeDarwin": "UIKit and Foundation"
        case _ where module.hasPrefix("Apple/"): "Other frameworks, in the command"
        default: folders.first ?? ""
        }
    }

    private mutating func add(_ node: Syntax, to subject: String) {
        if let block = node.as(ExtensionDeclSyntax.self) {
            let type: String = block.extendedType.trimmedDescription
            guard type == "View" else { return record(node, as: type, subject: nil) }
            for function in block.memberBlock.members.compactMap({ $0.decl.as(FunctionDeclSyntax.self) }) {
                let name: String = "." + function.name.text
                record(Syntax(function), as: name, subject: Self.isPublic(function) ? subject : nil)
                let body: String = function.body?.statements.trimmedDescription ?? ""
                if body != "self", !body.hasPrefix(function.name.text + "(") { facts[name]?.doesNothing = false }
            }
        } else if node.isProtocol((any DeclGroupSyntax).self),
            let type = node.asProtocol((any NamedDeclSyntax).self),
            let modified = node.asProtocol((any WithModifiersSyntax).self)
        {
            record(node, as: type.name.text, subject: Self.isPublic(modified) ? subject : nil)
        }
    }

    private mutating func record(_ node: Syntax, as name: String, subject: String?) {
        var own: Facts = facts[name] ?? Facts()
        let tokens: [String] = node.tokens(viewMode: .sourceAccurate).map(\.text)
        own.subject = own.subject ?? subject
        own.words.formUnion(tokens)
        if ["(.unsupported,", "(.placeholder,"].contains(where: tokens.joined().contains) {
            own.words.insert("Diagnostic.unsupported")
        }
        facts[name] = own
    }

    private static func isPublic(_ declaration: some WithModifiersSyntax) -> Bool {
        declaration.modifiers.contains { ["public", "open"].contains($0.name.text) }
    }
}
