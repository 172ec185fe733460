/// A view or a layout guide.
@MainActor @preconcurrency public protocol _LayoutItem: AnyObject {}

extension _LayoutItem {
    public var leadingAnchor: NSLayoutXAxisAnchor { .init(.leading, of: self) }
    public var trailingAnchor: NSLayoutXAxisAnchor { .init(.trailing, of: self) }
    public var leftAnchor: NSLayoutXAxisAnchor { .init(.left, of: self) }
    public var rightAnchor: NSLayoutXAxisAnchor { .init(.right, of: self) }
    public var centerXAnchor: NSLayoutXAxisAnchor { .init(.centerX, of: self) }
    public var topAnchor: NSLayoutYAxisAnchor { .init(.top, of: self) }
    public var bottomAnchor: NSLayoutYAxisAnchor { .init(.bottom, of: self) }
    public var centerYAnchor: NSLayoutYAxisAnchor { .init(.centerY, of: self) }
    public var firstBaselineAnchor: NSLayoutYAxisAnchor { .init(.firstBaseline, of: self) }
    public var lastBaselineAnchor: NSLayoutYAxisAnchor { .init(.lastBaseline, of: self) }
    public var widthAnchor: NSLayoutDimension { .init(.width, of: self) }
    public var heightAnchor: NSLayoutDimension { .init(.height, of: self) }
}

@MainActor @preconcurrency public class NSLayoutAnchor<AnchorType: AnyObject> {
    private let item: AnyObject
    private let attribute: NSLayoutConstraint.Attribute

    init(_ attribute: NSLayoutConstraint.Attribute, of item: AnyObject) {
        (self.attribute, self.item) = (attribute, item)
    }

    public func constraint(equalTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0) -> NSLayoutConstraint {
        related(.equal, to: anchor, plus: constant)
    }

    public func constraint(greaterThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        related(.greaterThanOrEqual, to: anchor, plus: constant)
    }

    public func constraint(lessThanOrEqualTo anchor: NSLayoutAnchor<AnchorType>, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        related(.lessThanOrEqual, to: anchor, plus: constant)
    }

    func related(
        _ relation: NSLayoutConstraint.Relation, to other: NSLayoutAnchor<AnchorType>?, times multiplier: CGFloat = 1,
        plus constant: CGFloat = 0
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            item: item, attribute: attribute, relatedBy: relation, toItem: other?.item,
            attribute: other?.attribute ?? .notAnAttribute, multiplier: multiplier, constant: constant)
    }
}

/// Support: drawn.
public final class NSLayoutXAxisAnchor: NSLayoutAnchor<NSLayoutXAxisAnchor> {}
/// Support: drawn.
public final class NSLayoutYAxisAnchor: NSLayoutAnchor<NSLayoutYAxisAnchor> {}

public final class NSLayoutDimension: NSLayoutAnchor<NSLayoutDimension> {
    public func constraint(equalToConstant constant: CGFloat) -> NSLayoutConstraint {
        related(.equal, to: nil, plus: constant)
    }

    public func constraint(greaterThanOrEqualToConstant constant: CGFloat) -> NSLayoutConstraint {
        related(.greaterThanOrEqual, to: nil, plus: constant)
    }

    public func constraint(lessThanOrEqualToConstant constant: CGFloat) -> NSLayoutConstraint {
        related(.lessThanOrEqual, to: nil, plus: constant)
    }

    public func constraint(equalTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        related(.equal, to: anchor, times: multiplier, plus: constant)
    }

    public func constraint(greaterThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        related(.greaterThanOrEqual, to: anchor, times: multiplier, plus: constant)
    }

    public func constraint(lessThanOrEqualTo anchor: NSLayoutDimension, multiplier: CGFloat, constant: CGFloat = 0)
        -> NSLayoutConstraint
    {
        related(.lessThanOrEqual, to: anchor, times: multiplier, plus: constant)
    }
}
