public typealias UIMutableTraits = UITraitCollection

/// Settings of a screen, each of which may be unspecified.
/// Support: partial. High contrast and bold text are left out.
public struct UITraitCollection: Hashable, Sendable {
    public var userInterfaceStyle: UIUserInterfaceStyle = .unspecified
    /// Zero when unspecified.
    public var displayScale: CGFloat = 0
    public var preferredContentSizeCategory: UIContentSizeCategory = .unspecified
    public var layoutDirection: UITraitEnvironmentLayoutDirection = .unspecified
    public var horizontalSizeClass: UIUserInterfaceSizeClass = .unspecified
    public var verticalSizeClass: UIUserInterfaceSizeClass = .unspecified
    public var userInterfaceIdiom: UIUserInterfaceIdiom = .unspecified
    public var userInterfaceLevel: UIUserInterfaceLevel = .unspecified
    public var accessibilityContrast: UIAccessibilityContrast = .unspecified
    public var legibilityWeight: UILegibilityWeight = .unspecified
    public var displayGamut: UIDisplayGamut = .unspecified
    public var forceTouchCapability: UIForceTouchCapability = .unknown

    @TaskLocal static var overriding: UITraitCollection?

    /// The traits of the view whose code is running, or else of the scene.
    public static var current: UITraitCollection {
        overriding ?? UITraitCollection(SceneContext.currentOrDefault.environment)
    }

    public init() {}
    public init(userInterfaceStyle: UIUserInterfaceStyle) { self.userInterfaceStyle = userInterfaceStyle }
    public init(displayScale: CGFloat) { self.displayScale = displayScale }
    public init(preferredContentSizeCategory size: UIContentSizeCategory) { preferredContentSizeCategory = size }
    public init(layoutDirection: UITraitEnvironmentLayoutDirection) { self.layoutDirection = layoutDirection }
    public init(horizontalSizeClass: UIUserInterfaceSizeClass) { self.horizontalSizeClass = horizontalSizeClass }
    public init(verticalSizeClass: UIUserInterfaceSizeClass) { self.verticalSizeClass = verticalSizeClass }
    public init(userInterfaceIdiom: UIUserInterfaceIdiom) { self.userInterfaceIdiom = userInterfaceIdiom }
    public init(userInterfaceLevel: UIUserInterfaceLevel) { self.userInterfaceLevel = userInterfaceLevel }
    public init(accessibilityContrast: UIAccessibilityContrast) { self.accessibilityContrast = accessibilityContrast }
    public init(legibilityWeight: UILegibilityWeight) { self.legibilityWeight = legibilityWeight }
    public init(displayGamut: UIDisplayGamut) { self.displayGamut = displayGamut }
    public init(forceTouchCapability: UIForceTouchCapability) { self.forceTouchCapability = forceTouchCapability }

    public init(mutations: (inout UIMutableTraits) -> Void) {
        mutations(&self)
    }

    public func modifyingTraits(_ mutations: (inout UIMutableTraits) -> Void) -> UITraitCollection {
        var traits: UITraitCollection = self
        mutations(&traits)
        return traits
    }

    public func containsTraits(in other: UITraitCollection?) -> Bool {
        UITraitCollection(traitsFrom: [self, other ?? self]) == self
    }

    public func hasDifferentColorAppearance(comparedTo other: UITraitCollection?) -> Bool {
        userInterfaceStyle != other?.userInterfaceStyle || userInterfaceLevel != other?.userInterfaceLevel
            || accessibilityContrast != other?.accessibilityContrast
    }

    public func performAsCurrent(_ actions: () -> Void) {
        Self.$overriding.withValue(UITraitCollection(traitsFrom: [.current, self]), operation: actions)
    }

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
        merge(\.legibilityWeight)
        merge(\.displayGamut)
        merge(\.forceTouchCapability)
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
        accessibilityContrast = environment.colorSchemeContrast == .increased ? .high : .normal
        legibilityWeight = environment.legibilityWeight == .bold ? .bold : .regular
        (displayGamut, forceTouchCapability) = (.SRGB, .unavailable)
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
        if accessibilityContrast != .unspecified {
            environment.accessibilitySettings.contrast = accessibilityContrast == .high ? .increased : .standard
        }
        if legibilityWeight != .unspecified {
            environment.legibilityWeight = legibilityWeight == .bold ? .bold : .regular
        }
    }

    /// The scene's environment, under these traits.
    var environment: EnvironmentValues {
        var environment: EnvironmentValues = SceneContext.currentOrDefault.environment
        apply(to: &environment)
        return environment
    }
}
