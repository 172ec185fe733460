import TintypeGraphics

/// A box's fill, which moves to a new style if the two are of the same form.
struct AnimatedFill {
    private var animator: Animator<Numbers> = Animator()

    mutating func set(_ style: any ShapeStyle, at box: ViewBox) {
        let fill: _Fill = style.fill(in: box.environment)
        fill.diagnostics.forEach(box.graph.report)
        let new = Numbers(fill: fill)
        if animator.target?.form == new.form { animator.set(new, at: box) } else { animator.jump(to: new) }
    }

    func items(in bounds: CGRect, of box: ViewBox, draw: (Paint) -> [DisplayItem]) -> [DisplayItem] {
        animator.value(at: box.graph.time)?.fill.items(
            in: bounds, draw: draw) ?? []
    }
}

/// A fill as a list of numbers. Colours are in the space that gradients mix in.
private struct Numbers: Animatable {
    var fill: _Fill

    /// Fills of equal form have numbers that mean the same.
    var form: [Int] {
        guard case .gradient(let gradient) = fill.source else {
            if case .color = fill.source { return [fill.shadows.count, 0] }
            if case .mesh(let mesh) = fill.source { return [fill.shadows.count, 5, mesh.columns, mesh.nodes.count] }
            return [fill.shadows.count]
        }
        let geometry: Int =
            switch gradient.geometry {
            case .linear: 1
            case .radial: 2
            case .elliptical: 3
            case .angular: 4
            }
        return [fill.shadows.count, geometry, gradient.stops.count]
    }

    var animatableData: AnimatableNumbers {
        get {
            var values: [Double] = []
            var copy: Numbers = self
            copy.visit { values.append($0) }
            return AnimatableNumbers(values: values)
        }
        set {
            var remaining: ArraySlice<Double> = newValue.values[...]
            visit { $0 = remaining.popFirst() ?? $0 }
        }
    }

    private mutating func visit(_ body: (inout Double) -> Void) {
        func number<Value: BinaryFloatingPoint>(_ value: Value, scale: Double = animatableUnitScale) -> Value {
            var scaled: Double = Double(value) * scale
            body(&scaled)
            return Value(scaled / scale)
        }
        func point(_ point: CGPoint) -> CGPoint { CGPoint(x: number(point.x), y: number(point.y)) }
        func color(_ color: RGBA) -> RGBA {
            let vector: SIMD4<Double> = color.perceptual
            return RGBA(perceptual: SIMD4(number(vector.x), number(vector.y), number(vector.z), number(vector.w)))
        }
        fill.opacity = number(fill.opacity)
        fill.shadows = fill.shadows.map {
            Shadow(
                kind: $0.kind, color: color($0.color), radius: number($0.radius, scale: 1),
                offset: CGSize(width: number($0.offset.width, scale: 1), height: number($0.offset.height, scale: 1)))
        }
        switch fill.source {
        case .paint: break
        case .mesh(var mesh):
            mesh.nodes = mesh.nodes.map { (SIMD2(number($0.point.x), number($0.point.y)), color($0.color)) }
            mesh.background = color(mesh.background)
            fill.source = .mesh(mesh)
        case .color(let solid): fill.source = .color(color(solid))
        case .gradient(var gradient):
            gradient.stops = gradient.stops.map {
                GradientPaint.Stop(location: number($0.location), color: color($0.color))
            }
            gradient.geometry =
                switch gradient.geometry {
                case .linear(let start, let end): .linear(start: point(start), end: point(end))
                case .radial(let center, let start, let end):
                    .radial(
                        center: point(center), startRadius: number(start, scale: 1), endRadius: number(end, scale: 1))
                case .elliptical(let center, let size, let start, let end):
                    .elliptical(
                        center: point(center), size: size, startFraction: number(start), endFraction: number(end))
                case .angular(let center, let start, let end):
                    .angular(
                        center: point(center), start: .radians(number(start.radians)),
                        end: .radians(number(end.radians)))
                }
            fill.source = .gradient(gradient)
        }
    }
}
