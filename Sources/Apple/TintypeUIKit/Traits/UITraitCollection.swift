/// Settings of a screen, each of which may be unspecified.
public struct UITraitCollection: Hashable, Sendable {
    public private(set) var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
    /// Zero when unspecified.
    public private(set) var displayScale: CGFloat = 0
    public private(set) var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
    public private(set) var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
    public private(set) var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
    public private(set) var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
    public private(set) var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
    public private(set) var userInterfaceLevel: UIUserInterfaceLevel = .unspecified
    public private(set) var accessibilityContrast: UIAccessibilityContrast = .unspecified

    /// The traits of the scene being rendered.
    public static var current: UITraitCollection { UITraitCollection(SceneContext.currentOrDefault.environment) }

    public init() {}
    public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
    public init(displayScale: CGFloat) { self.displayScale = displayScale }
    public init(preferredContentSizeCategory size: UIContentSizeCategory) { preferredContentSizeCategory = size }
    public init(layoutDirection: UITraitEnvironmentLayoutDirection) { self.layoutDirection = layoutDirection }
    public init(horizontalSizeClass: UIUserInterfaceSizeClass) { self.horizontalSizeClass = horizontalSizeClass }
    public init(verticalSizeClass: UIUserInterfaceSizeClass) { self.verticalSizeClass = verticalSizeClass }
    public init(userInterfaceIdiom: UIUserInterfaceIdiom) { self.userInterfaceIdiom = userInterfaceIdiom }
    public init(userInterfaceLevel: UIUserInterfaceLevel) { self.userInterfaceLevel = userInterfaceLevel }

    /// Of the collections that specify a trait, the last wins.
    public init(traitsFrom traitCollections: [UITraitCollection]) {
        func merge<Value: Equatable>(_ trait: WritableKeyPath<UITraitCollection, Value>) {
            let unspecified: Value = UITraitCollection()[keyPath: trait]
            self[keyPath: trait] = traitCollections.map { $0[keyPath: trait] }.last { $0 != unspecified } ?? unspecified
        }
        merge(\.userInterfaceStyle)
        merge(\.displayScale)
        merge(\.preferredContentSizeCategory)
        merge(\.layoutDirection)
        merge(\.horizontalSizeClass)
        merge(\.verticalSizeClass)
        merge(\.userInterfaceIdiom)
        merge(\.userInterfaceLevel)
        merge(\.accessibilityContrast)
    }

    init(_ environment: EnvironmentValues) {
        userInterfaceStyle = UIUserInterfaceStyle(environment.colorScheme)
        displayScale = environment.displayScale
        preferredContentSizeCategory = UIContentSizeCategory(environment.dynamicTypeSize)
        layoutDirection = environment.isRightToLeft ? .rightToLeft : .leftToRight
        horizontalSizeClass = UIUserInterfaceSizeClass(environment.horizontalSizeClass)
        verticalSizeClass = UIUserInterfaceSizeClass(environment.verticalSizeClass)
        userInterfaceIdiom = SceneContext.currentOrDefault.screen.isPad ? .pad : .phone
        userInterfaceLevel = environment.isElevated ? .elevated : .base
        accessibilityContrast = .normal
    }

    /// Writes the traits that are specified.
    package func apply(to environment: inout EnvironmentValues) {
        if let scheme = ColorScheme(userInterfaceStyle) { environment.colorScheme = scheme }
        if displayScale > 0 { environment.displayScale = displayScale }
        if let size = DynamicTypeSize(preferredContentSizeCategory) { environment.dynamicTypeSize = size }
        if let direction = LayoutDirection(layoutDirection) { environment.layoutDirection = direction }
        if let width = UserInterfaceSizeClass(horizontalSizeClass) { environment.horizontalSizeClass = width }
        if let height = UserInterfaceSizeClass(verticalSizeClass) { environment.verticalSizeClass = height }
        if userInterfaceLevel != .unspecified { environment.isElevated = userInterfaceLevel == .elevated }
    }

    /// The scene's environment, under these traits.
    var environment: EnvironmentValues {
        var environment: EnvironmentValues = SceneContext.currentOrDefault.environment
        apply(to: &environment)
        return environment
    }
}
