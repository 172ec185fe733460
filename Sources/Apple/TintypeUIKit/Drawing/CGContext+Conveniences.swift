import TintypeDiagnostics
import TintypeGraphics

public enum CGPathDrawingMode: Sendable {
    case fill, eoFill, stroke, fillStroke, eoFillStroke
}

public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public static let drawsBeforeStartLocation: Self = Self(rawValue: 1)
    public static let drawsAfterEndLocation: Self = Self(rawValue: 2)

    public let rawValue: UInt32

    public init(rawValue: UInt32) { self.rawValue = rawValue }
}

public final class CGGradient: Sendable {
    let stops: [GradientPaint.Stop]

    /// The colours are evenly spread, unless each has a location.
    init(_ colors: [CGColor], at locations: [CGFloat]?) {
        stops = colors.enumerated().map { index, color in
            let even = CGFloat(index) / CGFloat(max(colors.count - 1, 1))
            return GradientPaint.Stop(
                location: locations?.count == colors.count ? locations?[index] ?? even : even, color: color.rgba)
        }
    }

    /// Support: drawn. Every `colorsSpace` is sRGB.
    public convenience init?(colorsSpace: CGColorSpace?, colors: NSArray, locations: UnsafePointer<CGFloat>?) {
        let given: [CGColor] = colors.compactMap { $0 as? CGColor }
        guard !given.isEmpty else { return nil }
        self.init(given, at: locations.map { Array(UnsafeBufferPointer(start: $0, count: given.count)) })
    }
}

extension CGContext {
    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func addLines(between points: [CGPoint]) { addPath(Path { $0.addLines(points) }.cgPath) }

    public func strokeLineSegments(between points: [CGPoint]) {
        beginPath()
        for index in stride(from: 1, to: points.count, by: 2) { addLines(between: [points[index - 1], points[index]]) }
        strokePath()
    }

    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        fill(with: gradient, .linear(start: start, end: end), options: options)
    }

    /// Support: partial. Both circles are drawn about the `endCenter`.
    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint, endRadius: CGFloat,
        options: CGGradientDrawingOptions
    ) {
        if startCenter != endCenter {
            SceneContext.current?.report(Diagnostic(.unsupported, "a radial CGGradient is drawn with one centre"))
        }
        fill(
            with: gradient, .radial(center: endCenter, startRadius: startRadius, endRadius: endRadius), options: options
        )
    }

    private func fill(with gradient: CGGradient, _ geometry: GradientPaint.Geometry, options: CGGradientDrawingOptions)
    {
        var stops: [GradientPaint.Stop] = gradient.stops
        guard let first = stops.first, let last = stops.last else { return }
        if !options.contains(.drawsBeforeStartLocation) {
            stops.insert(
                contentsOf: [.init(location: 0, color: .clear), .init(location: 1e-4, color: first.color)], at: 0)
        }
        if !options.contains(.drawsAfterEndLocation) {
            stops += [.init(location: 1 - 1e-4, color: last.color), .init(location: 1, color: .clear)]
        }
        for index in stops.indices where stops[index].color != .clear {
            stops[index].location = min(max(stops[index].location, 1e-4), 1 - 1e-4)
        }
        fillAll(with: .gradient(GradientPaint(stops: stops, geometry: geometry, isPerceptual: false)))
    }
}
