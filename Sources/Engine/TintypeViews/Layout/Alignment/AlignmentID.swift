/// A line along which views can be aligned.
public protocol AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat
}

/// A guide together with the axis along which its values are measured.
struct AlignmentKey: Equatable, @unchecked Sendable {
    /// How a container combines the explicit values of its children.
    enum Merge {
        /// Edges and centres don't rise out of containers.
        case none
        case mean, minimum, maximum
    }

    let id: any AlignmentID.Type
    let axis: Axis
    var merge: Merge = .mean

    static func == (lhs: AlignmentKey, rhs: AlignmentKey) -> Bool { lhs.id == rhs.id && lhs.axis == rhs.axis }

    func combine(_ values: [CGFloat]) -> CGFloat? {
        switch merge {
        case .none: nil
        case .mean: values.isEmpty ? nil : values.reduce(0, +) / CGFloat(values.count)
        case .minimum: values.min()
        case .maximum: values.max()
        }
    }
}

public struct HorizontalAlignment: Equatable, Sendable {
    let key: AlignmentKey

    public static let leading: HorizontalAlignment = HorizontalAlignment(edge: StartGuide.self)
    public static let center: HorizontalAlignment = HorizontalAlignment(edge: HorizontalCenterGuide.self)
    public static let trailing: HorizontalAlignment = HorizontalAlignment(edge: TrailingGuide.self)

    public init(_ id: any AlignmentID.Type) {
        key = AlignmentKey(id: id, axis: .horizontal)
    }

    private init(edge id: any AlignmentID.Type) {
        key = AlignmentKey(id: id, axis: .horizontal, merge: .none)
    }

    init(key: AlignmentKey) {
        self.key = key
    }

    public func combineExplicit(_ values: some Sequence<CGFloat?>) -> CGFloat? {
        key.combine(values.compactMap { $0 })
    }
}

public struct VerticalAlignment: Equatable, Sendable {
    let key: AlignmentKey

    public static let top: VerticalAlignment = VerticalAlignment(StartGuide.self, merge: .none)
    public static let center: VerticalAlignment = VerticalAlignment(VerticalCenterGuide.self, merge: .none)
    public static let bottom: VerticalAlignment = VerticalAlignment(BottomGuide.self, merge: .none)
    public static let firstTextBaseline: VerticalAlignment = VerticalAlignment(FirstBaselineGuide.self, merge: .minimum)
    public static let lastTextBaseline: VerticalAlignment = VerticalAlignment(LastBaselineGuide.self, merge: .maximum)

    public init(_ id: any AlignmentID.Type) {
        self.init(id, merge: .mean)
    }

    private init(_ id: any AlignmentID.Type, merge: AlignmentKey.Merge) {
        key = AlignmentKey(id: id, axis: .vertical, merge: merge)
    }

    init(key: AlignmentKey) {
        self.key = key
    }

    public func combineExplicit(_ values: some Sequence<CGFloat?>) -> CGFloat? {
        key.combine(values.compactMap { $0 })
    }
}

private enum StartGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { 0 }
}

private enum HorizontalCenterGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width / 2 }
}

private enum TrailingGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.width }
}

private enum VerticalCenterGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height / 2 }
}

private enum BottomGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

private enum FirstBaselineGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}

private enum LastBaselineGuide: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { context.height }
}
