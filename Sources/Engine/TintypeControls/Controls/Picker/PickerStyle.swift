/// One of the built-in appearances of a picker.
public protocol PickerStyle {
    var _kind: _PickerStyleKind { get }
}

public enum _PickerStyleKind: Sendable {
    case automatic, menu, segmented, inline, wheel, navigationLink
}

extension EnvironmentValues {
    private enum PickerStyleKey: EnvironmentKey {
        static var defaultValue: _PickerStyleKind { .automatic }
    }

    var pickerStyle: _PickerStyleKind {
        get { self[PickerStyleKey.self] }
        set { self[PickerStyleKey.self] = newValue }
    }
}

extension View {
    nonisolated public func pickerStyle(_ style: some PickerStyle) -> some View {
        environment(\.pickerStyle, style._kind)
    }
}

public struct DefaultPickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .automatic }
}

extension PickerStyle where Self == DefaultPickerStyle {
    public static var automatic: Self { Self() }
}

public struct MenuPickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .menu }
}

extension PickerStyle where Self == MenuPickerStyle {
    public static var menu: Self { Self() }
}

public struct SegmentedPickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .segmented }
}

extension PickerStyle where Self == SegmentedPickerStyle {
    public static var segmented: Self { Self() }
}

public struct PalettePickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .segmented }
}

extension PickerStyle where Self == PalettePickerStyle {
    public static var palette: Self { Self() }
}

public struct InlinePickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .inline }
}

extension PickerStyle where Self == InlinePickerStyle {
    public static var inline: Self { Self() }
}

public struct WheelPickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .wheel }
}

extension PickerStyle where Self == WheelPickerStyle {
    public static var wheel: Self { Self() }
}

public struct NavigationLinkPickerStyle: PickerStyle {
    public init() {}

    public var _kind: _PickerStyleKind { .navigationLink }
}

extension PickerStyle where Self == NavigationLinkPickerStyle {
    public static var navigationLink: Self { Self() }
}
