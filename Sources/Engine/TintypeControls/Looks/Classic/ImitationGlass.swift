import TintypeDiagnostics

/// What stands in for glass on iOS 18, which has none.
struct ImitationGlass<Outline: Shape>: View {
    let glass: Glass
    let shape: Outline

    var body: some View {
        let message: String = "Liquid Glass is approximated on iOS 18: it doesn't refract, and shapes don't merge"
        shape.fill(glass.kind == .clear ? AnyShapeStyle(.white.opacity(0.1)) : AnyShapeStyle(.ultraThinMaterial))
            .overlay { shape.fill((glass.tintColor ?? .clear).opacity(0.85)) }
            .overlay { shape.stroke(.white.opacity(0.5), lineWidth: 1) }
            .reporting(Diagnostic(.placeholder, message))
    }
}
