import TintypeCombine

public enum NSFetchRequestResultType: Sendable {
    case managedObjectResultType, managedObjectIDResultType, dictionaryResultType
}

open class NSFetchRequest<ResultType>: NSObject {
    open var entity: NSEntityDescription?
    open var predicate: NSPredicate?
    open var sortDescriptors: [NSSortDescriptor]?
    open var resultType: NSFetchRequestResultType = .managedObjectResultType
    open var fetchLimit: Int = 0
    open var fetchOffset: Int = 0
    open var fetchBatchSize: Int = 0
    open var returnsObjectsAsFaults: Bool = true
    open var returnsDistinctResults: Bool = false
    open var includesPropertyValues: Bool = true
    open var propertiesToFetch: [Any]?
    open var relationshipKeyPathsForPrefetching: [String]?

    public override init() {}

    public init(entityName: String) {
        entity = NSEntityDescription(name: entityName)
    }

    open var entityName: String? { entity?.name }
}

open class NSBatchDeleteRequest: NSObject {
    let matches: (NSManagedObjectContext) -> [NSManagedObject]

    public init<Result>(fetchRequest: NSFetchRequest<Result>) {
        matches = { $0.matches(of: fetchRequest) }
    }
}

public protocol NSFetchedResultsControllerDelegate: NSObjectProtocol {
    func controllerDidChangeContent(_ controller: NSFetchedResultsController<any NSFetchRequestResult>)
}

extension NSFetchedResultsControllerDelegate {
    public func controllerDidChangeContent(_ controller: NSFetchedResultsController<any NSFetchRequestResult>) {}
}

/// Support: drawn. It has no sections or cache, so `sectionNameKeyPath` and `cacheName` are unused. Its delegate hears of each save.
open class NSFetchedResultsController<ResultType>: NSObject {
    public let fetchRequest: NSFetchRequest<ResultType>
    public let managedObjectContext: NSManagedObjectContext
    public private(set) var fetchedObjects: [ResultType]?
    open weak var delegate: (any NSFetchedResultsControllerDelegate)?
    private var subscription: AnyCancellable?

    public init(
        fetchRequest: NSFetchRequest<ResultType>, managedObjectContext: NSManagedObjectContext,
        sectionNameKeyPath: String?, cacheName: String?
    ) {
        (self.fetchRequest, self.managedObjectContext) = (fetchRequest, managedObjectContext)
    }

    open func performFetch() throws {
        fetchedObjects = try managedObjectContext.fetch(fetchRequest)
        subscription =
            subscription
            ?? NotificationCenter.default.publisher(for: .NSManagedObjectContextDidSave).sink { [weak self] in
                if ($0.object as? NSManagedObjectContext)?.store === self?.managedObjectContext.store {
                    self?.announce()
                }
            }
    }

    /// Swift's generic classes are not related as Objective-C's are, so the delegate is handed a copy.
    private func announce() {
        try? performFetch()
        let erased = NSFetchedResultsController<any NSFetchRequestResult>(
            fetchRequest: NSFetchRequest(), managedObjectContext: managedObjectContext, sectionNameKeyPath: nil,
            cacheName: nil)
        erased.fetchedObjects = fetchedObjects?.compactMap { $0 as? any NSFetchRequestResult }
        delegate?.controllerDidChangeContent(erased)
    }
}
