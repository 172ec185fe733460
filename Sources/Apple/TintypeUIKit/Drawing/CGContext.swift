import TintypeGraphics

public enum CGInterpolationQuality: Sendable {
    case `default`, none, low, medium, high
}

/// Records drawing, and makes an image of it. The pixels are never in the user's memory.
public final class CGContext {
    private struct State {
        var transform: CGAffineTransform
        var fillColor: RGBA = RGBA(hex: 0x000000)
        var strokeColor: RGBA = RGBA(hex: 0x000000)
        var stroke: StrokeStyle = StrokeStyle()
        var alpha: Double = 1
        var shadow: Shadow?
        var clips: [Effect] = []
    }

    public let width: Int
    public let height: Int
    public var interpolationQuality: CGInterpolationQuality = .default
    private let isOpaque: Bool
    /// What a shadow is measured in, whatever the transform has become.
    private let baseScale: CGSize
    private var state: State
    private var saved: [State] = []
    /// In pixels, as each piece takes the transform of the moment that it is added.
    private var path: Path = Path()
    private var items: [DisplayItem] = []

    init(width: Int, height: Int, isOpaque: Bool, transform: CGAffineTransform) {
        (self.width, self.height, self.isOpaque) = (width, height, isOpaque)
        (state, baseScale) = (State(transform: transform), CGSize(width: transform.a, height: transform.d))
    }

    /// The origin is at the bottom left.
    /// Support: drawn. It keeps its own 8-bit sRGB pixels, whatever the `data`, `bitsPerComponent`, `bytesPerRow` and
    /// `space`.
    public convenience init?(
        data: Never?, width: Int, height: Int, bitsPerComponent: Int, bytesPerRow: Int, space: CGColorSpace,
        bitmapInfo: UInt32
    ) {
        guard width > 0, height > 0 else { return nil }
        let alpha: CGImageAlphaInfo? = CGImageAlphaInfo(rawValue: bitmapInfo & 0x1F)
        self.init(
            width: width, height: height, isOpaque: alpha == .noneSkipLast || alpha == .noneSkipFirst,
            transform: CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: CGFloat(height)))
    }

    public func makeImage() -> CGImage? {
        let list = DisplayList(
            size: CGSize(width: width, height: height), scale: 1, background: isOpaque ? RGBA(hex: 0x000000) : .clear,
            items: items)
        return SceneContext.currentOrDefault.rasterize { list }.map(CGImage.init)
    }

    public func saveGState() { saved.append(state) }
    public func restoreGState() { state = saved.popLast() ?? state }
    public func concatenate(_ transform: CGAffineTransform) {
        state.transform = transform.concatenating(state.transform)
    }
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }
    public func setFillColor(_ color: CGColor) { state.fillColor = color.rgba }
    public func setStrokeColor(_ color: CGColor) { state.strokeColor = color.rgba }
    public func setLineWidth(_ width: CGFloat) { state.stroke.lineWidth = width }
    public func setLineCap(_ cap: CGLineCap) { state.stroke.lineCap = cap }
    public func setLineJoin(_ join: CGLineJoin) { state.stroke.lineJoin = join }
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }

    public func setMiterLimit(_ limit: CGFloat) { state.stroke.miterLimit = limit }
    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        (state.stroke.dashPhase, state.stroke.dash) = (phase, lengths)
    }

    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1 / 3)) {
        state.shadow = color.map {
            Shadow(
                color: $0.rgba, radius: blur / 2 * baseScale.width,
                offset: CGSize(width: offset.width * baseScale.width, height: offset.height * baseScale.height))
        }
    }

    public func beginPath() { path = Path() }
    public func closePath() { path.closeSubpath() }
    public func move(to point: CGPoint) { path.move(to: point.applying(state.transform)) }
    public func addLine(to point: CGPoint) { path.addLine(to: point.applying(state.transform)) }
    public func addPath(_ other: CGPath) { path.addPath(Path(other), transform: state.transform) }
    public func addRect(_ rect: CGRect) { addPath(Path(rect).cgPath) }
    public func addEllipse(in rect: CGRect) { addPath(Path(ellipseIn: rect).cgPath) }

    public func addQuadCurve(to end: CGPoint, control: CGPoint) {
        path.addQuadCurve(to: end.applying(state.transform), control: control.applying(state.transform))
    }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        path.addCurve(
            to: end.applying(state.transform), control1: control1.applying(state.transform),
            control2: control2.applying(state.transform))
    }

    public func addArc(center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool) {
        path.addArc(
            center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
            clockwise: clockwise, transform: state.transform)
    }

    public func drawPath(using mode: CGPathDrawingMode) {
        let shape: Path = takePath()
        if mode != .stroke { fill(shape, eoFill: mode == .eoFill || mode == .eoFillStroke) }
        if mode != .fill, mode != .eoFill { stroke(shape) }
    }

    public func clear(_ rect: CGRect) {
        items = [
            .group(
                .mask([.fill(Path(rect).applying(state.transform), FillStyle(), .color(.black))], inverted: true), items
            )
        ]
    }

    public func fillPath(using rule: CGPathFillRule = .winding) { fill(takePath(), eoFill: rule == .evenOdd) }
    public func strokePath() { stroke(takePath()) }
    public func clip(using rule: CGPathFillRule) { clip(to: takePath(), eoFill: rule == .evenOdd) }
    public func clip() { clip(using: .winding) }
    public func clip(to rect: CGRect) { clip(to: Path(rect)) }
    public func fill(_ rect: CGRect) { fill(Path(rect), eoFill: false) }
    public func fillEllipse(in rect: CGRect) { fill(Path(ellipseIn: rect), eoFill: false) }
    public func stroke(_ rect: CGRect) { stroke(Path(rect)) }
    public func strokeEllipse(in rect: CGRect) { stroke(Path(ellipseIn: rect)) }

    /// The image's top is at the rectangle's largest y, so it is upside down in a context of UIKit's.
    public func draw(_ image: CGImage, in rect: CGRect) {
        saveGState()
        concatenate(CGAffineTransform(a: 1, b: 0, c: 0, d: -1, tx: 0, ty: rect.minY + rect.maxY))
        draw(image.bitmap, in: rect)
        restoreGState()
    }

    func draw(_ bitmap: Bitmap, in rect: CGRect) {
        let pattern = ImagePattern(
            bitmap: bitmap, frame: rect, sampling: interpolationQuality == .none ? .nearest : .smooth)
        add(.fill(Path(rect), FillStyle(), .image(pattern)))
    }

    func fill(_ path: Path, eoFill: Bool) { add(.fill(path, FillStyle(eoFill: eoFill), .color(state.fillColor))) }
    func clip(to path: Path, eoFill: Bool = false) {
        state.clips.append(.clip(path.applying(state.transform), FillStyle(eoFill: eoFill)))
    }

    func fillAll(with paint: Paint) {
        add(
            .fill(
                Path(CGRect(x: 0, y: 0, width: width, height: height)).applying(state.transform.inverted()),
                FillStyle(), paint))
    }

    func draw(_ drawn: [DisplayItem], at point: CGPoint) {
        add(.group(.transform(ProjectionTransform(CGAffineTransform(translationX: point.x, y: point.y))), drawn))
    }

    var isEmpty: Bool { items.isEmpty }

    func stroke(_ path: Path, style: StrokeStyle? = nil) {
        add(.stroke(path, style ?? state.stroke, .color(state.strokeColor)))
    }

    private func takePath() -> Path {
        defer { beginPath() }
        return path.applying(state.transform.inverted())
    }

    private func add(_ item: DisplayItem) {
        let effects: [Effect] =
            [.transform(ProjectionTransform(state.transform)), .opacity(state.alpha)]
            + (state.shadow.map { [.shadow($0)] } ?? []) + state.clips
        items.append(effects.reduce(item) { .group($1, [$0]) })
    }
}
