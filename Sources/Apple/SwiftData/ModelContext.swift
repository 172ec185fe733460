import TintypeControls
import TintypeDiagnostics
import TintypeFoundation

public struct FetchDescriptor<Model: PersistentModel>: @unchecked Sendable {
    public var predicate: Predicate<Model>?
    public var sortBy: [SortDescriptor<Model>]
    public var fetchLimit: Int?
    public var fetchOffset: Int?
    public var includePendingChanges: Bool = true
    public var propertiesToFetch: [PartialKeyPath<Model>] = []
    public var relationshipKeyPathsForPrefetching: [PartialKeyPath<Model>] = []

    public init(predicate: Predicate<Model>? = nil, sortBy: [SortDescriptor<Model>] = []) {
        (self.predicate, self.sortBy) = (predicate, sortBy)
    }
}

/// Every context of a container has the same objects, as if each change were saved at once.
public final class ModelContext: Equatable {
    public static let willSave: Notification.Name = Notification.Name("ModelContextWillSave")
    public static let didSave: Notification.Name = Notification.Name("ModelContextDidSave")

    public let container: ModelContainer
    public var autosaveEnabled: Bool = true
    public var undoManager: UndoManager?

    public init(_ container: ModelContainer) {
        self.container = container
    }

    public var hasChanges: Bool { container.store.hasChanges }

    public func insert(_ model: some PersistentModel) { container.insert(model) }
    public func delete(_ model: some PersistentModel) { container.delete(model) }

    public func delete<Model: PersistentModel>(model: Model.Type, where predicate: Predicate<Model>? = nil) throws {
        try fetch(FetchDescriptor(predicate: predicate)).forEach(delete)
    }

    public func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] {
        let matches: [Model] = try container.store.distinct(Model.self).filter {
            try descriptor.predicate?.evaluate($0) ?? true
        }
        let page: ArraySlice<Model> = KeyValues.sorted(matches, by: descriptor.sortBy).dropFirst(
            max(descriptor.fetchOffset ?? 0, 0))
        return Array(page.prefix(descriptor.fetchLimit.flatMap { $0 > 0 ? $0 : nil } ?? .max))
    }

    public func fetchCount<Model>(_ descriptor: FetchDescriptor<Model>) throws -> Int { try fetch(descriptor).count }

    public func fetchIdentifiers<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [PersistentIdentifier] {
        try fetch(descriptor).map(\.persistentModelID)
    }

    public func registeredModel<Model: PersistentModel>(for id: PersistentIdentifier) -> Model? {
        container.store.all.first { $0.persistentModelID == id } as? Model
    }

    public func model(for id: PersistentIdentifier) -> any PersistentModel {
        // On iOS the object that comes back traps when it is read.
        guard let model = container.store.all.first(where: { $0.persistentModelID == id }) else {
            fatalError("no model has this identifier")
        }
        return model
    }

    public func save() throws {
        guard hasChanges else { return }
        NotificationCenter.default.post(name: Self.willSave, object: self)
        container.store.hasChanges = false
        NotificationCenter.default.post(name: Self.didSave, object: self)
    }

    public func transaction(block: () throws -> Void) throws {
        try block()
        try save()
    }

    /// Support: reported. Changes are kept.
    public func rollback() {
        if hasChanges {
            SceneContext.current?.report(Diagnostic(.unsupported, "a ModelContext's changes are not rolled back"))
        }
    }

    /// Support: accepted.
    public func processPendingChanges() {}

    public static func == (lhs: ModelContext, rhs: ModelContext) -> Bool { lhs === rhs }
}

public enum _TextOrder {
    case localizedStandard, localized
}

/// Support: drawn. A store sorts all text as `localizedStandard`, whatever the `comparator`.
extension SortDescriptor where Compared: PersistentModel {
    @_disfavoredOverload
    public init(
        _ keyPath: any KeyPath<Compared, String> & Sendable, comparator: _TextOrder, order: SortOrder = .forward
    ) {
        self.init(keyPath, order: order)
    }

    @_disfavoredOverload
    public init(
        _ keyPath: any KeyPath<Compared, String?> & Sendable, comparator: _TextOrder, order: SortOrder = .forward
    ) {
        self.init(keyPath, order: order)
    }
}
