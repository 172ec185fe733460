import TintypeGraphics

/// A point or rectangle of one view that another can read in its own coordinates.
public struct Anchor<Value> {
    public struct Source {
        fileprivate let local: (CGSize) -> Value
        fileprivate let map: @Sendable (Value, ProjectionTransform) -> Value

        func resolved(in proxy: GeometryProxy) -> Anchor<Value> {
            Anchor(global: map(local(proxy.size), proxy.localToGlobal), map: map)
        }
    }

    fileprivate let global: Value
    private let map: @Sendable (Value, ProjectionTransform) -> Value

    func value(under transform: ProjectionTransform) -> Value { map(global, transform) }
}

extension Anchor: Sendable where Value: Sendable {}

extension Anchor: Equatable where Value: Equatable {
    public static func == (lhs: Anchor, rhs: Anchor) -> Bool { lhs.global == rhs.global }
}

extension Anchor: Hashable where Value: Hashable {
    public func hash(into hasher: inout Hasher) { hasher.combine(global) }
}

extension Anchor.Source {
    public init<Element>(_ array: [Anchor<Element>.Source]) where Value == [Element] {
        let maps: [@Sendable (Element, ProjectionTransform) -> Element] = array.map(\.map)
        self.init(
            local: { size in array.map { $0.local(size) } },
            map: { values, transform in zip(maps, values).map { $0($1, transform) } })
    }

    public init<Wrapped>(_ anchor: Anchor<Wrapped>.Source?) where Value == Wrapped? {
        let map: (@Sendable (Wrapped, ProjectionTransform) -> Wrapped)? = anchor?.map
        self.init(local: { anchor?.local($0) }, map: { value, transform in value.flatMap { map?($0, transform) } })
    }
}

extension Anchor.Source where Value == CGRect {
    public static var bounds: Self { Self(local: { CGRect(origin: .zero, size: $0) }, map: { $0.bounds(under: $1) }) }

    public static func rect(_ rect: CGRect) -> Self { Self(local: { _ in rect }, map: { $0.bounds(under: $1) }) }
}

extension Anchor.Source where Value == CGPoint {
    public static func point(_ point: CGPoint) -> Self { Self(local: { _ in point }, map: { $0.applying($1) }) }

    public static func unitPoint(_ point: UnitPoint) -> Self {
        Self(local: { point.point(in: $0) }, map: { $0.applying($1) })
    }

    public static var topLeading: Self { unitPoint(.topLeading) }
    public static var top: Self { unitPoint(.top) }
    public static var topTrailing: Self { unitPoint(.topTrailing) }
    public static var leading: Self { unitPoint(.leading) }
    public static var center: Self { unitPoint(.center) }
    public static var trailing: Self { unitPoint(.trailing) }
    public static var bottomLeading: Self { unitPoint(.bottomLeading) }
    public static var bottom: Self { unitPoint(.bottom) }
    public static var bottomTrailing: Self { unitPoint(.bottomTrailing) }
}
