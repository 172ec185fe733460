import TintypeGraphics

nonisolated extension View {
    public func scaleEffect(_ scale: CGSize, anchor: UnitPoint = .center) -> some View {
        transformed(by: ScaleEffect(scale: scale, anchor: anchor))
    }

    public func scaleEffect(_ scale: CGFloat, anchor: UnitPoint = .center) -> some View {
        scaleEffect(CGSize(width: scale, height: scale), anchor: anchor)
    }

    public func scaleEffect(x: CGFloat = 1, y: CGFloat = 1, anchor: UnitPoint = .center) -> some View {
        scaleEffect(CGSize(width: x, height: y), anchor: anchor)
    }

    public func rotationEffect(_ angle: Angle, anchor: UnitPoint = .center) -> some View {
        transformed(by: RotationEffect(angle: angle, anchor: anchor))
    }

    public func rotation3DEffect(
        _ angle: Angle, axis: (x: CGFloat, y: CGFloat, z: CGFloat), anchor: UnitPoint = .center, anchorZ: CGFloat = 0,
        perspective: CGFloat = 1
    ) -> some View {
        transformed(
            by: Rotation3DEffect(
                angle: angle, axis: SIMD3(axis.x, axis.y, axis.z), anchor: anchor, anchorZ: anchorZ,
                perspective: perspective))
    }

    public func transformEffect(_ transform: CGAffineTransform) -> some View {
        projectionEffect(ProjectionTransform(transform))
    }

    public func projectionEffect(_ transform: ProjectionTransform) -> some View {
        transformed(by: FixedTransform(matrix: transform))
    }
}

private struct FixedTransform: TransformEffect {
    let matrix: ProjectionTransform

    static var name: String? { "transformEffect" }

    func transform(for size: CGSize) -> ProjectionTransform { matrix }
}

private struct ScaleEffect: TransformEffect {
    /// Stands in for zero, which has no inverse.
    private static let tiny: CGFloat = 1e-5

    var scale: CGSize
    var anchor: UnitPoint

    static var name: String? { "scaleEffect" }

    var animatableData: AnimatablePair<CGSize.AnimatableData, UnitPoint.AnimatableData> {
        get { AnimatablePair(scale.animatableData, anchor.animatableData) }
        set { (scale.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
    }

    func transform(for size: CGSize) -> ProjectionTransform {
        func nonZero(_ factor: CGFloat) -> CGFloat { abs(factor) < Self.tiny ? Self.tiny : factor }
        return ProjectionTransform(
            CGAffineTransform(scaleX: nonZero(scale.width), y: nonZero(scale.height)).about(anchor.point(in: size)))
    }
}

private struct RotationEffect: TransformEffect {
    var angle: Angle
    var anchor: UnitPoint

    static var name: String? { "rotationEffect" }

    var animatableData: AnimatablePair<Double, UnitPoint.AnimatableData> {
        get { AnimatablePair(angle.animatableData, anchor.animatableData) }
        set { (angle.animatableData, anchor.animatableData) = (newValue.first, newValue.second) }
    }

    func transform(for size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(rotationAngle: angle.radians).about(anchor.point(in: size)))
    }
}

private struct Rotation3DEffect: TransformEffect {
    var angle: Angle
    var axis: SIMD3<Double>
    var anchor: UnitPoint
    var anchorZ: Double
    var perspective: Double

    static var name: String? { "rotation3DEffect" }

    var animatableData: AnimatableNumbers {
        get {
            AnimatableNumbers(values: [angle.radians, axis.x, axis.y, axis.z, anchor.x, anchor.y, anchorZ, perspective])
                .scaled(by: animatableUnitScale)
        }
        set {
            let values: AnimatableNumbers = newValue.scaled(by: 1 / animatableUnitScale)
            (angle, axis) = (.radians(values[0]), SIMD3(values[1], values[2], values[3]))
            (anchor, anchorZ, perspective) = (UnitPoint(x: values[4], y: values[5]), values[6], values[7])
        }
    }

    func transform(for size: CGSize) -> ProjectionTransform {
        let length: Double = (axis * axis).sum().squareRoot()
        guard length != 0, max(size.width, size.height) > 0 else { return ProjectionTransform() }
        let unit: SIMD3<Double> = axis / length
        let (cosine, sine): (Double, Double) = (cos(angle.radians), sin(angle.radians))
        /// Rodrigues' formula.
        func rotated(_ p: SIMD3<Double>) -> SIMD3<Double> {
            let cross: SIMD3<Double> = SIMD3(
                unit.y * p.z - unit.z * p.y, unit.z * p.x - unit.x * p.z, unit.x * p.y - unit.y * p.x)
            let along: SIMD3<Double> = unit * ((unit * p).sum() * (1 - cosine))
            return p * cosine + cross * sine + along
        }
        let inverseEyeDistance: Double = perspective / max(size.width, size.height)
        let (x, y, origin): (SIMD3<Double>, SIMD3<Double>, SIMD3<Double>) = (
            rotated([1, 0, 0]), rotated([0, 1, 0]), rotated([0, 0, -anchorZ])
        )
        var matrix = ProjectionTransform()
        (matrix.m11, matrix.m12, matrix.m13) = (x.x, x.y, -x.z * inverseEyeDistance)
        (matrix.m21, matrix.m22, matrix.m23) = (y.x, y.y, -y.z * inverseEyeDistance)
        (matrix.m31, matrix.m32, matrix.m33) = (origin.x, origin.y, 1 - origin.z * inverseEyeDistance)
        let center: CGPoint = anchor.point(in: size)
        return ProjectionTransform(translation: CGPoint(x: -center.x, y: -center.y)).concatenating(matrix)
            .concatenating(ProjectionTransform(translation: center))
    }
}
