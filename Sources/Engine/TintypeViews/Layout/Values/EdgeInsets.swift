public struct EdgeInsets: Equatable, Sendable {
    public var top: CGFloat
    public var leading: CGFloat
    public var bottom: CGFloat
    public var trailing: CGFloat

    public init(top: CGFloat, leading: CGFloat, bottom: CGFloat, trailing: CGFloat) {
        (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
    }

    public init() {
        self.init(top: 0, leading: 0, bottom: 0, trailing: 0)
    }

    package init(_ length: CGFloat, on edges: Edge.Set = .all) {
        self = EdgeInsets(top: length, leading: length, bottom: length, trailing: length).only(edges)
    }

    package subscript(edge: Edge) -> CGFloat {
        get {
            switch edge {
            case .top: top
            case .leading: leading
            case .bottom: bottom
            case .trailing: trailing
            }
        }
        set {
            switch edge {
            case .top: top = newValue
            case .leading: leading = newValue
            case .bottom: bottom = newValue
            case .trailing: trailing = newValue
            }
        }
    }

    package func total(_ axis: Axis) -> CGFloat { axis == .horizontal ? leading + trailing : top + bottom }

    package func only(_ edges: Edge.Set) -> EdgeInsets {
        EdgeInsets(
            top: edges.includes(.top) ? top : 0, leading: edges.includes(.leading) ? leading : 0,
            bottom: edges.includes(.bottom) ? bottom : 0, trailing: edges.includes(.trailing) ? trailing : 0)
    }

    /// Converts between leading and left, in either direction.
    package func mirrored(if isRightToLeft: Bool) -> EdgeInsets {
        isRightToLeft ? EdgeInsets(top: top, leading: trailing, bottom: bottom, trailing: leading) : self
    }

    var negated: EdgeInsets { EdgeInsets(top: -top, leading: -leading, bottom: -bottom, trailing: -trailing) }
}

extension CGRect {
    /// Leading counts as left. The size stops at zero.
    package func inset(by insets: EdgeInsets) -> CGRect {
        CGRect(
            x: origin.x + insets.leading, y: origin.y + insets.top,
            width: max(0, size.width - insets.total(.horizontal)), height: max(0, size.height - insets.total(.vertical))
        )
    }

    package func outset(by insets: EdgeInsets) -> CGRect { inset(by: insets.negated) }

    /// Rounds each edge on its own, so that neighbours still abut.
    package func snapped(toScale scale: CGFloat) -> CGRect {
        func snap(_ value: CGFloat) -> CGFloat {
            // Thirds don't add up exactly, and a tie must not fall on either side by chance.
            (value * scale + 0.5 + 1e-7).rounded(.down) / scale
        }
        let left: CGFloat = snap(origin.x)
        let top: CGFloat = snap(origin.y)
        return CGRect(
            x: left, y: top, width: snap(origin.x + size.width) - left, height: snap(origin.y + size.height) - top)
    }
}
