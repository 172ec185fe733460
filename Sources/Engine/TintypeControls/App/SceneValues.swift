import TintypeDiagnostics
import TintypeGraphics

// Support in this file: accepted.

/// Support: drawn.
public enum ScenePhase: Hashable, Comparable, Sendable {
    case background, inactive, active
}

/// Does nothing, as on an iPhone.
public struct OpenWindowAction: Sendable {
    public func callAsFunction(id: String) {}

    public func callAsFunction(value: some Codable & Hashable) {}

    public func callAsFunction(id: String, value: some Codable & Hashable) {}
}

public struct DismissWindowAction: Sendable {
    public func callAsFunction() {}

    public func callAsFunction(id: String) {}

    public func callAsFunction(value: some Codable & Hashable) {}

    public func callAsFunction(id: String, value: some Codable & Hashable) {}
}

private struct SceneValues: EnvironmentKey {
    static let defaultValue: SceneValues = SceneValues()

    var phase: ScenePhase = .active
    var isLuminanceReduced: Bool = false
}

extension EnvironmentValues {
    public var scenePhase: ScenePhase {
        get { self[SceneValues.self].phase }
        set { self[SceneValues.self].phase = newValue }
    }

    public var isLuminanceReduced: Bool {
        get { self[SceneValues.self].isLuminanceReduced }
        set { self[SceneValues.self].isLuminanceReduced = newValue }
    }

    public var supportsMultipleWindows: Bool { false }
    public var openWindow: OpenWindowAction { OpenWindowAction() }
    public var dismissWindow: DismissWindowAction { DismissWindowAction() }
}

nonisolated extension View {
    /// Support: drawn.
    public func statusBarHidden(_ hidden: Bool = true) -> some View {
        preference(key: StatusBarHiddenKey.self, value: hidden)
    }

    /// Support: drawn.
    public func statusBar(hidden: Bool) -> some View { statusBarHidden(hidden) }

    public func persistentSystemOverlays(_ visibility: Visibility) -> some View { self }

    public func handlesExternalEvents(preferring: Set<String>, allowing: Set<String>) -> some View { self }
}
