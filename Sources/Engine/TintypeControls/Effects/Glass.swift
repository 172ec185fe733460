import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// The Liquid Glass of iOS 26, which is drawn as a thin material with a bright rim.
/// Support: reported. Glass is a thin material with a rim, and its shapes never merge.
public struct Glass: Equatable, Sendable {
    fileprivate enum Kind {
        case regular, clear, identity
    }

    public static let regular: Glass = Glass(kind: .regular)
    public static let clear: Glass = Glass(kind: .clear)
    public static let identity: Glass = Glass(kind: .identity)

    fileprivate let kind: Kind
    fileprivate var tintColor: Color?

    public func tint(_ color: Color?) -> Glass { Glass(kind: kind, tintColor: color) }
    /// Support: accepted.
    public func interactive(_ isEnabled: Bool = true) -> Glass { self }
}

/// Support: accepted.
public struct GlassEffectTransition: Sendable {
    public static let identity: GlassEffectTransition = GlassEffectTransition()
    public static let matchedGeometry: GlassEffectTransition = GlassEffectTransition()
    public static let materialize: GlassEffectTransition = GlassEffectTransition()
}

/// Shows its content. The shapes of glass in it stay apart.
/// Support: reported. Glass is a thin material with a rim, and its shapes never merge.
public struct GlassEffectContainer<Content: View>: View {
    private let content: Content

    public init(spacing: CGFloat? = nil, @ViewBuilder content: () -> Content) {
        self.content = content()
    }

    public var body: some View { content }
}

extension View {
    /// Support: reported. Glass is a thin material with a rim, and its shapes never merge.
    public func glassEffect(_ glass: Glass = .regular, in shape: some Shape = Capsule()) -> some View {
        background {
            if glass.kind != .identity {
                shape.fill(
                    glass.kind == .clear ? AnyShapeStyle(.white.opacity(0.1)) : AnyShapeStyle(.ultraThinMaterial)
                )
                .overlay { shape.fill((glass.tintColor ?? .clear).opacity(0.85)) }
                .overlay { shape.stroke(.white.opacity(0.5), lineWidth: 1) }
                .reporting(
                    Diagnostic(.placeholder, "Liquid Glass is approximated: it doesn't refract, and shapes don't merge")
                )
            }
        }
    }

    /// Support: accepted.
    public func glassEffectID(_ id: (some Hashable & Sendable)?, in namespace: Namespace.ID) -> some View { self }
    /// Support: reported. Glass is a thin material with a rim, and its shapes never merge.
    public func glassEffectUnion(id: (some Hashable & Sendable)?, namespace: Namespace.ID) -> some View { self }
    /// Support: accepted.
    public func glassEffectTransition(_ transition: GlassEffectTransition) -> some View { self }
}

/// Support: reported. Glass is a thin material with a rim, and its shapes never merge.
public struct GlassButtonStyle: PrimitiveButtonStyle {
    private let glass: Glass

    public init(_ glass: Glass = .regular) {
        self.glass = glass
    }

    public func makeBody(configuration: Configuration) -> some View {
        Button(configuration).buttonStyle(.plain).padding(.horizontal, 12).padding(.vertical, 7).glassEffect(glass)
    }
}

/// Support: reported. Glass is a thin material with a rim, and its shapes never merge.
public struct GlassProminentButtonStyle: PrimitiveButtonStyle {
    public init() {}

    public func makeBody(configuration: Configuration) -> some View {
        Button(configuration).buttonStyle(.borderedProminent).buttonBorderShape(.capsule).glassEffect()
    }
}

extension PrimitiveButtonStyle where Self == GlassButtonStyle {
    public static var glass: GlassButtonStyle { GlassButtonStyle() }

    public static func glass(_ glass: Glass) -> GlassButtonStyle { GlassButtonStyle(glass) }
}

extension PrimitiveButtonStyle where Self == GlassProminentButtonStyle {
    public static var glassProminent: GlassProminentButtonStyle { GlassProminentButtonStyle() }
}
