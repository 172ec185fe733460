import Observation
import TintypeCombine
import TintypeControls
import TintypeDiagnostics
import TintypeFoundation

/// The objects of a container. A body that fetches is evaluated again when any of them changes.
public final class NSPersistentStoreCoordinator: NSObject, Observable {
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    fileprivate var objects: [NSManagedObject] = []

    fileprivate var all: [NSManagedObject] {
        registrar.access(self, keyPath: \.objects)
        return objects
    }

    public func managedObjectID(forURIRepresentation url: URL) -> NSManagedObjectID? {
        all.map(\.objectID).first { $0.uriRepresentation() == url }
    }

    func noteChange() { registrar.withMutation(of: self, keyPath: \.objects) {} }
}

extension Notification.Name {
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let NSManagedObjectContextDidSave: Self = Self("NSManagingContextDidSaveChangesNotification")
    // swift-format-ignore: AlwaysUseLowerCamelCase
    public static let NSPersistentStoreRemoteChange: Self = Self("NSPersistentStoreRemoteChangeNotification")
}

/// A view of a store. Other contexts see an object that it inserts once it saves, and any other change at once.
open class NSManagedObjectContext: NSObject, @unchecked Sendable {
    public enum ConcurrencyType: Sendable {
        case mainQueue, privateQueue, mainQueueConcurrencyType, privateQueueConcurrencyType
    }

    public static let didSaveObjectsNotification: Notification.Name = .NSManagedObjectContextDidSave

    open var parent: NSManagedObjectContext?
    open var persistentStoreCoordinator: NSPersistentStoreCoordinator?
    open var automaticallyMergesChangesFromParent: Bool = false
    open var shouldDeleteInaccessibleFaults: Bool = true
    open var mergePolicy: Any = NSMergePolicy.error
    open var undoManager: UndoManager?
    open var name: String?
    open var transactionAuthor: String?
    private let ownStore: NSPersistentStoreCoordinator = NSPersistentStoreCoordinator()
    private var hasDeleted: Bool = false

    /// Support: drawn. Every `concurrencyType` runs its work on the scene's clock.
    public init(concurrencyType: ConcurrencyType) {}

    var store: NSPersistentStoreCoordinator { parent?.store ?? persistentStoreCoordinator ?? ownStore }

    private var visible: [NSManagedObject] {
        let lineage: [NSManagedObjectContext?] = Array(sequence(first: self, next: \.parent))
        return store.all.filter { !$0.objectID.isTemporaryID || lineage.contains($0.managedObjectContext) }
    }

    open var hasChanges: Bool { hasDeleted || visible.contains(where: \.hasChanges) }

    open func insert(_ object: NSManagedObject) {
        guard object.managedObjectContext == nil else { return }
        (object.managedObjectContext, object.isDeleted, object.hasChanges) = (self, false, true)
        store.objects.append(object)
        store.noteChange()
        object.awakeFromInsert()
    }

    open func delete(_ object: NSManagedObject) {
        guard !object.isDeleted else { return }
        object.prepareForDeletion()
        (object.isDeleted, hasDeleted) = (true, true)
        store.objects.removeAll { $0 === object }
        store.noteChange()
        object.applyDeletionRules(in: self)
    }

    open func save() throws {
        let changed: [NSManagedObject] = visible.filter(\.hasChanges)
        for object in changed {
            object.willSave()
            (object.objectID.isTemporaryID, object.hasChanges) = (false, false)
            object.didSave()
        }
        guard hasDeleted || !changed.isEmpty else { return }
        hasDeleted = false
        store.noteChange()
        NotificationCenter.default.post(name: .NSManagedObjectContextDidSave, object: self)
    }

    /// Support: partial. It drops the objects that were never saved, and keeps other changes.
    open func rollback() {
        let hadDeleted: Bool = hasDeleted
        visible.filter { $0.isInserted && $0.managedObjectContext === self }.forEach(delete)
        hasDeleted = hadDeleted
        if hasChanges {
            SceneContext.current?.report(
                Diagnostic(.unsupported, "changes to saved managed objects are not rolled back"))
        }
    }

    /// Support: partial. It fetches objects and their identifiers, but no dictionaries.
    open func fetch<Result>(_ request: NSFetchRequest<Result>) throws -> [Result] {
        if request.resultType == .dictionaryResultType {
            SceneContext.current?.report(Diagnostic(.unsupported, "a fetch of dictionaries finds nothing"))
            return []
        }
        return matches(of: request).compactMap {
            request.resultType == .managedObjectIDResultType ? $0.objectID as? Result : $0 as? Result
        }
    }

    open func count<Result>(for request: NSFetchRequest<Result>) throws -> Int { matches(of: request).count }

    @discardableResult open func execute(_ request: NSBatchDeleteRequest) throws -> NSObject {
        request.matches(self).forEach(delete)
        return NSObject()
    }

    func matches<Result>(of request: NSFetchRequest<Result>) -> [NSManagedObject] {
        let name: String? = request.entityName ?? (Result.self as? NSManagedObject.Type)?.entity().name
        let found: [NSManagedObject] = visible.filter {
            $0.entity.lineage.contains(name ?? "") && request.predicate?.evaluate(with: $0) != false
        }
        let sorted: [NSManagedObject] = KeyValues.sorted(
            found, by: (request.sortDescriptors ?? []).map { $0.compare(_:to:) })
        return Array(
            sorted.dropFirst(max(request.fetchOffset, 0)).prefix(request.fetchLimit > 0 ? request.fetchLimit : .max))
    }

    open func registeredObject(for id: NSManagedObjectID) -> NSManagedObject? { store.all.first { $0.objectID === id } }

    open func object(with id: NSManagedObjectID) -> NSManagedObject { registeredObject(for: id) ?? NSManagedObject() }

    open func existingObject(with id: NSManagedObjectID) throws -> NSManagedObject {
        guard let object = registeredObject(for: id) else { throw CocoaError(CocoaError.Code(rawValue: 133_000)) }
        return object
    }

    public func perform(_ block: @escaping () -> Void) {
        Alarm(after: 0, awaitedAs: "a context's perform") { _ in block() }
    }
    public func performAndWait<Result>(_ block: () throws -> Result) rethrows -> Result { try block() }

    nonisolated(nonsending) public func perform<Result>(_ block: @escaping () throws -> Result) async rethrows -> Result
    { try block() }

    /// Support: accepted. No object is ever stale.
    open func refresh(_ object: NSManagedObject, mergeChanges: Bool) {}
    /// Support: accepted.
    open func refreshAllObjects() {}
    /// Support: accepted.
    open func processPendingChanges() {}
    /// Support: accepted.
    open func mergeChanges(fromContextDidSave notification: Notification) {}
}
