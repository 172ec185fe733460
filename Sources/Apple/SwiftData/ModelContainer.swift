import TintypeFoundation

/// Support: drawn. It starts empty, in memory, and takes any model, whatever `for` and `migrationPlan` say.
public final class ModelContainer: Equatable, @unchecked Sendable {
    public let schema: Schema
    public let configurations: [ModelConfiguration]
    let store: Store = Store()
    private weak var sharedContext: ModelContext?

    init(_ schema: Schema = Schema([]), _ configurations: [ModelConfiguration] = []) {
        (self.schema, self.configurations) = (schema, configurations)
    }

    public convenience init(for types: any PersistentModel.Type..., configurations: ModelConfiguration...) throws {
        self.init(Schema(types), configurations)
    }
    public convenience init(for schema: Schema, configurations: [ModelConfiguration]) throws {
        self.init(schema, configurations)
    }
    public convenience init(for schema: Schema, configurations: ModelConfiguration...) throws {
        self.init(schema, configurations)
    }

    public convenience init(
        for types: any PersistentModel.Type..., migrationPlan: (any SchemaMigrationPlan.Type)?,
        configurations: ModelConfiguration...
    ) throws {
        self.init(Schema(types), configurations)
    }

    public convenience init(
        for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)?, configurations: [ModelConfiguration]
    ) throws {
        self.init(schema, configurations)
    }

    public convenience init(
        for schema: Schema, migrationPlan: (any SchemaMigrationPlan.Type)?, configurations: ModelConfiguration...
    ) throws {
        self.init(schema, configurations)
    }

    public var mainContext: ModelContext {
        store.lock.withLock {
            let context: ModelContext = sharedContext ?? ModelContext(self)
            sharedContext = context
            return context
        }
    }

    public func deleteAllData() { store.all.forEach(delete) }

    public static func == (lhs: ModelContainer, rhs: ModelContainer) -> Bool { lhs === rhs }

    /// Takes the model, and all that it is related to.
    func insert(_ model: any PersistentModel) {
        guard model._membership.container == nil else { return }
        (model._membership.container, model._membership.isDeleted) = (self, false)
        store.change { $0.append(model) }
        for link in _ModelSchema.of(model).links { link.didChange(on: model, from: []) }
    }

    func delete(_ model: any PersistentModel) {
        guard model._membership.container === self else { return }
        (model._membership.container, model._membership.isDeleted) = (nil, true)
        store.change { $0.removeAll { $0 === model } }
        for link in _ModelSchema.of(model).links where link.deleteRule != .noAction {
            let (related, inverse): ([any PersistentModel], Link?) = (link.read(model), link.inverse)
            for other in related { inverse?.remove(model, from: other) }
            if link.deleteRule == .cascade { related.forEach(delete) }
        }
    }
}

/// The objects of a container, in the order of their insertion. A body that fetches is evaluated again when they change.
final class Store: Observable {
    let lock: NSLock = NSLock()
    var hasChanges: Bool = false
    private let registrar: ObservationRegistrar = ObservationRegistrar()
    private var models: [any PersistentModel] = []

    var all: [any PersistentModel] {
        registrar.access(self, keyPath: \.all)
        return lock.withLock { models }
    }

    func change(_ edit: (inout [any PersistentModel]) -> Void) {
        registrar.withMutation(of: self, keyPath: \.all) { lock.withLock { edit(&models) } }
        hasChanges = true
    }

    /// Of those that share a unique value, the last takes the place of the first.
    func distinct<Model: PersistentModel>(_ type: Model.Type) -> [Model] {
        _ModelSchema.of(type: type).constraints.reduce(all.compactMap { $0 as? Model }) { models, keyPaths in
            var places: [[AnyHashable]: Int] = [:]
            var result: [Model] = []
            for model in models {
                let key: [AnyHashable] = keyPaths.compactMap { KeyValues.unwrapped(model[keyPath: $0]) as? AnyHashable }
                if key.count == keyPaths.count, let place = places[key] {
                    result[place] = model
                } else {
                    places[key] = result.count
                    result.append(model)
                }
            }
            return result
        }
    }
}

public protocol ModelExecutor: Sendable {
    var modelContext: ModelContext { get }
}

public final class DefaultSerialModelExecutor: ModelExecutor, @unchecked Sendable {
    public let modelContext: ModelContext

    public init(modelContext: ModelContext) {
        self.modelContext = modelContext
    }
}

public protocol ModelActor: Actor {
    nonisolated var modelContainer: ModelContainer { get }
    nonisolated var modelExecutor: any ModelExecutor { get }
}

extension ModelActor {
    public var modelContext: ModelContext { modelExecutor.modelContext }

    public subscript<Model: PersistentModel>(id: PersistentIdentifier, as type: Model.Type) -> Model? {
        modelContext.registeredModel(for: id)
    }
}
