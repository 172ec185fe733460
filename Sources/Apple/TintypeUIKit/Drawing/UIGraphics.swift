// swift-format-ignore-file: AlwaysUseLowerCamelCase

import TintypeGraphics

/// A context whose origin is at the top left, and whose lengths are points.
public final class UIGraphicsImageRendererContext {
    private static let stackKey: String = "Tintype.UIGraphicsContexts"

    /// The open contexts of this thread. UIKit draws into the last.
    fileprivate static var stack: [UIGraphicsImageRendererContext] {
        get { Thread.current.threadDictionary[stackKey] as? [UIGraphicsImageRendererContext] ?? [] }
        set { Thread.current.threadDictionary[stackKey] = newValue }
    }

    public let cgContext: CGContext
    private let scale: CGFloat

    fileprivate init(size: CGSize, isOpaque: Bool, scale requested: CGFloat) {
        let scale: CGFloat = requested > 0 ? requested : UIScreen.main.scale
        func pixels(_ length: CGFloat) -> Int { Int(exactly: (length * scale).rounded(.up)) ?? 0 }
        self.scale = scale
        cgContext = CGContext(
            width: pixels(size.width), height: pixels(size.height), isOpaque: isOpaque,
            transform: CGAffineTransform(scaleX: scale, y: scale))
    }

    public var currentImage: UIImage { cgContext.makeImage().map { UIImage(cgImage: $0, scale: scale) } ?? UIImage() }

    public func fill(_ rect: CGRect) { cgContext.fill(rect) }
    public func stroke(_ rect: CGRect) { cgContext.stroke(rect.insetBy(dx: 0.5, dy: 0.5)) }
}

public final class UIGraphicsImageRendererFormat {
    public var scale: CGFloat = UIScreen.main.scale
    public var opaque: Bool = false

    public init() {}

    public static func `default`() -> UIGraphicsImageRendererFormat { UIGraphicsImageRendererFormat() }
    public static func preferred() -> UIGraphicsImageRendererFormat { .default() }
}

public final class UIGraphicsImageRenderer {
    private let size: CGSize
    private let format: UIGraphicsImageRendererFormat
    private var origin: CGPoint = .zero

    public init(size: CGSize, format: UIGraphicsImageRendererFormat = .default()) {
        (self.size, self.format) = (size, format)
    }

    public convenience init(bounds: CGRect, format: UIGraphicsImageRendererFormat = .default()) {
        self.init(size: bounds.size, format: format)
        origin = bounds.origin
    }

    public func pngData(actions: (UIGraphicsImageRendererContext) -> Void) -> Data {
        image(actions: actions).pngData() ?? Data()
    }

    public func image(actions: (UIGraphicsImageRendererContext) -> Void) -> UIImage {
        let context = UIGraphicsImageRendererContext(
            size: size, isOpaque: format.opaque, scale: format.scale)
        UIGraphicsImageRendererContext.stack.append(context)
        defer { UIGraphicsEndImageContext() }
        context.cgContext.translateBy(x: -origin.x, y: -origin.y)
        actions(context)
        return context.currentImage
    }
}

public func UIGraphicsBeginImageContextWithOptions(_ size: CGSize, _ opaque: Bool, _ scale: CGFloat) {
    UIGraphicsImageRendererContext.stack.append(
        UIGraphicsImageRendererContext(size: size, isOpaque: opaque, scale: scale))
}

public func UIGraphicsBeginImageContext(_ size: CGSize) { UIGraphicsBeginImageContextWithOptions(size, false, 1) }
public func UIGraphicsEndImageContext() { _ = UIGraphicsImageRendererContext.stack.popLast() }
public func UIGraphicsGetCurrentContext() -> CGContext? { UIGraphicsImageRendererContext.stack.last?.cgContext }
public func UIRectFill(_ rect: CGRect) { UIGraphicsGetCurrentContext()?.fill(rect) }

public func UIGraphicsGetImageFromCurrentImageContext() -> UIImage? {
    UIGraphicsImageRendererContext.stack.last?.currentImage
}

extension UIColor {
    public func setFill() { UIGraphicsGetCurrentContext()?.setFillColor(cgColor) }
    public func setStroke() { UIGraphicsGetCurrentContext()?.setStrokeColor(cgColor) }

    public func set() {
        setFill()
        setStroke()
    }
}

extension UIBezierPath {
    public func fill() { UIGraphicsGetCurrentContext()?.fill(Path(cgPath), eoFill: usesEvenOddFillRule) }
    public func addClip() { UIGraphicsGetCurrentContext()?.clip(to: Path(cgPath), eoFill: usesEvenOddFillRule) }

    public func stroke() {
        let style = StrokeStyle(
            lineWidth: lineWidth, lineCap: lineCapStyle, lineJoin: lineJoinStyle, miterLimit: miterLimit,
            dash: dash.lengths, dashPhase: dash.phase)
        UIGraphicsGetCurrentContext()?.stroke(Path(cgPath), style: style)
    }
}

extension UIImage {
    public func draw(at point: CGPoint) { draw(in: CGRect(origin: point, size: size)) }

    public func draw(in rect: CGRect) {
        guard let bitmap = cgImage?.bitmap(shown: imageOrientation), bitmap.width > 0 else { return }
        UIGraphicsGetCurrentContext()?.draw(bitmap, in: rect)
    }
}
