import TintypeGraphics

/// What is behind a full sheet shrinks to a card on black.
struct Receding: PresenterEffect {
    let scale: CGFloat
    let top: CGFloat
    let cornerRadius: CGFloat

    func applied(to items: [DisplayItem], in window: CGRect, environment: EnvironmentValues) -> [DisplayItem] {
        var raised: EnvironmentValues = environment
        raised.isElevated = true
        let ground: DisplayItem = .fill(Path(window), FillStyle(), .color(SystemColor.background.rgba(in: raised)))
        let card: DisplayItem = .group(
            .clip(Path(roundedRect: window, cornerRadius: cornerRadius), FillStyle()), [ground] + items)
        let shrinking: CGAffineTransform = CGAffineTransform(translationX: window.width * (1 - scale) / 2, y: top)
            .scaledBy(x: scale, y: scale)
        return [
            .fill(Path(window), FillStyle(), .color(.black)),
            .group(.transform(ProjectionTransform(shrinking)), [card]),
        ]
    }
}
