// swift-format-ignore-file: AlwaysUseLowerCamelCase

import TintypeFoundation

// Support in this file: accepted. Every store starts empty, and stays in memory.

public let NSInMemoryStoreType: String = "InMemory"
public let NSSQLiteStoreType: String = "SQLite"
public let NSPersistentHistoryTrackingKey: String = "NSPersistentHistoryTrackingKey"
public let NSPersistentStoreRemoteChangeNotificationPostOptionKey: String =
    "NSPersistentStoreRemoteChangeNotificationOptionKey"
public let NSMergeByPropertyObjectTrumpMergePolicy: NSMergePolicy = .mergeByPropertyObjectTrump
public let NSMergeByPropertyStoreTrumpMergePolicy: NSMergePolicy = .mergeByPropertyStoreTrump
public let NSOverwriteMergePolicy: NSMergePolicy = .overwrite

public enum NSMergePolicy: Sendable {
    case error, mergeByPropertyObjectTrump, mergeByPropertyStoreTrump, overwrite, rollback
}

open class NSManagedObjectModel: NSObject {
    public override init() {}
    public init?(contentsOf url: URL) {}

    open class func mergedModel(from bundles: [Bundle]?) -> NSManagedObjectModel? { NSManagedObjectModel() }
}

open class NSPersistentStoreDescription: NSObject {
    open var url: URL?
    open var type: String = NSSQLiteStoreType
    open var configuration: String?
    open var isReadOnly: Bool = false
    open var shouldAddStoreAsynchronously: Bool = false
    open var shouldMigrateStoreAutomatically: Bool = true
    open var shouldInferMappingModelAutomatically: Bool = true
    open var cloudKitContainerOptions: NSPersistentCloudKitContainerOptions?

    public override init() {}

    public init(url: URL) {
        self.url = url
    }

    open func setOption(_ option: NSObject?, forKey key: String) {}
}

open class NSPersistentContainer: NSObject, @unchecked Sendable {
    public let name: String
    public let managedObjectModel: NSManagedObjectModel
    public let persistentStoreCoordinator: NSPersistentStoreCoordinator = NSPersistentStoreCoordinator()
    public let viewContext: NSManagedObjectContext = NSManagedObjectContext(concurrencyType: .mainQueue)
    open var persistentStoreDescriptions: [NSPersistentStoreDescription]
    /// An object holds its context weakly, and is shared with the others.
    private var backgroundContexts: [NSManagedObjectContext] = []

    public init(name: String, managedObjectModel: NSManagedObjectModel) {
        (self.name, self.managedObjectModel) = (name, managedObjectModel)
        persistentStoreDescriptions = [
            NSPersistentStoreDescription(url: Self.defaultDirectoryURL().appendingPathComponent("\(name).sqlite"))
        ]
        viewContext.persistentStoreCoordinator = persistentStoreCoordinator
    }

    public convenience init(name: String) {
        self.init(name: name, managedObjectModel: NSManagedObjectModel())
    }

    open class func defaultDirectoryURL() -> URL { .applicationSupportDirectory }

    open func loadPersistentStores(completionHandler: @escaping (NSPersistentStoreDescription, (any Error)?) -> Void) {
        for description in persistentStoreDescriptions { completionHandler(description, nil) }
    }

    open func newBackgroundContext() -> NSManagedObjectContext {
        let context = NSManagedObjectContext(concurrencyType: .privateQueue)
        context.persistentStoreCoordinator = persistentStoreCoordinator
        backgroundContexts.append(context)
        return context
    }

    open func performBackgroundTask(_ block: @escaping (NSManagedObjectContext) -> Void) {
        let context: NSManagedObjectContext = newBackgroundContext()
        context.perform { block(context) }
    }
}

open class NSPersistentCloudKitContainer: NSPersistentContainer, @unchecked Sendable {}

open class NSPersistentCloudKitContainerOptions: NSObject {
    public init(containerIdentifier: String) {}
}
