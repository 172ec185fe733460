/// Buttons side by side on one track.
public struct ControlGroup<Content: View>: View, NamedInLayoutTree {
    private let content: Content
    private var label: ControlPart = ControlPart(EmptyView())

    public init(@ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public init(@ViewBuilder content: () -> Content, @ViewBuilder label: () -> some View) {
        self.content = content()
        self.label = ControlPart(label())
    }

    public init(_ titleKey: LocalizedStringKey, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Text(title) }
    }

    public init(_ titleKey: LocalizedStringKey, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(titleKey, systemImage: systemImage) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, systemImage: String, @ViewBuilder content: () -> Content) {
        self.init(content: content) { Label(title, systemImage: systemImage) }
    }

    @MainActor public var body: some View { SystemControlGroup(controls: ControlPart(content), label: label) }
}

private struct SystemControlGroup: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let controls: ControlPart
    let label: ControlPart

    var body: some View {
        Group {
            switch environment.controlGroupStyle {
            case _ where environment.isInMenu:
                Section { controls }
            case .menu:
                MenuButton(menu: MenuStyleConfiguration(label: label, items: HeldView(controls), primaryAction: nil))
            case .automatic where environment.controlContext != .toolbar:
                SubviewReader(controls.asSegmentTitles(font: environment.look.segments.font).buttonStyle(.plain)) {
                    controls in
                    SegmentBar(count: controls.count, selected: nil) { controls[$0] }
                }
            case .automatic, .navigation:
                HStack(spacing: 2 * ViewSpacing.standardGap) { controls }
            }
        }
        .hiddenFromLayoutTree()
    }
}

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
