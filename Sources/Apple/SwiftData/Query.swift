import TintypeViews

/// The objects of one type in the environment's model context.
/// Support: drawn. Results change with no `animation`.
@propertyWrapper public struct Query<Element: PersistentModel>: DynamicProperty {
    private var context: Environment<ModelContext> = Environment(\.modelContext)
    private let descriptor: FetchDescriptor<Element>

    public init(_ descriptor: FetchDescriptor<Element>, animation: Animation? = nil) {
        self.descriptor = descriptor
    }

    public init() {
        self.init(FetchDescriptor())
    }

    public init(filter: Predicate<Element>? = nil, sort: [SortDescriptor<Element>] = [], animation: Animation? = nil) {
        self.init(FetchDescriptor(predicate: filter, sortBy: sort))
    }

    public init(
        filter: Predicate<Element>? = nil, sort keyPath: any KeyPath<Element, some Comparable> & Sendable,
        order: SortOrder = .forward, animation: Animation? = nil
    ) {
        self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)])
    }

    public init(
        filter: Predicate<Element>? = nil, sort keyPath: any KeyPath<Element, (some Comparable)?> & Sendable,
        order: SortOrder = .forward, animation: Animation? = nil
    ) {
        self.init(filter: filter, sort: [SortDescriptor(keyPath, order: order)])
    }

    public var wrappedValue: [Element] { (try? context.wrappedValue.fetch(descriptor)) ?? [] }
}

extension EnvironmentValues {
    private enum ContainerKey: EnvironmentKey {
        static let defaultValue: ModelContainer = ModelContainer()
    }

    public var modelContext: ModelContext {
        get { self[ContainerKey.self].mainContext }
        set { self[ContainerKey.self] = newValue.container }
    }
}

extension View {
    public func modelContainer(_ container: ModelContainer) -> some View {
        writingEnvironment(container) { $0.modelContext = $1.mainContext }
    }

    /// Support: drawn. The store starts empty and takes any model, whatever `for`, `inMemory`, `isAutosaveEnabled` and `isUndoEnabled` say.
    public func modelContainer(
        for type: any PersistentModel.Type, inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
    ) -> some View {
        modelContainer(for: [type], onSetup: onSetup)
    }

    /// Support: drawn. The store starts empty and takes any model, whatever `for`, `inMemory`, `isAutosaveEnabled` and `isUndoEnabled` say.
    public func modelContainer(
        for types: [any PersistentModel.Type], inMemory: Bool = false, isAutosaveEnabled: Bool = true,
        isUndoEnabled: Bool = false, onSetup: @escaping (Result<ModelContainer, any Error>) -> Void = { _ in }
    ) -> some View {
        modifier(OwnContainer(onSetup: onSetup))
    }

    /// Support: drawn. The store starts empty and takes any model, whatever `for` and `inMemory` say.
    public func modelContainer(for type: any PersistentModel.Type, inMemory: Bool = false) -> some View {
        modelContainer(for: [type])
    }

    /// Support: drawn. The store starts empty and takes any model, whatever `for` and `inMemory` say.
    public func modelContainer(for types: [any PersistentModel.Type], inMemory: Bool = false) -> some View {
        modifier(OwnContainer { _ in })
    }

    public func modelContext(_ context: ModelContext) -> some View { modelContainer(context.container) }
}

private struct OwnContainer: ViewModifier {
    private var container: Retained<ModelContainer>

    init(onSetup: @escaping (Result<ModelContainer, any Error>) -> Void) {
        container = Retained { _ in
            let container = ModelContainer()
            onSetup(.success(container))
            return container
        }
    }

    func body(content: Content) -> some View { content.modelContainer(container.object ?? ModelContainer()) }
}
