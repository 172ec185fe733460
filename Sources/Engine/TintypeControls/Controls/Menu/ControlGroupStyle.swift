/// One of the built-in appearances of a control group.
public protocol ControlGroupStyle {
    var _kind: _ControlGroupStyleKind { get }
}

public enum _ControlGroupStyleKind: Sendable {
    case automatic, navigation, menu
}

extension EnvironmentValues {
    private enum ControlGroupStyleKey: EnvironmentKey {
        static var defaultValue: _ControlGroupStyleKind { .automatic }
    }

    var controlGroupStyle: _ControlGroupStyleKind {
        get { self[ControlGroupStyleKey.self] }
        set { self[ControlGroupStyleKey.self] = newValue }
    }
}

extension View {
    nonisolated public func controlGroupStyle(_ style: some ControlGroupStyle) -> some View {
        environment(\.controlGroupStyle, style._kind)
    }
}

public struct AutomaticControlGroupStyle: ControlGroupStyle {
    public init() {}

    public var _kind: _ControlGroupStyleKind { .automatic }
}

extension ControlGroupStyle where Self == AutomaticControlGroupStyle {
    public static var automatic: Self { Self() }
}

public struct PaletteControlGroupStyle: ControlGroupStyle {
    public init() {}

    public var _kind: _ControlGroupStyleKind { .automatic }
}

extension ControlGroupStyle where Self == PaletteControlGroupStyle {
    public static var palette: Self { Self() }
}

public struct NavigationControlGroupStyle: ControlGroupStyle {
    public init() {}

    public var _kind: _ControlGroupStyleKind { .navigation }
}

extension ControlGroupStyle where Self == NavigationControlGroupStyle {
    public static var navigation: Self { Self() }
}

public struct MenuControlGroupStyle: ControlGroupStyle {
    public init() {}

    public var _kind: _ControlGroupStyleKind { .menu }
}

extension ControlGroupStyle where Self == MenuControlGroupStyle {
    public static var menu: Self { Self() }
}

public struct CompactMenuControlGroupStyle: ControlGroupStyle {
    public init() {}

    public var _kind: _ControlGroupStyleKind { .menu }
}

extension ControlGroupStyle where Self == CompactMenuControlGroupStyle {
    public static var compactMenu: Self { Self() }
}
