/// The data of a type marked `@Animatable`: one part for each of its variables.
public struct _AnimatableParts: VectorArithmetic {
    /// Lets a plain number be erased as an animatable value is.
    private struct Number<Value: VectorArithmetic>: Animatable {
        var animatableData: Value
    }

    /// Those that are missing at the end count as zero.
    private var parts: [_AnyAnimatableData]

    public init(_ parts: [_AnyAnimatableData]) {
        self.parts = parts
    }

    public static func part(of value: some VectorArithmetic) -> _AnyAnimatableData {
        _AnyAnimatableData(of: Number(animatableData: value))
    }

    @_disfavoredOverload
    public static func part(of value: some Animatable) -> _AnyAnimatableData { _AnyAnimatableData(of: value) }

    public func update(_ value: inout some VectorArithmetic, from index: Int) {
        value = self[index].applied(to: Number(animatableData: value)).animatableData
    }

    @_disfavoredOverload
    public func update(_ value: inout some Animatable, from index: Int) { value = self[index].applied(to: value) }

    private subscript(index: Int) -> _AnyAnimatableData { index < parts.count ? parts[index] : .zero }

    public static var zero: Self { Self([]) }

    public static func + (lhs: Self, rhs: Self) -> Self {
        Self((0..<max(lhs.parts.count, rhs.parts.count)).map { lhs[$0] + rhs[$0] })
    }

    public static func - (lhs: Self, rhs: Self) -> Self { lhs + rhs.scaled(by: -1) }

    public mutating func scale(by rhs: Double) { parts = parts.map { $0.scaled(by: rhs) } }

    public var magnitudeSquared: Double { parts.reduce(0) { $0 + $1.magnitudeSquared } }
}
