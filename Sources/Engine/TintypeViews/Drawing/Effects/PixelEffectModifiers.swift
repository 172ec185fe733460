import TintypeDiagnostics
import TintypeGraphics

public enum ColorRenderingMode: Hashable, Sendable {
    case nonLinear, linear, extendedLinear
}

nonisolated extension View {
    public func opacity(_ opacity: Double) -> some View { modifyingBoxes(PixelEffect(kind: .opacity, amount: opacity)) }

    public func blur(radius: CGFloat, opaque: Bool = false) -> some View {
        modifyingBoxes(PixelEffect(kind: .blur(opaque: opaque), amount: radius))
    }

    public func shadow(color: Color = Color(white: 0, opacity: 0.33), radius: CGFloat, x: CGFloat = 0, y: CGFloat = 0)
        -> some View
    {
        modifyingBoxes(PixelEffect(kind: .shadow, amount: radius, offset: CGSize(width: x, height: y), color: color))
    }

    public func hueRotation(_ angle: Angle) -> some View {
        modifyingBoxes(PixelEffect(kind: .hueRotation, amount: angle.radians))
    }

    public func saturation(_ amount: Double) -> some View {
        modifyingBoxes(PixelEffect(kind: .saturation, amount: amount))
    }

    public func brightness(_ amount: Double) -> some View {
        modifyingBoxes(PixelEffect(kind: .brightness, amount: amount))
    }

    public func contrast(_ amount: Double) -> some View { modifyingBoxes(PixelEffect(kind: .contrast, amount: amount)) }

    public func grayscale(_ amount: Double) -> some View {
        modifyingBoxes(PixelEffect(kind: .grayscale, amount: amount))
    }

    public func colorInvert() -> some View { modifyingBoxes(PixelEffect(kind: .invert)) }

    public func colorMultiply(_ color: Color) -> some View {
        modifyingBoxes(PixelEffect(kind: .multiply, color: color))
    }

    public func luminanceToAlpha() -> some View { modifyingBoxes(PixelEffect(kind: .luminanceToAlpha)) }

    public func blendMode(_ blendMode: BlendMode) -> some View { modifyingBoxes(PixelEffect(kind: .blend(blendMode))) }

    public func compositingGroup() -> some View { modifyingBoxes(PixelEffect(kind: .compositingGroup)) }

    /// Fades the view as a whole. At full opacity it makes no group, so its content still blends with what is behind.
    package func groupOpacity(_ opacity: Double) -> some View {
        modifyingBoxes(PixelEffect(kind: opacity < 1 ? .compositingGroup : .opacity, amount: 1)).opacity(opacity)
    }

    /// Support: partial. It blends in the non-linear colour mode only.
    public func drawingGroup(opaque: Bool = false, colorMode: ColorRenderingMode = .nonLinear) -> some View {
        modifyingBoxes(PixelEffect(kind: .drawingGroup, color: opaque ? .black : nil))
            .reporting(
                colorMode == .nonLinear
                    ? nil : Diagnostic(.unsupported, "drawingGroup blends in the non-linear colour mode only"))
    }
}
