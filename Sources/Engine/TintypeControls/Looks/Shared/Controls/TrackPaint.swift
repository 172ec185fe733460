import TintypeGraphics

// A plain gradient runs from top to bottom elsewhere, but as a tint it runs along the track.
extension AnyShapeStyle {
    func alongBar(in environment: EnvironmentValues) -> AnyShapeStyle {
        guard let gradient = base as? Gradient else { return self }
        let start: CGFloat = environment.isRightToLeft ? 1 : 0
        return AnyShapeStyle(
            LinearGradient(
                gradient: gradient, startPoint: UnitPoint(x: start, y: 0.5), endPoint: UnitPoint(x: 1 - start, y: 0.5)))
    }

    /// Both arguments are shares of a turn, clockwise from three o'clock.
    func aroundRing(from start: Double, sweep: Double) -> AnyShapeStyle {
        guard let gradient = base as? Gradient else { return self }
        return AnyShapeStyle(
            AngularGradient(
                gradient: gradient, center: .center, startAngle: .degrees(360 * start),
                endAngle: .degrees(360 * (start + sweep))))
    }
}

extension View {
    /// Uses the view as a stencil, so that one style spans all of its parts.
    func painted(_ style: AnyShapeStyle) -> some View { Rectangle().fill(style).mask { compositingGroup() } }
}
