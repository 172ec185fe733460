import TintypeDiagnostics
import TintypeGraphics
import TintypeSymbols
import TintypeText

/// A symbol at the size, weight and colours that its environment gives it.
struct ResolvedSymbol: ResolvedImage {
    private static let colors: [String: Color] = [
        "red": .red, "orange": .orange, "yellow": .yellow, "green": .green, "cyan": .cyan, "blue": .blue,
        "white": .white,
    ]
    /// The opacity of a part that a variable value has not reached.
    private static let unlitOpacity: Double = 0.3

    let size: CGSize
    let baseline: CGFloat?
    let minimumSize: CGSize?
    let styles: [any ShapeStyle]
    private(set) var diagnostics: [Diagnostic] = []
    /// In the coordinates of a box of `size`.
    private let parts: [Symbol.Part]
    private let isMirrored: Bool

    init(_ image: Image, name: String, variableValue: Double?, in environment: EnvironmentValues) throws(TintypeError) {
        let catalog: SymbolCatalog = try SymbolCatalog.installed.get()
        // A digit or a letter exists only with a variant that encloses it.
        let names: [String] = environment.symbolVariants.names(for: name) + [name]
        guard let symbol = names.lazy.compactMap(catalog.symbol).first else {
            throw TintypeError("there is no symbol \"\(name)\" among Tintype's stand-ins for SF Symbols")
        }
        let font: (size: CGFloat, weight: Int) = environment.symbolFont
        let metrics: Symbol.Metrics = symbol.metrics(
            fontSize: font.size, weight: font.weight, scale: environment.imageScale.factor)
        var ink = CGRect(origin: .zero, size: metrics.ink.size)
        if image.resizing == nil {
            let scale: CGFloat = environment.displayScale
            func snapped(_ length: CGFloat) -> CGFloat { (length * scale).rounded() / scale }
            size = CGSize(width: snapped(metrics.size.width), height: snapped(metrics.size.height))
            ink.origin = CGPoint(
                x: metrics.ink.minX + (size.width - metrics.size.width) / 2,
                y: metrics.ink.minY + (size.height - metrics.size.height) / 2)
            (baseline, minimumSize) = (snapped(metrics.baseline + ink.minY - metrics.ink.minY), nil)
        } else {
            (size, baseline, minimumSize) = (ink.size, nil, .zero)
        }
        let mode: SymbolRenderingMode.Kind = Self.mode(of: image, in: environment)
        let litSteps: Double = (variableValue ?? 1) * Double(symbol.stepCount)
        parts = symbol.parts(metrics, in: ink) { appearance, isKnockout in
            var look = Symbol.Appearance()
            if mode == .hierarchical || mode == .palette { look.level = appearance.level }
            if mode == .multicolor { look.color = appearance.color }
            if let step = appearance.step, Double(step) >= litSteps { look.step = 0 }
            let isHole: Bool = isKnockout && (mode == .monochrome || mode == .multicolor && look.color == nil)
            return isHole ? nil : look
        }
        let isBlack: Bool = image.isFinished(in: environment) && image.templateMode != .template
        styles = parts.map { isBlack ? Color.black : Self.style(for: $0.appearance, mode: mode, in: environment) }
        isMirrored = symbol.followsLayoutDirection && environment.isRightToLeft
        if let variableValue, variableValue < 1, symbol.stepCount == 0 {
            diagnostics = [
                Diagnostic(.unsupported, "the stand-in for \"\(name)\" has no variable layers, so it is drawn whole")
            ]
        }
    }

    private static func mode(of image: Image, in environment: EnvironmentValues) -> SymbolRenderingMode.Kind {
        if let chosen = image.symbolMode ?? environment.symbolRenderingMode { return chosen.kind }
        if image.templateMode == .original { return .multicolor }
        return environment.foregroundStyleCount > 1 ? .palette : .monochrome
    }

    private static func style(
        for look: Symbol.Appearance, mode: SymbolRenderingMode.Kind, in environment: EnvironmentValues
    ) -> any ShapeStyle {
        let opacity: Double = look.step == nil ? 1 : unlitOpacity
        if let color = look.color.flatMap({ colors[$0] }) { return color.opacity(opacity) }
        guard mode == .palette, environment.foregroundStyleCount > 1 else {
            return ForegroundStyle().opacity(opacity * (mode == .hierarchical ? [1, 0.5, 0.25][look.level] : 1))
        }
        let levels: [HierarchicalShapeStyle] = [.primary, .secondary, .tertiary]
        return levels[look.level].opacity(opacity)
    }

    func items(in rect: CGRect, fill: Filler) -> [DisplayItem] {
        guard size.width > 0, size.height > 0 else { return [] }
        let placement: CGAffineTransform = CGAffineTransform(translationX: rect.minX, y: rect.minY)
            .scaledBy(x: rect.width / size.width, y: rect.height / size.height)
        return parts.indices.flatMap { index in
            let shape: [DisplayItem] = [.group(.transform(ProjectionTransform(placement)), parts[index].silhouette)]
            return fill(index) {
                (isMirrored ? shape.mirrored(in: rect) : shape).asMask(for: $0, in: rect, overhang: rect.height / 2)
            }
        }
    }
}

extension Image.Scale {
    var factor: CGFloat {
        switch self {
        case .small: 0.79
        case .medium: 1
        case .large: 1.29
        }
    }
}

extension EnvironmentValues {
    /// What a symbol takes from the font. A size that makes no sense gives the body's.
    var symbolFont: (size: CGFloat, weight: Int) {
        if let size = fixedSymbolSize { return (size, Font.Weight.medium.value) }
        let request: FontRequest = fontRequest
        return (request.size.isFinite && request.size > 0 ? request.size : 17, request.weight ?? 400)
    }
}
