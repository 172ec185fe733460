import TintypeGraphics

public struct CACornerMask: OptionSet, Sendable {
    public static let layerMinXMinYCorner: Self = Self(rawValue: 1)
    public static let layerMaxXMinYCorner: Self = Self(rawValue: 2)
    public static let layerMinXMaxYCorner: Self = Self(rawValue: 4)
    public static let layerMaxXMaxYCorner: Self = Self(rawValue: 8)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public enum CALayerCornerCurve: Sendable {
    case circular, continuous
}

/// The geometry and decoration of a view, or a piece of drawing inside one.
/// Support: partial. Of `contents` it draws a `CGImage`, stretched. An animation that would still show is left out.
open class CALayer: NSObject {
    @_Drawn open var bounds: CGRect = .zero
    @_Drawn open var position: CGPoint = .zero
    @_Drawn open var anchorPoint: CGPoint = CGPoint(x: 0.5, y: 0.5)
    @_Drawn open var zPosition: CGFloat = 0
    @_Drawn open var transform: CATransform3D = CATransform3DIdentity
    @_Drawn open var isHidden: Bool = false
    @_Drawn open var opacity: Float = 1
    @_Drawn open var masksToBounds: Bool = false
    @_Drawn open var mask: CALayer? = nil
    @_Drawn open var contents: Any? = nil
    @_Drawn open var cornerRadius: CGFloat = 0
    @_Drawn open var cornerCurve: CALayerCornerCurve = .circular
    @_Drawn open var maskedCorners: CACornerMask = CACornerMask(rawValue: 15)
    @_Drawn open var borderWidth: CGFloat = 0
    @_Drawn open var borderColor: CGColor? = CGColor(gray: 0, alpha: 1)
    @_Drawn open var shadowColor: CGColor? = CGColor(gray: 0, alpha: 1)
    @_Drawn open var shadowOpacity: Float = 0
    @_Drawn open var shadowOffset: CGSize = CGSize(width: 0, height: -3)
    @_Drawn open var shadowRadius: CGFloat = 3
    @_Drawn open var shadowPath: CGPath? = nil
    open var name: String?
    open var contentsScale: CGFloat = 1
    open var isOpaque: Bool = false
    open var shouldRasterize: Bool = false
    open var rasterizationScale: CGFloat = 1
    open var needsDisplayOnBoundsChange: Bool = false
    public private(set) weak var superlayer: CALayer?

    /// Unlike `backgroundColor`, it may follow the traits.
    @_Drawn var fill: Color? = nil
    weak var view: UIView?
    @_Drawn private var children: [CALayer] = []
    @_Drawn private var animations: [(key: String?, animation: CAAnimation)] = []

    public override init() {}

    /// Support: accepted.
    public init(layer: Any) {}

    /// Support: accepted.
    public required init?(coder: NSCoder) {}

    open var backgroundColor: CGColor? {
        get { fill.map { UIColor($0).cgColor } }
        set { fill = newValue.map { Color(cgColor: $0) } }
    }

    open var frame: CGRect {
        get {
            untransformedFrame.offsetBy(dx: -position.x, dy: -position.y).applying(affineTransform())
                .offsetBy(dx: position.x, dy: position.y)
        }
        set { untransformedFrame = newValue }
    }

    var untransformedFrame: CGRect {
        get {
            CGRect(
                x: position.x - bounds.width * anchorPoint.x, y: position.y - bounds.height * anchorPoint.y,
                width: bounds.width, height: bounds.height)
        }
        set {
            bounds.size = CGSize(width: newValue.width, height: newValue.height)
            position = CGPoint(
                x: newValue.minX + newValue.width * anchorPoint.x, y: newValue.minY + newValue.height * anchorPoint.y)
        }
    }

    open func affineTransform() -> CGAffineTransform { CATransform3DGetAffineTransform(transform) }
    open func setAffineTransform(_ matrix: CGAffineTransform) { transform = CATransform3DMakeAffineTransform(matrix) }

    open var sublayers: [CALayer]? {
        get { children.isEmpty ? nil : children }
        set {
            for layer in children { layer.removeFromSuperlayer() }
            for layer in newValue ?? [] { addSublayer(layer) }
        }
    }

    open func addSublayer(_ layer: CALayer) { insertSublayer(layer, at: .max) }

    open func insertSublayer(_ layer: CALayer, at index: UInt32) {
        layer.removeFromSuperlayer()
        children.insert(layer, at: min(Int(index), children.count))
        layer.superlayer = self
    }

    open func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {
        layer.removeFromSuperlayer()
        insertSublayer(layer, at: UInt32(children.firstIndex { $0 === sibling } ?? 0))
    }

    open func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {
        layer.removeFromSuperlayer()
        insertSublayer(layer, at: children.firstIndex { $0 === sibling }.map { UInt32($0 + 1) } ?? .max)
    }

    open func removeFromSuperlayer() {
        superlayer?.children.removeAll { $0 === self }
        superlayer = nil
    }

    open func setNeedsDisplay() { Redrawing.noteChange() }
    open func setNeedsLayout() { Redrawing.noteChange() }

    open func add(_ animation: CAAnimation, forKey key: String?) {
        if let key { removeAnimation(forKey: key) }
        animations.append((key, animation))
        UIView.noteAnimation()
    }

    open func animation(forKey key: String) -> CAAnimation? { animations.first { $0.key == key }?.animation }
    open func removeAnimation(forKey key: String) { animations.removeAll { $0.key == key } }
    open func removeAllAnimations() { animations = [] }

    /// What it draws above its background and below its sublayers.
    @MainActor var content: AnyView? {
        (contents as? CGImage).map { AnyView(Image(decorative: $0, scale: 1).resizable()) }
    }

    /// What was set that would show, and is not drawn.
    var undrawnFeatures: [String] {
        animations.contains { $0.animation.outlastsItsTime } ? ["a Core Animation that repeats or is kept"] : []
    }

    var outline: Path {
        func radius(_ corner: CACornerMask) -> CGFloat { maskedCorners.contains(corner) ? max(cornerRadius, 0) : 0 }
        let rect = CGRect(origin: .zero, size: bounds.size)
        let radii = RectangleCornerRadii(
            topLeading: radius(.layerMinXMinYCorner), bottomLeading: radius(.layerMinXMaxYCorner),
            bottomTrailing: radius(.layerMaxXMaxYCorner), topTrailing: radius(.layerMaxXMinYCorner))
        return Path(roundedRect: rect, cornerRadii: radii, style: cornerCurve == .continuous ? .continuous : .circular)
    }
}
