import TintypeDiagnostics
import TintypeGraphics

/// A map of red, green, blue and alpha. Each output has a weight for each input, and a constant.
public struct ColorMatrix: Equatable, Sendable {
    public var r1: Float = 1
    public var r2: Float = 0
    public var r3: Float = 0
    public var r4: Float = 0
    public var r5: Float = 0
    public var g1: Float = 0
    public var g2: Float = 1
    public var g3: Float = 0
    public var g4: Float = 0
    public var g5: Float = 0
    public var b1: Float = 0
    public var b2: Float = 0
    public var b3: Float = 1
    public var b4: Float = 0
    public var b5: Float = 0
    public var a1: Float = 0
    public var a2: Float = 0
    public var a3: Float = 0
    public var a4: Float = 1
    public var a5: Float = 0

    public init() {}

    var filter: ColorFilter {
        var filter = ColorFilter()
        filter.red = SIMD4(SIMD4(r1, r2, r3, r4))
        filter.green = SIMD4(SIMD4(g1, g2, g3, g4))
        filter.blue = SIMD4(SIMD4(b1, b2, b3, b4))
        filter.alpha = SIMD4(SIMD4(a1, a2, a3, a4))
        filter.bias = SIMD4(SIMD4(r5, g5, b5, a5))
        return filter
    }
}

extension GraphicsContext {
    public struct FilterOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let linearColor: FilterOptions = FilterOptions(rawValue: 1)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    public struct BlurOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let opaque: BlurOptions = BlurOptions(rawValue: 1)
        public static let dithersResult: BlurOptions = BlurOptions(rawValue: 2)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    public struct ShadowOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let shadowOnly: ShadowOptions = ShadowOptions(rawValue: 1)
        public static let disablesGroup: ShadowOptions = ShadowOptions(rawValue: 2)
        public static let shadowAbove: ShadowOptions = ShadowOptions(rawValue: 4)
        public static let invertsAlpha: ShadowOptions = ShadowOptions(rawValue: 8)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    /// An effect on each drawing operation that follows.
    public struct Filter: Sendable {
        let effect: @Sendable (EnvironmentValues) -> Effect?
        var diagnostic: Diagnostic?
        /// Whether a shadow and what casts it are blended one after the other, and not as a group.
        var isUngrouped: Bool = false

        private init(_ effect: @escaping @Sendable (EnvironmentValues) -> Effect?) {
            self.effect = effect
        }

        private init(_ pixelEffect: PixelEffect) {
            effect = { ResolvedEffect(pixelEffect, in: $0).effect }
        }

        public static func blur(radius: CGFloat, options: BlurOptions = []) -> Filter {
            Filter(PixelEffect(kind: .blur(opaque: options.contains(.opaque)), amount: radius))
        }

        public static func hueRotation(_ angle: Angle) -> Filter {
            Filter(PixelEffect(kind: .hueRotation, amount: angle.radians))
        }
        public static func saturation(_ amount: Double) -> Filter {
            Filter(PixelEffect(kind: .saturation, amount: amount))
        }
        public static func brightness(_ amount: Double) -> Filter {
            Filter(PixelEffect(kind: .brightness, amount: amount))
        }
        public static func contrast(_ amount: Double) -> Filter { Filter(PixelEffect(kind: .contrast, amount: amount)) }
        public static func grayscale(_ amount: Double) -> Filter {
            Filter(PixelEffect(kind: .grayscale, amount: amount))
        }
        public static func colorMultiply(_ color: Color) -> Filter {
            Filter(PixelEffect(kind: .multiply, color: color))
        }
        public static var luminanceToAlpha: Filter { Filter(PixelEffect(kind: .luminanceToAlpha)) }
        public static func colorMatrix(_ matrix: ColorMatrix) -> Filter { Filter { _ in .colorFilter(matrix.filter) } }
        public static func projectionTransform(_ matrix: ProjectionTransform) -> Filter {
            Filter { _ in .transform(matrix) }
        }

        /// Moving towards the inverse is a contrast that passes through flat grey.
        public static func colorInvert(_ amount: Double = 1) -> Filter {
            Filter { _ in .colorFilter(.contrast(1 - 2 * amount)) }
        }

        public static func shadow(
            color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0,
            blendMode: BlendMode = .normal, options: ShadowOptions = []
        ) -> Filter {
            let inner: ShadowOptions = [.shadowAbove, .invertsAlpha]
            let withContent: Shadow.Kind = options.contains(inner) ? .inner : .drop
            let kind: Shadow.Kind = options.contains(.shadowOnly) ? .alone : withContent
            var filter = Filter {
                .shadow(
                    Shadow(kind: kind, color: color.rgba(in: $0), radius: radius, offset: CGSize(width: x, height: y)))
            }
            filter.isUngrouped = kind == .drop && options.contains(.disablesGroup)
            if kind == .inner ? blendMode != .sourceAtop : blendMode != .normal || !options.isDisjoint(with: inner) {
                filter.diagnostic = Diagnostic(
                    .unsupported, "a canvas shadow is drawn as a plain drop or inner shadow, whatever its blend mode")
            }
            return filter
        }

        public static func alphaThreshold(min: Double, max: Double = 1, color: Color = .black) -> Filter {
            var filter = Filter { environment in
                let tint: RGBA = color.rgba(in: environment)
                // A ramp that climbs from nothing to full within one level of alpha.
                var step = ColorFilter()
                (step.red, step.green, step.blue, step.alpha) = (.zero, .zero, .zero, [0, 0, 0, 255])
                step.bias = [tint.red, tint.green, tint.blue, Swift.min(0, 1 - 255 * min)]
                return .colorFilter(step)
            }
            if max < 1 || color.rgba(in: EnvironmentValues()).alpha < 1 {
                filter.diagnostic = Diagnostic(
                    .unsupported, "alphaThreshold ignores its upper limit and its colour's opacity")
            }
            return filter
        }
    }
}
