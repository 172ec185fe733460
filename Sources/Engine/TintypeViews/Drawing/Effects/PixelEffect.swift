import TintypeGraphics

/// A modifier that changes pixels and never layout.
struct PixelEffect: BoxModifier, Sendable {
    enum Kind: Equatable {
        case opacity, hueRotation, saturation, brightness, contrast, grayscale, invert, multiply, luminanceToAlpha
        case blur(opaque: Bool)
        case shadow
        case blend(BlendMode)
        case compositingGroup, drawingGroup
    }

    let kind: Kind
    /// The one number that most kinds take: a radius, an angle in radians, an amount.
    var amount: Double = 0
    var offset: CGSize = .zero
    var color: Color?

    static var boxType: ModifierBox<Self>.Type { PixelEffectBox.self }
}

/// An effect with its colour looked up.
struct ResolvedEffect: Animatable {
    private let kind: PixelEffect.Kind
    private var amount: Double
    private var offset: CGSize
    private var color: RGBA

    init(_ effect: PixelEffect, in environment: EnvironmentValues) {
        (kind, amount, offset) = (effect.kind, effect.amount, effect.offset)
        color = effect.color?.rgba(in: environment) ?? .clear
    }

    var animatableData: AnimatableNumbers {
        get {
            let tint: SIMD4<Double> = color.perceptual * animatableUnitScale
            return AnimatableNumbers(values: [
                amount * amountScale, offset.width, offset.height, tint.x, tint.y, tint.z, tint.w,
            ])
        }
        set {
            (amount, offset) = (newValue[0] / amountScale, CGSize(width: newValue[1], height: newValue[2]))
            color = RGBA(perceptual: SIMD4(newValue[3], newValue[4], newValue[5], newValue[6]) / animatableUnitScale)
        }
    }

    private var amountScale: Double { kind == .hueRotation ? animatableUnitScale : 1 }

    /// Nil when the effect changes nothing.
    var effect: Effect? {
        switch kind {
        case .opacity: amount >= 1 ? nil : .opacity(amount)
        case .hueRotation: amount == 0 ? nil : .colorFilter(.hueRotation(.radians(amount)))
        case .saturation: amount == 1 ? nil : .colorFilter(.saturation(amount))
        case .brightness: amount == 0 ? nil : .colorFilter(.brightness(amount))
        case .contrast: amount == 1 ? nil : .colorFilter(.contrast(amount))
        case .grayscale: amount == 0 ? nil : .colorFilter(.grayscale(amount))
        case .invert: .colorFilter(.invert)
        case .multiply: .colorFilter(.multiply(color))
        case .luminanceToAlpha: .colorFilter(.luminanceToAlpha)
        case .blur(let isOpaque): amount <= 0 ? nil : .blur(radius: amount, opaque: isOpaque)
        case .shadow: color.alpha <= 0 ? nil : .shadow(Shadow(color: color, radius: amount, offset: offset))
        case .blend(let mode): mode == .normal ? nil : .blend(mode)
        case .compositingGroup, .drawingGroup: .isolate
        }
    }
}

private final class PixelEffectBox: ModifierBox<PixelEffect> {
    private var animator: Animator<ResolvedEffect> = Animator()

    override func modifierDidChange() {
        if let diagnostic = modifier.color?.diagnostic(in: environment) { graph.report(diagnostic) }
        animator.set(ResolvedEffect(modifier, in: environment), at: self)
    }

    override var acceptsTaps: Bool { modifier.kind != .opacity || modifier.amount > 0 }

    override func draw(into items: inout [DisplayItem]) {
        switch animator.value(at: graph.time)?.effect {
        case nil: child.draw(into: &items)
        case .opacity(let opacity) where opacity <= 0: break
        case .isolate:
            let area = Path(frame.snapped(toScale: environment.displayScale))
            let ground: [DisplayItem] =
                modifier.color.map { [.fill(area, FillStyle(), .color($0.rgba(in: environment)))] } ?? []
            items.append(.group(.isolate, ground + child.drawnItems))
            if modifier.kind == .drawingGroup, let ink = items.last?.inkBounds, !ink.isNull,
                !frame.insetBy(dx: -2, dy: -2).contains(ink)
            {
                graph.report(
                    .unsupported,
                    "content spills out of a drawingGroup; it is drawn whole, but iOS may cut it at the frame")
            }
        // A shadow that meets another acts once on all that is beneath it.
        case .shadow(let shadow): items += child.drawnItems.applyingLeafByLeaf(.shadow(shadow)).asUnit
        case let effect?: items += child.drawnItems.applyingLeafByLeaf(effect)
        }
    }
}
