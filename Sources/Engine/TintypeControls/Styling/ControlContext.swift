/// The kind of container that a control is in, which decides its automatic style.
package enum ControlContext {
    case plain, listRow, toolbar, alert
}

public enum ControlSize: Hashable, Comparable, CaseIterable, Sendable {
    case mini, small, regular, large, extraLarge
}

private struct ControlSettings: EnvironmentKey {
    static var defaultValue: ControlSettings { ControlSettings() }

    var context: ControlContext = .plain
    var size: ControlSize = .regular
    var hidesLabels: Bool = false
}

extension EnvironmentValues {
    package var controlContext: ControlContext {
        get { self[ControlSettings.self].context }
        set { self[ControlSettings.self].context = newValue }
    }

    public var controlSize: ControlSize {
        get { self[ControlSettings.self].size }
        set { self[ControlSettings.self].size = newValue }
    }

    package var hidesLabels: Bool {
        get { self[ControlSettings.self].hidesLabels }
        set { self[ControlSettings.self].hidesLabels = newValue }
    }
}

nonisolated extension View {
    public func controlSize(_ controlSize: ControlSize) -> some View { environment(\.controlSize, controlSize) }

    public func labelsVisibility(_ visibility: Visibility) -> some View {
        environment(\.hidesLabels, visibility == .hidden)
    }

    public func labelsHidden() -> some View { environment(\.hidesLabels, true) }
}
