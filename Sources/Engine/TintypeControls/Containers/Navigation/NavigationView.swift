/// The older navigation container. Its first view is the root, and any others are the columns of a wide screen.
public struct NavigationView<Content: View>: View, NamedInLayoutTree {
    @Environment(\.self) private var environment: EnvironmentValues
    private let columns: [HeldView]

    public init(@ViewBuilder content: () -> Content) {
        let views: Content = content()
        columns = [0, 1].map { index in HeldView(SubviewReader(views) { $0.dropFirst(index).first }) }
    }

    public var body: some View {
        if environment[IsStackStyleKey.self] || environment.horizontalSizeClass != .regular {
            SystemStack(root: columns[0])
        } else {
            SystemSplit(columns: columns)
        }
    }
}

private enum IsStackStyleKey: EnvironmentKey {
    static var defaultValue: Bool { false }
}

public protocol NavigationViewStyle {}

/// Support: drawn.
public struct DefaultNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

public struct StackNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

/// Support: drawn.
public struct ColumnNavigationViewStyle: NavigationViewStyle {}

/// Support: drawn.
public struct DoubleColumnNavigationViewStyle: NavigationViewStyle {
    public init() {}
}

extension NavigationViewStyle where Self == DefaultNavigationViewStyle {
    public static var automatic: Self { Self() }
}

extension NavigationViewStyle where Self == StackNavigationViewStyle {
    public static var stack: Self { Self() }
}

extension NavigationViewStyle where Self == ColumnNavigationViewStyle {
    public static var columns: Self { Self() }
}

extension View {
    nonisolated public func navigationViewStyle<Style: NavigationViewStyle>(_ style: Style) -> some View {
        writingEnvironment(style is StackNavigationViewStyle) { $0[IsStackStyleKey.self] = $1 }
    }
}
