/// The size that a parent offers. Nil asks for the ideal length, zero for the least and infinity for the most.
public struct ProposedViewSize: Equatable, Sendable {
    public var width: CGFloat?
    public var height: CGFloat?

    public static let zero: ProposedViewSize = ProposedViewSize(width: 0, height: 0)
    public static let unspecified: ProposedViewSize = ProposedViewSize(width: nil, height: nil)
    public static let infinity: ProposedViewSize = ProposedViewSize(width: .infinity, height: .infinity)

    public init(width: CGFloat?, height: CGFloat?) {
        self.width = width
        self.height = height
    }

    public init(_ size: CGSize) {
        self.init(width: size.width, height: size.height)
    }

    public func replacingUnspecifiedDimensions(by size: CGSize = CGSize(width: 10, height: 10)) -> CGSize {
        CGSize(width: width ?? size.width, height: height ?? size.height)
    }

    package init(_ axis: Axis, main: CGFloat?, cross: CGFloat?) {
        self.init(width: axis == .horizontal ? main : cross, height: axis == .horizontal ? cross : main)
    }

    package subscript(axis: Axis) -> CGFloat? {
        get { axis == .horizontal ? width : height }
        set { if axis == .horizontal { width = newValue } else { height = newValue } }
    }

    /// What is left inside the insets.
    func inset(by insets: EdgeInsets) -> ProposedViewSize {
        ProposedViewSize(
            width: width.map { max(0, $0 - insets.total(.horizontal)) },
            height: height.map { max(0, $0 - insets.total(.vertical)) })
    }
}
