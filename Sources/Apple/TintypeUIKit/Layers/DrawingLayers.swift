import TintypeGraphics

public enum CAGradientLayerType: Sendable {
    case axial, radial, conic
}

open class CAGradientLayer: CALayer {
    @_Drawn open var colors: [Any]? = nil
    @_Drawn open var locations: [NSNumber]? = nil
    @_Drawn open var startPoint: CGPoint = CGPoint(x: 0.5, y: 0)
    @_Drawn open var endPoint: CGPoint = CGPoint(x: 0.5, y: 1)
    @_Drawn open var type: CAGradientLayerType = .axial

    /// The gradient is laid out in a square, which is then stretched over the layer.
    override var content: AnyView? {
        let gradient = CGGradient(
            (colors ?? []).compactMap { $0 as? CGColor }, at: locations?.map { CGFloat($0.doubleValue) })
        guard !gradient.stops.isEmpty, bounds.width > 0, bounds.height > 0 else { return nil }
        let reach = CGSize(width: endPoint.x - startPoint.x, height: endPoint.y - startPoint.y)
        let angle: Angle = .radians(atan2(reach.height, reach.width))
        let geometry: GradientPaint.Geometry =
            switch type {
            case .axial: .linear(start: startPoint, end: endPoint)
            case .conic: .angular(center: startPoint, start: angle, end: angle + .degrees(360))
            case .radial:
                .elliptical(
                    center: startPoint, size: CGSize(width: abs(reach.width), height: abs(reach.height)),
                    startFraction: 0, endFraction: 1)
            }
        let image: UIImage = UIGraphicsImageRenderer(size: bounds.size).image {
            $0.cgContext.clip(to: outline)
            $0.cgContext.scaleBy(x: bounds.width, y: bounds.height)
            $0.cgContext.fillAll(
                with: .gradient(GradientPaint(stops: gradient.stops, geometry: geometry, isPerceptual: false)))
        }
        return AnyView(Image(uiImage: image).resizable())
    }
}

public typealias CAShapeLayerLineCap = CGLineCap
public typealias CAShapeLayerLineJoin = CGLineJoin

public enum CAShapeLayerFillRule: Sendable {
    case nonZero, evenOdd
}

open class CAShapeLayer: CALayer {
    @_Drawn open var path: CGPath? = nil
    @_Drawn open var fillColor: CGColor? = CGColor(gray: 0, alpha: 1)
    @_Drawn open var fillRule: CAShapeLayerFillRule = .nonZero
    @_Drawn open var strokeColor: CGColor? = nil
    @_Drawn open var strokeStart: CGFloat = 0
    @_Drawn open var strokeEnd: CGFloat = 1
    @_Drawn open var lineWidth: CGFloat = 1
    @_Drawn open var miterLimit: CGFloat = 10
    @_Drawn open var lineCap: CAShapeLayerLineCap = .butt
    @_Drawn open var lineJoin: CAShapeLayerLineJoin = .miter
    @_Drawn open var lineDashPhase: CGFloat = 0
    @_Drawn open var lineDashPattern: [NSNumber]? = nil

    override var content: AnyView? {
        guard let shape = path.map({ Path($0).offsetBy(dx: -bounds.minX, dy: -bounds.minY) }) else { return nil }
        let style = StrokeStyle(
            lineWidth: lineWidth, lineCap: lineCap, lineJoin: lineJoin, miterLimit: miterLimit,
            dash: (lineDashPattern ?? []).map { CGFloat($0.doubleValue) }, dashPhase: lineDashPhase)
        return AnyView(
            ZStack {
                if let fillColor {
                    shape.fill(Color(cgColor: fillColor), style: FillStyle(eoFill: fillRule == .evenOdd))
                }
                if let strokeColor {
                    shape.trim(from: strokeStart, to: strokeEnd).stroke(Color(cgColor: strokeColor), style: style)
                }
            })
    }
}
