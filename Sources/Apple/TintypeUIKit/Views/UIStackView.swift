/// Lines its arranged subviews up, by constraints.
open class UIStackView: UIView {
    public enum Distribution: Int, Sendable {
        case fill, fillEqually, fillProportionally, equalSpacing, equalCentering
    }

    public enum Alignment: Int, Sendable {
        case fill, leading, firstBaseline, center, trailing, lastBaseline

        public static let top: Alignment = .leading
        public static let bottom: Alignment = .trailing
    }

    /// The attributes along one axis.
    private struct Attributes {
        let start: NSLayoutConstraint.Attribute
        let middle: NSLayoutConstraint.Attribute
        let end: NSLayoutConstraint.Attribute
        let length: NSLayoutConstraint.Attribute

        init(isHorizontal: Bool) {
            (start, middle, end, length) =
                isHorizontal ? (.leading, .centerX, .trailing, .width) : (.top, .centerY, .bottom, .height)
        }
    }

    @_Drawn open var axis: NSLayoutConstraint.Axis = .horizontal
    @_Drawn open var distribution: Distribution = .fill
    @_Drawn open var alignment: Alignment = .fill
    @_Drawn open var spacing: CGFloat = 0
    @_Drawn open var isLayoutMarginsRelativeArrangement: Bool = false
    public private(set) var arrangedSubviews: [UIView] = []
    @_Drawn private var customSpacings: [UIView: CGFloat] = [:]
    /// Constraints hold their items weakly.
    private var gaps: [UILayoutGuide] = []

    public convenience init(arrangedSubviews views: [UIView]) {
        self.init(frame: .zero)
        for view in views { addArrangedSubview(view) }
    }

    override func prepare() { layoutMargins = .zero }

    open func addArrangedSubview(_ view: UIView) { insertArrangedSubview(view, at: .max) }

    open func insertArrangedSubview(_ view: UIView, at index: Int) {
        removeArrangedSubview(view)
        addSubview(view)
        view.translatesAutoresizingMaskIntoConstraints = false
        arrangedSubviews.insert(view, at: min(max(index, 0), arrangedSubviews.count))
    }

    open func removeArrangedSubview(_ view: UIView) {
        arrangedSubviews.removeAll { $0 === view }
        customSpacings[view] = nil
    }

    open func setCustomSpacing(_ spacing: CGFloat, after view: UIView) { customSpacings[view] = spacing }
    open override func willRemoveSubview(_ subview: UIView) { removeArrangedSubview(subview) }

    override var ownConstraints: [NSLayoutConstraint] {
        let views: [UIView] = arrangedSubviews.filter { !$0.isHidden }
        guard let first = views.first, let last = views.last else { return [] }
        let canvas: AnyObject = isLayoutMarginsRelativeArrangement ? layoutMarginsGuide : self
        let along = Attributes(isHorizontal: axis == .horizontal)
        return [tie(first, along.start, to: canvas), tie(last, along.end, to: canvas)]
            + distributing(views, along) + aligning(views, in: canvas, Attributes(isHorizontal: axis != .horizontal))
    }

    private func distributing(_ views: [UIView], _ along: Attributes) -> [NSLayoutConstraint] {
        let stretchesGaps: Bool = distribution == .equalSpacing || distribution == .equalCentering
        gaps = stretchesGaps ? views.dropFirst().map { _ in UILayoutGuide(in: self) } : []
        return zip(views, views.dropFirst()).enumerated().flatMap { index, pair -> [NSLayoutConstraint] in
            let (view, next): (UIView, UIView) = pair
            let space: NSLayoutConstraint = tie(
                next, along.start, stretchesGaps ? .greaterThanOrEqual : .equal, to: view, along.end,
                plus: customSpacings[view] ?? spacing)
            switch distribution {
            case .fill: return [space]
            case .fillEqually: return [space, tie(next, along.length, to: view)]
            case .fillProportionally:
                let ratio: CGFloat = next.intrinsicContentSize.length(axis) / view.intrinsicContentSize.length(axis)
                return ratio > 0 && ratio.isFinite ? [space, tie(next, along.length, to: view, times: ratio)] : [space]
            case .equalSpacing, .equalCentering:
                let isCentring: Bool = distribution == .equalCentering
                return [
                    space, tie(gaps[index], along.start, to: view, isCentring ? along.middle : along.end),
                    tie(gaps[index], along.end, to: next, isCentring ? along.middle : along.start),
                    tie(gaps[index], along.length, to: gaps[0]),
                ]
            }
        }
    }

    private func aligning(_ views: [UIView], in canvas: AnyObject, _ across: Attributes) -> [NSLayoutConstraint] {
        let fit: NSLayoutConstraint = tie(canvas, across.length, to: nil, .notAnAttribute)
        fit.priority = .fittingSizeLevel - 1
        return [fit]
            + views.flatMap { view -> [NSLayoutConstraint] in
                let startsInside: NSLayoutConstraint = tie(view, across.start, .greaterThanOrEqual, to: canvas)
                let endsInside: NSLayoutConstraint = tie(view, across.end, .lessThanOrEqual, to: canvas)
                return switch alignment {
                case .fill: [tie(view, across.start, to: canvas), tie(view, across.end, to: canvas)]
                case .leading: [tie(view, across.start, to: canvas), endsInside]
                case .trailing: [tie(view, across.end, to: canvas), startsInside]
                case .center: [tie(view, across.middle, to: canvas), startsInside]
                case .firstBaseline: [tie(view, .firstBaseline, to: views[0]), startsInside, endsInside]
                case .lastBaseline: [tie(view, .lastBaseline, to: views[0]), startsInside, endsInside]
                }
            }
    }

    private func tie(
        _ item: AnyObject, _ attribute: NSLayoutConstraint.Attribute, _ relation: NSLayoutConstraint.Relation = .equal,
        to other: AnyObject?, _ otherAttribute: NSLayoutConstraint.Attribute? = nil, times multiplier: CGFloat = 1,
        plus constant: CGFloat = 0
    ) -> NSLayoutConstraint {
        NSLayoutConstraint(
            item: item, attribute: attribute, relatedBy: relation, toItem: other,
            attribute: otherAttribute ?? attribute,
            multiplier: multiplier, constant: constant)
    }
}
