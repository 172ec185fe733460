import TintypeGraphics

public struct UIRectCorner: OptionSet, Hashable, Sendable {
    public static let topLeft: UIRectCorner = UIRectCorner(rawValue: 1)
    public static let topRight: UIRectCorner = UIRectCorner(rawValue: 2)
    public static let bottomLeft: UIRectCorner = UIRectCorner(rawValue: 4)
    public static let bottomRight: UIRectCorner = UIRectCorner(rawValue: 8)
    public static let allCorners: UIRectCorner = UIRectCorner(rawValue: .max)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

open class UIBezierPath: NSObject {
    public var lineWidth: CGFloat = 1
    public var lineCapStyle: CGLineCap = .butt
    public var lineJoinStyle: CGLineJoin = .miter
    public var miterLimit: CGFloat = 10
    public var usesEvenOddFillRule: Bool = false
    public var flatness: CGFloat = 0.6
    private(set) var dash: (lengths: [CGFloat], phase: CGFloat) = ([], 0)
    private var path: Path = Path()

    public override init() {}

    public convenience init(cgPath: CGPath) {
        self.init()
        self.cgPath = cgPath
    }

    public convenience init(rect: CGRect) {
        self.init(cgPath: Path(rect).cgPath)
    }

    public convenience init(ovalIn rect: CGRect) {
        self.init(cgPath: Path(ellipseIn: rect).cgPath)
    }

    public convenience init(roundedRect rect: CGRect, cornerRadius: CGFloat) {
        self.init(cgPath: Path(roundedRect: rect, cornerRadius: cornerRadius).cgPath)
    }

    /// UIKit uses only the width of `cornerRadii`.
    public convenience init(roundedRect rect: CGRect, byRoundingCorners corners: UIRectCorner, cornerRadii: CGSize) {
        func radius(_ corner: UIRectCorner) -> CGFloat { corners.contains(corner) ? cornerRadii.width : 0 }
        let radii = RectangleCornerRadii(
            topLeading: radius(.topLeft), bottomLeading: radius(.bottomLeft), bottomTrailing: radius(.bottomRight),
            topTrailing: radius(.topRight))
        self.init(cgPath: Path(roundedRect: rect, cornerRadii: radii).cgPath)
    }

    public convenience init(
        arcCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        self.init()
        addArc(withCenter: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise)
    }

    public var cgPath: CGPath {
        get { path.cgPath }
        set { path = Path(newValue) }
    }

    public var isEmpty: Bool { path.isEmpty }
    public var bounds: CGRect { path.boundingRect }
    public var currentPoint: CGPoint { path.currentPoint ?? .zero }

    public func move(to point: CGPoint) { path.move(to: point) }
    public func addLine(to point: CGPoint) { path.addLine(to: point) }
    public func addQuadCurve(to end: CGPoint, controlPoint: CGPoint) {
        path.addQuadCurve(to: end, control: controlPoint)
    }

    public func addCurve(to end: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {
        path.addCurve(to: end, control1: controlPoint1, control2: controlPoint2)
    }

    /// `clockwise` is as seen on the screen, the opposite of `Path`'s.
    public func addArc(
        withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(
            center: center, radius: radius, startAngle: .radians(startAngle), endAngle: .radians(endAngle),
            clockwise: !clockwise)
    }

    public func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {
        dash = (Array(UnsafeBufferPointer(start: pattern, count: pattern == nil ? 0 : max(count, 0))), phase)
    }

    open override func copy() -> Any {
        let copy = UIBezierPath(cgPath: cgPath)
        (copy.lineWidth, copy.lineCapStyle, copy.lineJoinStyle, copy.miterLimit) = (
            lineWidth, lineCapStyle, lineJoinStyle, miterLimit
        )
        (copy.usesEvenOddFillRule, copy.dash) = (usesEvenOddFillRule, dash)
        return copy
    }

    /// The same shape, with each subpath running the other way. Appended to another path, it cuts a hole.
    public func reversing() -> UIBezierPath {
        let result: UIBezierPath = copy() as? UIBezierPath ?? UIBezierPath()
        result.path = Path()
        var pen: CGPoint = .zero
        var start: CGPoint = .zero
        var undoing: [(inout Path) -> Void] = []
        func flush(closing: Bool) {
            guard !undoing.isEmpty else { return }
            result.path.move(to: pen)
            while let step = undoing.popLast() { step(&result.path) }
            if closing { result.path.closeSubpath() }
        }
        func advance(to end: CGPoint, undo: @escaping (inout Path, CGPoint) -> Void) {
            undoing.append { [pen] in undo(&$0, pen) }
            pen = end
        }
        let visit: (Path.Element) -> Void = { element in
            switch element {
            case .move(let point):
                flush(closing: false)
                (pen, start) = (point, point)
            case .line(let end): advance(to: end) { $0.addLine(to: $1) }
            case .quadCurve(let end, let control): advance(to: end) { $0.addQuadCurve(to: $1, control: control) }
            case .curve(let end, let first, let second):
                advance(to: end) { $0.addCurve(to: $1, control1: second, control2: first) }
            case .closeSubpath:
                flush(closing: true)
                pen = start
            }
        }
        path.forEach(visit)
        flush(closing: false)
        return result
    }

    public func close() { path.closeSubpath() }
    public func removeAllPoints() { path = Path() }
    public func append(_ other: UIBezierPath) { path.addPath(other.path) }
    public func apply(_ transform: CGAffineTransform) { path = path.applying(transform) }
    public func contains(_ point: CGPoint) -> Bool { path.contains(point, eoFill: usesEvenOddFillRule) }
}
