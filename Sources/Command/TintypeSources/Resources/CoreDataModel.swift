import Foundation
import FoundationXML
import TintypeDiagnostics

/// Writes what Xcode generates for an `.xcdatamodeld`, and tells each class of the model that it belongs to.
struct CoreDataModel {
    /// The attributes of an XML element, and its name as `element`.
    private typealias Element = [String: String]

    private final class Collector: NSObject, XMLParserDelegate {
        var elements: [Element] = []

        func parser(
            _ parser: XMLParser, didStartElement name: String, namespaceURI: String?, qualifiedName: String?,
            attributes: [String: String]
        ) {
            if ["entity", "attribute", "relationship"].contains(name) {
                elements.append(attributes.merging(["element": name]) { $1 })
            }
        }
    }

    private static let scalarTypes: [String: String] = [
        "Integer 16": "Int16", "Integer 32": "Int32", "Integer 64": "Int64", "Double": "Double", "Float": "Float",
        "Boolean": "Bool",
    ]
    private static let objectTypes: [String: String] = [
        "String": "String", "Date": "Date", "Binary": "Data", "UUID": "UUID", "URI": "URL",
        "Decimal": "NSDecimalNumber",
    ]

    private let folder: URL
    private let elements: [Element]

    /// Reads the current version.
    init(_ folder: URL) throws(TintypeError) {
        let versions: [String] = ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).filter {
            $0.hasSuffix(".xcdatamodel")
        }
        let current: String? = FileManager.default.contents(atPath: folder.path + "/.xccurrentversion")
            .flatMap { try? PropertyListDecoder().decode([String: String].self, from: $0) }?["_XCCurrentVersionName"]
        let version: String? =
            versions.first { $0 == current } ?? versions.max { $0.compare($1, options: .numeric) == .orderedAscending }
        let path: String = folder.path + (version.map { "/" + $0 } ?? "") + "/contents"
        let (parser, collector) = (XMLParser(data: FileManager.default.contents(atPath: path) ?? Data()), Collector())
        parser.delegate = collector
        guard parser.parse(), parser.parserError == nil else {
            throw TintypeError("cannot read the Core Data model \(path)")
        }
        (self.folder, elements) = (folder, collector.elements)
    }

    /// It is sliced like the user's own code. It lies inside the model, so that a class of the user's is always nearer.
    var sourceFile: SourceFile {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        let json = String(decoding: (try? encoder.encode(elements)) ?? Data(), as: UTF8.self)
        let constant: String =
            "__model_" + folder.deletingPathExtension().lastPathComponent.filter { $0.isLetter || $0.isNumber }
        var lines: [String] = [
            "import CoreData", "nonisolated private let \(constant): String = \(json.debugDescription)",
        ]
        var makers: [String] = []
        for (index, entity) in elements.enumerated() where entity["element"] == "entity" {
            guard let type = className(ofEntity: entity["name"]), let name = entity["name"]?.debugDescription else {
                continue
            }
            let parent: String? = className(ofEntity: entity["parentEntity"])
            if parent == nil {
                lines.append(
                    "nonisolated extension \(type): _ModelledClass { public static var _model: String { \(constant) } }"
                )
            }
            makers.append("case \(name): return \(type)(entity: entity, insertInto: context)")
            guard let generation = entity["codeGenerationType"] else { continue }
            if generation == "class" {
                lines.append("nonisolated public class \(type): \(parent ?? "NSManagedObject") {}")
            }
            if parent == nil { lines.append("nonisolated extension \(type): Identifiable {}") }
            lines += [
                "nonisolated extension \(type) {",
                "public class func fetchRequest() -> NSFetchRequest<\(type)> { NSFetchRequest(entityName: \(name)) }",
            ]
            lines += elements[(index + 1)...].prefix { $0["element"] != "entity" }.flatMap(members) + ["}"]
        }
        lines += [
            "nonisolated extension NSEntityDescription {",
            "public static func insertNewObject(forEntityName name: String, into context: NSManagedObjectContext) -> NSManagedObject {",
            "let entity = NSEntityDescription.entity(forEntityName: name, in: context)!", "switch name {",
        ]
        lines += makers + ["default: return NSManagedObject(entity: entity, insertInto: context)", "}", "}", "}"]
        return SourceFile(
            path: folder.path + "/GeneratedClasses.swift", text: lines.joined(separator: "\n"), role: .supporting)
    }

    private func className(ofEntity name: String?) -> String? {
        let entity: Element? = elements.first { $0["element"] == "entity" && $0["name"] == name }
        return entity?["representedClassName"]?.split(separator: ".").last.flatMap {
            $0 == "NSManagedObject" ? nil : Self.identifier(String($0))
        }
    }

    private func members(for property: Element) -> [String] {
        guard let name = property["name"], let identifier = Self.identifier(name) else { return [] }
        guard property["element"] == "relationship" else {
            return ["@NSManaged public var \(identifier): \(Self.type(of: property))"]
        }
        let destination: String = className(ofEntity: property["destinationEntity"]) ?? "NSManagedObject"
        guard property["toMany"] == "YES" else { return ["@NSManaged public var \(identifier): \(destination)?"] }
        let set: String = property["ordered"] == "YES" ? "NSOrderedSet" : "NSSet"
        let suffix: String = name.prefix(1).uppercased() + name.dropFirst()
        var methods: [String] = ["addTo", "removeFrom"].flatMap { verb in
            [destination, set].map { "\(verb)\(suffix)(_ value: \($0))" }
        }
        if property["ordered"] == "YES" {
            methods += [
                "insertInto\(suffix)(_ value: \(destination), at index: Int)", "removeFrom\(suffix)(at index: Int)",
            ]
        }
        return ["@NSManaged public var \(identifier): \(set)?"] + methods.map { "@NSManaged public func " + $0 }
    }

    private static func type(of attribute: Element) -> String {
        let (kind, isScalar): (String, Bool) = (
            attribute["attributeType"] ?? "", attribute["usesScalarValueType"] == "YES"
        )
        if let scalar = scalarTypes[kind] { return isScalar ? scalar : "NSNumber?" }
        if kind == "Date", isScalar { return "TimeInterval" }
        let custom: String? = attribute["customClassName"].flatMap {
            $0.wholeMatch(of: /[\w\[\].: <>,?]+/) == nil ? nil : $0
        }
        return (objectTypes[kind] ?? custom ?? "NSObject") + "?"
    }

    /// Nil for a name that is not one word, which Xcode's editor refuses too.
    private static func identifier(_ name: String) -> String? { name.wholeMatch(of: /\w+/) == nil ? nil : "`\(name)`" }
}
