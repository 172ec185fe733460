/// The class of an entity that has no parent. The command writes the conformance.
public protocol _ModelledClass {
    /// The elements of the model's XML in order, each as its attributes and an `element`, in JSON.
    static var _model: String { get }
}

/// One entity of a model, with what it inherits.
public final class NSEntityDescription: NSObject, @unchecked Sendable {
    struct Relationship {
        let isToMany: Bool
        let inverseName: String?
        let deletionRule: String?
    }

    private static let lock: NSLock = NSLock()
    nonisolated(unsafe) private static var known: [ObjectIdentifier: NSEntityDescription] = [:]

    public let name: String?
    /// Its own name, and those of its parents.
    private(set) var lineage: [String] = []
    private(set) var defaults: [String: Any] = [:]
    private(set) var relationships: [String: Relationship] = [:]

    init(name: String, in elements: [[String: String]] = []) {
        self.name = name
        super.init()
        var next: String? = name
        while let current = next, !lineage.contains(current) {
            lineage.append(current)
            let own: ArraySlice<[String: String]> = elements.drop { $0["element"] != "entity" || $0["name"] != current }
            next = own.first?["parentEntity"]
            for property in own.dropFirst().prefix(while: { $0["element"] != "entity" }) { add(property) }
        }
    }

    /// Support: drawn. An object finds its entity by its class, so the `in` context is not asked.
    public static func entity(forEntityName name: String, in context: NSManagedObjectContext) -> NSEntityDescription? {
        NSEntityDescription(name: name)
    }

    static func of(_ type: NSManagedObject.Type) -> NSEntityDescription {
        lock.withLock {
            if let entity = known[ObjectIdentifier(type)] { return entity }
            let model: String = (type as? any _ModelledClass.Type)?._model ?? "[]"
            let elements: [[String: String]] =
                (try? JSONDecoder().decode([[String: String]].self, from: Data(model.utf8))) ?? []
            let names: [String] = sequence(first: type as AnyClass, next: _getSuperclass).compactMap { ancestor in
                elements.first { $0["representedClassName"]?.split(separator: ".").last == "\(ancestor)" }?["name"]
            }
            let entity = NSEntityDescription(name: names.first ?? "\(type)", in: elements)
            known[ObjectIdentifier(type)] = entity
            return entity
        }
    }

    private func add(_ property: [String: String]) {
        guard let name = property["name"] else { return }
        if property["element"] == "relationship" {
            relationships[name] = Relationship(
                isToMany: property["toMany"] == "YES", inverseName: property["inverseName"],
                deletionRule: property["deletionRule"])
        }
        let text: String? = property["defaultValueString"]
        switch property["attributeType"] {
        case nil: break
        case "String": defaults[name] = text
        case "Boolean": defaults[name] = text.map { $0 == "YES" }
        case "Date":
            defaults[name] = property["defaultDateTimeInterval"].flatMap { Double($0) }.map(
                Date.init(timeIntervalSinceReferenceDate:))
        case "UUID": defaults[name] = text.flatMap(UUID.init)
        case "URI": defaults[name] = text.flatMap { URL(string: $0) }
        default: defaults[name] = text.flatMap { Double($0) }
        }
    }
}
