/// A length that grows and shrinks with Dynamic Type, as a text style does.
@propertyWrapper
public struct ScaledMetric<Value: BinaryFloatingPoint>: DynamicProperty {
    @Environment(\.dynamicTypeSize) private var typeSize: DynamicTypeSize
    @Environment(\.displayScale) private var scale: CGFloat
    private let base: Value
    private let style: Font.TextStyle

    public init(wrappedValue: Value, relativeTo textStyle: Font.TextStyle) {
        (base, style) = (wrappedValue, textStyle)
    }

    public init(wrappedValue: Value) {
        self.init(wrappedValue: wrappedValue, relativeTo: .body)
    }

    public var wrappedValue: Value { (base * Value(style.scaleFactor(at: typeSize) * scale)).rounded() / Value(scale) }
}
