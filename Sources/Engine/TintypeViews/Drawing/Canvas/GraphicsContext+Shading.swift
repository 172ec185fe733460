import TintypeGraphics

extension GraphicsContext {
    public struct GradientOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let `repeat`: GradientOptions = GradientOptions(rawValue: 1)
        public static let mirror: GradientOptions = GradientOptions(rawValue: 2)
        public static let linearColor: GradientOptions = GradientOptions(rawValue: 4)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    /// What a path is filled or stroked with.
    public struct Shading: Sendable {
        private let style: any ShapeStyle
        /// Whether a gradient's points are the context's own, and not fractions of the path's bounds.
        private var isAbsolute: Bool = false
        private var options: GradientOptions = []

        public static var foreground: Shading { style(ForegroundStyle()) }

        public static func style(_ style: some ShapeStyle) -> Shading { Shading(style: style) }

        public static func color(_ color: Color) -> Shading { style(color) }

        public static func color(
            _ colorSpace: Color.RGBColorSpace = .sRGB, red: Double, green: Double, blue: Double, opacity: Double = 1
        ) -> Shading {
            style(Color(colorSpace, red: red, green: green, blue: blue, opacity: opacity))
        }

        public static func color(_ colorSpace: Color.RGBColorSpace = .sRGB, white: Double, opacity: Double = 1)
            -> Shading
        {
            style(Color(colorSpace, white: white, opacity: opacity))
        }

        public static func linearGradient(
            _ gradient: Gradient, startPoint: CGPoint, endPoint: CGPoint, options: GradientOptions = []
        ) -> Shading {
            Shading(
                style: LinearGradient(
                    gradient: gradient, startPoint: UnitPoint(startPoint), endPoint: UnitPoint(endPoint)),
                isAbsolute: true, options: options)
        }

        public static func radialGradient(
            _ gradient: Gradient, center: CGPoint, startRadius: CGFloat, endRadius: CGFloat,
            options: GradientOptions = []
        ) -> Shading {
            Shading(
                style: RadialGradient(
                    gradient: gradient, center: UnitPoint(center), startRadius: startRadius, endRadius: endRadius),
                isAbsolute: true, options: options)
        }

        public static func conicGradient(
            _ gradient: Gradient, center: CGPoint, angle: Angle = .zero, options: GradientOptions = []
        ) -> Shading {
            Shading(
                style: AngularGradient(gradient: gradient, center: UnitPoint(center), angle: angle), isAbsolute: true,
                options: options)
        }

        func items(in bounds: CGRect, context: GraphicsContext, draw: (Paint) -> [DisplayItem]) -> [DisplayItem] {
            let fill: _Fill = style.fill(in: context.environment)
            let graph: ViewGraph = context.sheet.box.graph
            fill.diagnostics.forEach(graph.report)
            if !options.isEmpty {
                graph.report(.unsupported, "a canvas gradient's repeat, mirror and linearColor options are ignored")
            }
            return fill.items(
                in: isAbsolute ? CGRect(x: 0, y: 0, width: 1, height: 1) : bounds, draw: draw)
        }
    }

    public func resolve(_ shading: Shading) -> Shading { shading }
}

extension UnitPoint {
    fileprivate init(_ point: CGPoint) {
        self.init(x: point.x, y: point.y)
    }
}
