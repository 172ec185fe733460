import TintypeGraphics

/// Draws onto a canvas. A copy has its own transform, clip and filters, and draws onto the same canvas.
/// Support: partial. Some blend modes, and some options of gradients, filters and images, are left out.
public struct GraphicsContext {
    public struct ClipOptions: OptionSet, Sendable {
        public let rawValue: UInt32

        public static let inverse: ClipOptions = ClipOptions(rawValue: 1)

        public init(rawValue: UInt32) {
            self.rawValue = rawValue
        }
    }

    public var opacity: Double = 1
    public var blendMode: BlendMode = .normal
    public var transform: CGAffineTransform = .identity

    let sheet: CanvasSheet
    /// In the canvas's coordinates.
    private var clipBounds: CGRect
    /// Clips and filters in the order added, each with the transform that was current. The last acts first.
    private var effects: [(effect: Effect, transform: CGAffineTransform)] = []
    private var hasUngroupedShadow: Bool = false

    init(sheet: CanvasSheet, clipBounds: CGRect) {
        self.sheet = sheet
        self.clipBounds = clipBounds
    }

    public var environment: EnvironmentValues { sheet.box.environment }
    public var clipBoundingRect: CGRect { clipBounds.applying(transform.inverted()) }

    public mutating func translateBy(x: CGFloat, y: CGFloat) { transform = transform.translatedBy(x: x, y: y) }
    public mutating func scaleBy(x: CGFloat, y: CGFloat) { transform = transform.scaledBy(x: x, y: y) }
    public mutating func rotate(by angle: Angle) { transform = transform.rotated(by: angle.radians) }
    public mutating func concatenate(_ matrix: CGAffineTransform) { transform = matrix.concatenating(transform) }

    public mutating func clip(to path: Path, style: FillStyle = FillStyle(), options: ClipOptions = []) {
        let outline: Path = path.applying(transform)
        guard !options.contains(.inverse) else {
            return effects.append((.mask([.fill(outline, style, .color(.black))], inverted: true), .identity))
        }
        effects.append((.clip(outline, style), .identity))
        clipBounds = clipBounds.intersection(outline.boundingRect)
    }

    public mutating func clipToLayer(
        opacity: Double = 1, options: ClipOptions = [], content: (inout GraphicsContext) throws -> Void
    ) rethrows {
        let mask: DisplayItem = .group(.opacity(opacity), try layer(content))
        effects.append((.mask([mask], inverted: options.contains(.inverse)), transform))
    }

    public mutating func addFilter(_ filter: Filter, options: FilterOptions = []) {
        if let diagnostic = filter.diagnostic { sheet.box.graph.report(diagnostic) }
        if options.contains(.linearColor) {
            sheet.box.graph.report(.unsupported, "a canvas filter's linearColor option is ignored")
        }
        if let effect = filter.effect(environment) { effects.append((effect, transform)) }
        hasUngroupedShadow = hasUngroupedShadow || filter.isUngrouped
    }

    public func drawLayer(content: (inout GraphicsContext) throws -> Void) rethrows {
        emit([.group(.isolate, try layer(content))])
    }

    public func fill(_ path: Path, with shading: Shading, style: FillStyle = FillStyle()) {
        emit(ink(for: shading).items(in: path.boundingRect, context: self) { [.fill(path, style, $0)] })
    }

    public func stroke(_ path: Path, with shading: Shading, style: StrokeStyle) {
        emit(ink(for: shading).items(in: path.boundingRect, context: self) { [.stroke(path, style, $0)] })
    }

    public func stroke(_ path: Path, with shading: Shading, lineWidth: CGFloat = 1) {
        stroke(path, with: shading, style: StrokeStyle(lineWidth: lineWidth))
    }

    /// Clearing erases all that a path covers, whatever it is painted with.
    private func ink(for shading: Shading) -> Shading { blendMode == .clear ? .color(.black) : shading }

    /// What a closure draws on a sheet of its own, in the current coordinates.
    private func layer(_ content: (inout GraphicsContext) throws -> Void) rethrows -> [DisplayItem] {
        var inner = GraphicsContext(
            sheet: CanvasSheet(box: sheet.box, symbols: sheet.symbols), clipBounds: clipBoundingRect)
        try content(&inner)
        return inner.sheet.items
    }

    /// Adds one drawing operation, given in the current coordinates.
    func emit(_ drawn: [DisplayItem]) {
        // Scaling to nothing is an ordinary way to hide something.
        guard transform.determinant != 0, opacity > 0 else { return }
        var items: [DisplayItem] = drawn.transformed(by: transform)
        for (effect, space) in effects.reversed() {
            items = [.group(effect, items.transformed(by: space.inverted()))].transformed(by: space)
        }
        if hasUngroupedShadow, opacity < 1 || blendMode != .normal {
            sheet.box.graph.report(
                .unsupported, "a canvas shadow is blended with its object, in spite of disablesGroup")
        }
        if opacity < 1 { items = [.group(.opacity(opacity), items)] }
        if let name = blendMode.unsupportedName {
            sheet.box.graph.report(.unsupported, "the canvas blend mode \(name) is drawn as normal")
        }
        sheet.items += blendMode.mode == .normal ? items : [.group(.blend(blendMode.mode), items)]
    }
}

extension [DisplayItem] {
    func transformed(by transform: CGAffineTransform) -> [DisplayItem] {
        transform.isIdentity ? self : [.group(.transform(ProjectionTransform(transform)), self)]
    }
}
