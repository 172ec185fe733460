import Observation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

// SwiftData as a list of objects in memory. The command turns `@Model` into `@Observable` and this conformance.

public protocol PersistentModel: AnyObject, Observable, Hashable, Identifiable {}

public struct PersistentIdentifier: Hashable, Sendable {
    fileprivate let object: ObjectIdentifier
}

extension PersistentModel {
    public var persistentModelID: PersistentIdentifier { PersistentIdentifier(object: ObjectIdentifier(self)) }

    public static func == (lhs: Self, rhs: Self) -> Bool { lhs === rhs }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}

/// Support: accepted.
public struct Schema {
    public init(_ types: [any PersistentModel.Type]) {}
}

/// Support: accepted.
public struct ModelConfiguration {
    public init(_ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false) {}
    @_disfavoredOverload public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {}
}

/// Support: drawn. It starts empty, in memory, and takes any model, whatever `for` and `configurations` say.
public final class ModelContainer: @unchecked Sendable {
    let objects: StoredObjects = StoredObjects()
    public var mainContext: ModelContext { ModelContext(self) }

    init() {}

    public init(for types: any PersistentModel.Type..., configurations: ModelConfiguration...) throws {}
    public init(for schema: Schema, configurations: [ModelConfiguration]) throws {}
    public init(for schema: Schema, configurations: ModelConfiguration...) throws {}
}

@Observable final class StoredObjects {
    /// In the order of insertion.
    var all: [AnyObject] = []
}

public struct FetchDescriptor<Model: PersistentModel> {
    public var predicate: Predicate<Model>?
    public var sortBy: [SortDescriptor<Model>]
    public var fetchLimit: Int?

    public init(predicate: Predicate<Model>? = nil, sortBy: [SortDescriptor<Model>] = []) {
        self.predicate = predicate
        self.sortBy = sortBy
    }
}

/// Support: partial. Relationships, unique attributes and the order of text are approximated.
public final class ModelContext {
    public let container: ModelContainer
    public var autosaveEnabled: Bool = true

    public init(_ container: ModelContainer) {
        self.container = container
    }

    public func insert(_ model: some PersistentModel) {
        SceneContext.current?.report(
            Diagnostic(
                .placeholder,
                "SwiftData is approximated: relationships don't insert, delete or link back, no attribute is unique, and text sorts by code point"
            ))
        if !container.objects.all.contains(where: { $0 === model }) { container.objects.all.append(model) }
    }

    public func delete(_ model: some PersistentModel) { container.objects.all.removeAll { $0 === model } }

    public func delete<Model: PersistentModel>(model: Model.Type, where predicate: Predicate<Model>? = nil) throws {
        try fetch(FetchDescriptor(predicate: predicate)).forEach(delete)
    }

    public func fetch<Model>(_ descriptor: FetchDescriptor<Model>) throws -> [Model] {
        let matches: [Model] = try container.objects.all.compactMap { $0 as? Model }
            .filter { try descriptor.predicate?.evaluate($0) ?? true }
        return Array(matches.sorted(using: descriptor.sortBy).prefix(max(descriptor.fetchLimit ?? .max, 0)))
    }

    public func fetchCount<Model>(_ descriptor: FetchDescriptor<Model>) throws -> Int { try fetch(descriptor).count }

    /// There is nothing to write.
    /// Support: accepted.
    public func save() throws {}
}

public enum _TextOrder {
    case localizedStandard, localized
}

extension SortDescriptor where Compared: PersistentModel {
    /// Sorts by code point, as Foundation has no localised sort descriptor here.
    /// Support: reported. The `comparator` is unused, which inserting a model reports.
    @_disfavoredOverload public init(
        _ keyPath: any KeyPath<Compared, String> & Sendable, comparator: _TextOrder, order: SortOrder = .forward
    ) {
        self.init(keyPath, order: order)
    }
}
