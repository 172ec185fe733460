// Support in this file: accepted.

/// The top of an app. It compiles, so that views can share a file with it, but it is never launched.
@MainActor @preconcurrency public protocol App {
    associatedtype Body: Scene

    @SceneBuilder @MainActor @preconcurrency var body: Body { get }

    @MainActor @preconcurrency init()
}

extension App {
    @MainActor @preconcurrency public static func main() {
        FileHandle.standardError.write(
            Data("error: Tintype renders views and cannot launch the app \(Self.self)\n".utf8))
        exit(EXIT_FAILURE)
    }
}

@MainActor @preconcurrency public protocol Scene {
    associatedtype Body: Scene

    @SceneBuilder @MainActor @preconcurrency var body: Body { get }
}

/// Any list of scenes.
nonisolated public struct _Scenes: Scene {
    public var body: _Scenes { self }
}

@resultBuilder public struct SceneBuilder {
    public static func buildBlock<Content: Scene>(_ content: Content) -> Content { content }

    @_disfavoredOverload
    public static func buildBlock(_ content: any Scene...) -> _Scenes { _Scenes() }

    public static func buildOptional(_ content: (some Scene)?) -> _Scenes { _Scenes() }

    public static func buildLimitedAvailability(_ content: some Scene) -> _Scenes { _Scenes() }
}

nonisolated public struct WindowGroup<Content: View>: Scene {
    public init(id: String = "", @ViewBuilder content: () -> Content) {}

    public init(_ titleKey: LocalizedStringKey, id: String = "", @ViewBuilder content: () -> Content) {}

    @_disfavoredOverload
    public init(_ title: some StringProtocol, id: String = "", @ViewBuilder content: () -> Content) {}

    public init<Value: Codable & Hashable>(
        _ titleKey: LocalizedStringKey = "", id: String = "", for type: Value.Type,
        @ViewBuilder content: @escaping (Binding<Value?>) -> Content
    ) {}

    public var body: some Scene { _Scenes() }
}

nonisolated extension Scene {
    public func onChange<Value: Equatable>(
        of value: Value, initial: Bool = false, _ action: @escaping (Value, Value) -> Void
    ) -> some Scene { self }

    public func onChange(of value: some Equatable, initial: Bool = false, _ action: @escaping () -> Void) -> some Scene
    { self }

    public func onChange<Value: Equatable>(of value: Value, perform action: @escaping (Value) -> Void) -> some Scene {
        self
    }

    public func environment<Value>(_ keyPath: WritableKeyPath<EnvironmentValues, Value>, _ value: Value) -> some Scene {
        self
    }

    public func environment(_ object: (some AnyObject)?) -> some Scene { self }

    public func environmentObject(_ object: some AnyObject) -> some Scene { self }

    public func defaultAppStorage(_ store: UserDefaults) -> some Scene { self }

    public func defaultSize(width: CGFloat, height: CGFloat) -> some Scene { self }

    public func handlesExternalEvents(matching conditions: Set<String>) -> some Scene { self }
}
