import Observation
import TintypeFoundation
import TintypeViews

extension EnvironmentValues {
    private enum ContextKey: EnvironmentKey {
        static let defaultValue: NSManagedObjectContext = NSManagedObjectContext(concurrencyType: .mainQueue)
    }

    public var managedObjectContext: NSManagedObjectContext {
        get { self[ContextKey.self] }
        set { self[ContextKey.self] = newValue }
    }
}

/// What a view has changed of its request since it was declared. Nil leaves that part as declared.
@Observable private final class Adjustments<Result> {
    var predicate: NSPredicate??
    var nsSortDescriptors: [NSSortDescriptor]?
    var sortDescriptors: [SortDescriptor<Result>]?
}

public struct FetchedResults<Result>: RandomAccessCollection {
    fileprivate let results: [Result]
    fileprivate let adjustments: Adjustments<Result>
    fileprivate let request: NSFetchRequest<Result>
    fileprivate let declaredOrder: [SortDescriptor<Result>]

    public var startIndex: Int { 0 }
    public var endIndex: Int { results.count }

    public subscript(position: Int) -> Result { results[position] }

    public var nsPredicate: NSPredicate? {
        get { adjustments.predicate ?? request.predicate }
        nonmutating set { adjustments.predicate = .some(newValue) }
    }

    public var nsSortDescriptors: [NSSortDescriptor] {
        get { adjustments.nsSortDescriptors ?? request.sortDescriptors ?? [] }
        nonmutating set { (adjustments.nsSortDescriptors, adjustments.sortDescriptors) = (newValue, []) }
    }

    public var sortDescriptors: [SortDescriptor<Result>] {
        get { adjustments.sortDescriptors ?? declaredOrder }
        nonmutating set { (adjustments.nsSortDescriptors, adjustments.sortDescriptors) = ([], newValue) }
    }

    fileprivate func fetched(from context: NSManagedObjectContext) -> FetchedResults {
        let current: NSFetchRequest<Result> = NSFetchRequest()
        (current.entity, current.predicate, current.sortDescriptors) = (request.entity, nsPredicate, nsSortDescriptors)
        (current.fetchLimit, current.fetchOffset) = (request.fetchLimit, request.fetchOffset)
        return FetchedResults(
            results: KeyValues.sorted((try? context.fetch(current)) ?? [], by: sortDescriptors),
            adjustments: adjustments, request: request,
            declaredOrder: declaredOrder)
    }
}

/// The objects of one entity in the environment's context.
/// Support: drawn. Results change with no `animation`.
@propertyWrapper public struct FetchRequest<Result>: DynamicProperty {
    private var context: Environment<NSManagedObjectContext> = Environment(\.managedObjectContext)
    private var adjustments: Retained<Adjustments<Result>> = Retained { _ in Adjustments() }
    private let request: NSFetchRequest<Result>
    private var order: [SortDescriptor<Result>] = []

    public init(fetchRequest: NSFetchRequest<Result>, animation: Animation? = nil) {
        request = fetchRequest
    }

    public init(
        entity: NSEntityDescription? = nil, sortDescriptors: [NSSortDescriptor], predicate: NSPredicate? = nil,
        animation: Animation? = nil
    ) {
        request = NSFetchRequest()
        (request.entity, request.sortDescriptors, request.predicate) = (entity, sortDescriptors, predicate)
    }

    @_disfavoredOverload
    public init(sortDescriptors: [SortDescriptor<Result>], predicate: NSPredicate? = nil, animation: Animation? = nil) {
        self.init(entity: nil, sortDescriptors: [], predicate: predicate)
        order = sortDescriptors
    }

    public var wrappedValue: FetchedResults<Result> {
        FetchedResults(
            results: [], adjustments: adjustments.object ?? Adjustments(), request: request, declaredOrder: order
        )
        .fetched(from: context.wrappedValue)
    }
}

public struct SectionedFetchResults<SectionIdentifier: Hashable, Result>: RandomAccessCollection {
    public struct Section: Identifiable, RandomAccessCollection {
        public let id: SectionIdentifier
        fileprivate var results: [Result]

        public var startIndex: Int { 0 }
        public var endIndex: Int { results.count }

        public subscript(position: Int) -> Result { results[position] }
    }

    fileprivate var sections: [Section] = []

    public var startIndex: Int { 0 }
    public var endIndex: Int { sections.count }

    public subscript(position: Int) -> Section { sections[position] }
}

/// Support: drawn. Results change with no `animation`.
@propertyWrapper public struct SectionedFetchRequest<SectionIdentifier: Hashable, Result>: DynamicProperty {
    private var request: FetchRequest<Result>
    private let identifier: KeyPath<Result, SectionIdentifier>

    public init(
        sectionIdentifier: KeyPath<Result, SectionIdentifier>, sortDescriptors: [NSSortDescriptor],
        predicate: NSPredicate? = nil, animation: Animation? = nil
    ) {
        (identifier, request) = (
            sectionIdentifier, FetchRequest(sortDescriptors: sortDescriptors, predicate: predicate)
        )
    }

    @_disfavoredOverload
    public init(
        sectionIdentifier: KeyPath<Result, SectionIdentifier>, sortDescriptors: [SortDescriptor<Result>],
        predicate: NSPredicate? = nil, animation: Animation? = nil
    ) {
        (identifier, request) = (
            sectionIdentifier, FetchRequest(sortDescriptors: sortDescriptors, predicate: predicate)
        )
    }

    public var wrappedValue: SectionedFetchResults<SectionIdentifier, Result> {
        var found: SectionedFetchResults<SectionIdentifier, Result> = SectionedFetchResults()
        for result in request.wrappedValue {
            if found.sections.last?.id != result[keyPath: identifier] {
                found.sections.append(.init(id: result[keyPath: identifier], results: []))
            }
            found.sections[found.sections.count - 1].results.append(result)
        }
        return found
    }
}
