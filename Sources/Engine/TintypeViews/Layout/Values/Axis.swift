public enum Axis: Int8, CaseIterable, CustomStringConvertible, Sendable {
    case horizontal, vertical

    public struct Set: OptionSet, Sendable {
        public let rawValue: Int8

        public static let horizontal: Set = Set(rawValue: 1)
        public static let vertical: Set = Set(rawValue: 2)

        public init(rawValue: Int8) {
            self.rawValue = rawValue
        }

        package func includes(_ axis: Axis) -> Bool { contains(axis == .horizontal ? .horizontal : .vertical) }

        /// The axes in the set, horizontal first.
        var members: [Axis] { Axis.allCases.filter(includes) }
    }

    public var description: String { self == .horizontal ? "horizontal" : "vertical" }

    package var cross: Axis { self == .horizontal ? .vertical : .horizontal }

    var startEdge: Edge { self == .horizontal ? .leading : .top }
    var endEdge: Edge { self == .horizontal ? .trailing : .bottom }
    var edges: Edge.Set { self == .horizontal ? .horizontal : .vertical }
}

extension CGSize {
    package init(_ axis: Axis, main: CGFloat, cross: CGFloat) {
        self.init(width: axis == .horizontal ? main : cross, height: axis == .horizontal ? cross : main)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }
}

extension CGPoint {
    package init(_ axis: Axis, main: CGFloat, cross: CGFloat) {
        self.init(x: axis == .horizontal ? main : cross, y: axis == .horizontal ? cross : main)
    }

    package subscript(axis: Axis) -> CGFloat {
        get { axis == .horizontal ? x : y }
        set { if axis == .horizontal { x = newValue } else { y = newValue } }
    }
}

extension CGRect {
    func start(_ axis: Axis) -> CGFloat { origin[axis] }
    func end(_ axis: Axis) -> CGFloat { origin[axis] + size[axis] }
}
