import Synchronization
import TintypeCombine
import TintypeFoundation

public protocol NSFetchRequestResult {}

public final class NSManagedObjectID: NSObject, NSFetchRequestResult, @unchecked Sendable {
    private static let count: Atomic<Int> = Atomic(0)

    /// Objects are numbered as they are made, so that a set of them has the same order in every run.
    private let serial: Int = count.add(1, ordering: .relaxed).newValue
    public internal(set) var isTemporaryID: Bool = true

    public override var hash: Int { serial }

    public func uriRepresentation() -> URL { URL(string: "x-coredata://store/p\(serial)") ?? URL(fileURLWithPath: "/") }
}

open class NSManagedObject: NSObject, NSFetchRequestResult, ObservableObject, KeyValueReading {
    public let objectID: NSManagedObjectID = NSManagedObjectID()
    public internal(set) weak var managedObjectContext: NSManagedObjectContext?
    public internal(set) var isDeleted: Bool = false
    public internal(set) var hasChanges: Bool = false
    public let entity: NSEntityDescription
    private var attributes: [String: Any]
    private var related: [String: [NSManagedObject]] = [:]

    public init(entity: NSEntityDescription, insertInto context: NSManagedObjectContext?) {
        self.entity = Self.self == NSManagedObject.self ? entity : Self.entity()
        attributes = self.entity.defaults
        super.init()
        context?.insert(self)
    }

    public convenience init(context: NSManagedObjectContext) {
        self.init(entity: Self.entity(), insertInto: context)
    }

    public override convenience init() {
        self.init(entity: Self.entity(), insertInto: nil)
    }

    open class func entity() -> NSEntityDescription { .of(self) }

    @_disfavoredOverload public class func fetchRequest() -> NSFetchRequest<any NSFetchRequestResult> {
        NSFetchRequest(entityName: entity().name ?? "")
    }

    open override var hash: Int { objectID.hash }
    open var isInserted: Bool { managedObjectContext != nil && objectID.isTemporaryID }
    open var isFault: Bool { false }

    open func awakeFromInsert() {}
    /// Support: accepted.
    open func awakeFromFetch() {}
    open func prepareForDeletion() {}
    open func willSave() {}
    open func didSave() {}
    /// Support: accepted.
    open func willAccessValue(forKey key: String?) {}
    /// Support: accepted.
    open func didAccessValue(forKey key: String?) {}
    /// Support: accepted.
    open func willChangeValue(forKey key: String) {}
    /// Support: accepted.
    open func didChangeValue(forKey key: String) {}

    public func primitiveValue(forKey key: String) -> Any? { value(forKey: key) }
    public func setPrimitiveValue(_ value: Any?, forKey key: String) { setValue(value, forKey: key) }

    public func value(forKey key: String) -> Any? {
        guard let relationship = entity.relationships[key] else {
            return key == "objectID" ? objectID : attributes[key]
        }
        return relationship.isToMany ? NSSet(array: related[key] ?? []) : related[key]?.first
    }

    public func setValue(_ value: Any?, forKey key: String) {
        let value: Any? = KeyValues.unwrapped(value)
        guard entity.relationships[key] == nil else { return relate(to: Self.objects(in: value), as: key) }
        change { attributes[key] = value }
    }

    // MARK: What the command makes of `@NSManaged`

    public func _managed<Value>(_ key: String) -> Value {
        var candidates: [Any?] = [value(forKey: key)]
        if entity.relationships[key]?.isToMany == true {
            candidates += [NSOrderedSet(array: related[key] ?? []), related[key] ?? []]
        } else if candidates[0] == nil, let optional = Value.self as? any ExpressibleByNilLiteral.Type {
            candidates = [.some(optional.init(nilLiteral: ()))]
        } else if let number = KeyValues.number(attributes[key] ?? 0) {
            // As with Objective-C's nil, a missing value of a type that is not optional is empty.
            let boxed = NSNumber(value: number)
            candidates += [
                boxed, NSDecimalNumber(value: number), (Value.self as? any RawRepresentable.Type)?.make(from: boxed),
            ]
            candidates += [
                "", Data(), Date(timeIntervalSinceReferenceDate: 0),
                UUID(uuid: (0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0)),
            ]
        }
        for case let candidate? in candidates { if let value = candidate as? Value { return value } }
        fatalError("\(entity.name ?? "an object")'s \(key) is not a \(Value.self)")
    }

    public func _add(_ value: Any, to key: String, at index: Int = .max) {
        var objects: [NSManagedObject] = related[key] ?? []
        objects.insert(
            contentsOf: Self.objects(in: value).filter { !objects.contains($0) }, at: min(max(index, 0), objects.count))
        relate(to: objects, as: key)
    }

    public func _remove(_ value: Any, from key: String) {
        let (held, gone): ([NSManagedObject], [NSManagedObject]) = (related[key] ?? [], Self.objects(in: value))
        relate(to: held.enumerated().filter { !gone.contains($1) && $0 != value as? Int }.map(\.element), as: key)
    }

    // MARK: Relationships

    func applyDeletionRules(in context: NSManagedObjectContext) {
        for (key, relationship) in entity.relationships.sorted(by: { $0.key < $1.key })
        where relationship.deletionRule != "No Action" {
            let others: [NSManagedObject] = related[key] ?? []
            relate(to: [], as: key)
            if relationship.deletionRule == "Cascade" { others.forEach(context.delete) }
        }
    }

    private func relate(to objects: [NSManagedObject], as key: String) {
        let old: [NSManagedObject] = related[key] ?? []
        let new: [NSManagedObject] = entity.relationships[key]?.isToMany == true ? objects : objects.suffix(1)
        guard new != old else { return }
        change { related[key] = new }
        guard let inverse = entity.relationships[key]?.inverseName else { return }
        for other in old where !new.contains(other) { other._remove(self, from: inverse) }
        for other in new where !old.contains(other) { other._add(self, to: inverse) }
    }

    private func change(_ edit: () -> Void) {
        objectWillChange.send()
        edit()
        hasChanges = true
        managedObjectContext?.store.noteChange()
    }

    private static func objects(in value: Any?) -> [NSManagedObject] {
        (KeyValues.elements(of: value) ?? [value as Any]).compactMap { $0 as? NSManagedObject }
    }
}

extension RawRepresentable {
    fileprivate static func make(from number: NSNumber) -> Any? { (number as? RawValue).flatMap(Self.init(rawValue:)) }
}
