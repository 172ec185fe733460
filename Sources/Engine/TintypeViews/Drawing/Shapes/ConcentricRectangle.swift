import TintypeGraphics

extension Edge {
    public enum Corner: Int8, CaseIterable, Sendable {
        case topLeading, topTrailing, bottomLeading, bottomTrailing

        /// How round one corner of a `ConcentricRectangle` is.
        public struct Style: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
            fileprivate let isConcentric: Bool
            fileprivate let minimum: CGFloat

            public static let concentric: Style = Style(isConcentric: true, minimum: 0)

            public static func concentric(minimum: Style? = nil) -> Style {
                Style(isConcentric: true, minimum: minimum?.minimum ?? 0)
            }

            public static func fixed(_ radius: CGFloat) -> Style { Style(isConcentric: false, minimum: radius) }

            private init(isConcentric: Bool, minimum: CGFloat) {
                (self.isConcentric, self.minimum) = (isConcentric, minimum)
            }

            public init(floatLiteral value: Double) { self = .fixed(value) }
            public init(integerLiteral value: Int) { self = .fixed(CGFloat(value)) }
        }

        fileprivate var isTop: Bool { self == .topLeading || self == .topTrailing }
        fileprivate var isLeading: Bool { self == .topLeading || self == .bottomLeading }
    }
}

/// A rectangle whose corners share their centres with those of the nearest `containerShape`, sheet or screen.
nonisolated public struct ConcentricRectangle: Shape {
    public typealias Style = Edge.Corner.Style

    /// Corners that all take the largest radius among them.
    private let groups: [(corners: [Edge.Corner], style: Style)]

    private init(_ groups: [(corners: [Edge.Corner], style: Style)]) {
        self.groups = groups
    }

    public init() {
        self.init(corners: .concentric)
    }

    public init(corners: Style, isUniform: Bool = false) {
        self.init(isUniform ? [(Edge.Corner.allCases, corners)] : Edge.Corner.allCases.map { ([$0], corners) })
    }

    public init(
        topLeadingCorner: Style = .concentric, topTrailingCorner: Style = .concentric,
        bottomLeadingCorner: Style = .concentric, bottomTrailingCorner: Style = .concentric
    ) {
        self.init([
            ([.topLeading], topLeadingCorner), ([.topTrailing], topTrailingCorner),
            ([.bottomLeading], bottomLeadingCorner), ([.bottomTrailing], bottomTrailingCorner),
        ])
    }

    public init(uniformTopCorners: Style, uniformBottomCorners: Style = .concentric) {
        self.init([
            ([.topLeading, .topTrailing], uniformTopCorners),
            ([.bottomLeading, .bottomTrailing], uniformBottomCorners),
        ])
    }

    public init(uniformLeadingCorners: Style, uniformTrailingCorners: Style = .concentric) {
        self.init([
            ([.topLeading, .bottomLeading], uniformLeadingCorners),
            ([.topTrailing, .bottomTrailing], uniformTrailingCorners),
        ])
    }

    public init(uniformTopCorners: Style, bottomLeadingCorner: Style, bottomTrailingCorner: Style) {
        self.init([
            ([.topLeading, .topTrailing], uniformTopCorners), ([.bottomLeading], bottomLeadingCorner),
            ([.bottomTrailing], bottomTrailingCorner),
        ])
    }

    public init(
        uniformBottomCorners: Style, topLeadingCorner: Style = .concentric, topTrailingCorner: Style = .concentric
    ) {
        self.init([
            ([.bottomLeading, .bottomTrailing], uniformBottomCorners), ([.topLeading], topLeadingCorner),
            ([.topTrailing], topTrailingCorner),
        ])
    }

    public func path(in rect: CGRect) -> Path {
        var radii: [Edge.Corner: CGFloat] = [:]
        for (corners, style) in groups {
            let inherited: [CGFloat] = style.isConcentric ? corners.map { Self.inheritedRadius(at: $0, of: rect) } : []
            for corner in corners { radii[corner] = max(style.minimum, inherited.max() ?? 0) }
        }
        return Path(
            roundedRect: rect,
            cornerRadii: RectangleCornerRadii(
                topLeading: radii[.topLeading, default: 0], bottomLeading: radii[.bottomLeading, default: 0],
                bottomTrailing: radii[.bottomTrailing, default: 0], topTrailing: radii[.topTrailing, default: 0]))
    }

    /// The container's radius less the distance from its corner. A container with a square corner leaves it to the screen.
    private static func inheritedRadius(at corner: Edge.Corner, of rect: CGRect) -> CGFloat {
        guard let box = ThreadState.current.shapeBox else { return 0 }
        let own: CGRect = rect.offsetBy(dx: box.frame.minX, dy: box.frame.minY)
            .bounds(under: box.context.transformToGlobal)
        var outer: (frame: CGRect, radius: CGFloat) = (box.context.window.bounds, box.environment.screenCornerRadius)
        if let container = ContainerShapeBox.drawing {
            let radius: CGFloat = container.shape.radius(at: corner, in: container.size)
            if radius > 0 { outer = (container.globalFrame, radius) }
        }
        let isLeft: Bool = corner.isLeading != box.environment.isRightToLeft
        let across: CGFloat = isLeft ? own.minX - outer.frame.minX : outer.frame.maxX - own.maxX
        let down: CGFloat = corner.isTop ? own.minY - outer.frame.minY : outer.frame.maxY - own.maxY
        return max(outer.radius - max(across, down, 0), 0)
    }
}

nonisolated extension Shape {
    fileprivate func radius(at corner: Edge.Corner, in size: CGSize) -> CGFloat {
        let greatest: CGFloat = min(size.width, size.height) / 2
        if self is Capsule || self is Circle { return greatest }
        if let rounded = self as? RoundedRectangle { return min(rounded.cornerSize.width, greatest) }
        guard let radii = (self as? UnevenRoundedRectangle)?.cornerRadii else { return 0 }
        return switch corner {
        case .topLeading: radii.topLeading
        case .topTrailing: radii.topTrailing
        case .bottomLeading: radii.bottomLeading
        case .bottomTrailing: radii.bottomTrailing
        }
    }
}

extension Shape where Self == ConcentricRectangle {
    public static func rect(corners: Edge.Corner.Style, isUniform: Bool = false) -> Self {
        Self(corners: corners, isUniform: isUniform)
    }

    public static func rect(
        topLeadingCorner: Edge.Corner.Style, topTrailingCorner: Edge.Corner.Style,
        bottomLeadingCorner: Edge.Corner.Style, bottomTrailingCorner: Edge.Corner.Style
    ) -> Self {
        Self(
            topLeadingCorner: topLeadingCorner, topTrailingCorner: topTrailingCorner,
            bottomLeadingCorner: bottomLeadingCorner, bottomTrailingCorner: bottomTrailingCorner)
    }

    public static func rect(uniformTopCorners: Edge.Corner.Style, uniformBottomCorners: Edge.Corner.Style) -> Self {
        Self(uniformTopCorners: uniformTopCorners, uniformBottomCorners: uniformBottomCorners)
    }
}

extension ViewBox {
    /// Lets the shapes that are asked for their paths know where they lie.
    final func drawingShape(_ path: () -> Path) -> Path {
        let state: ThreadState = .current
        let outer: ViewBox? = state.shapeBox
        state.shapeBox = self
        defer { state.shapeBox = outer }
        return path()
    }
}

extension EnvironmentValues {
    private enum ScreenCornerKey: EnvironmentKey {
        static var defaultValue: CGFloat { 0 }
    }

    package var screenCornerRadius: CGFloat {
        get { self[ScreenCornerKey.self] }
        set { self[ScreenCornerKey.self] = newValue }
    }
}
