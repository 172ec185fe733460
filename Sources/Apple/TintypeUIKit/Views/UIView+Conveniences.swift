import TintypeGraphics

extension UIView {
    // MARK: The tree

    public func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {
        insertSubview(view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling).map { $0 + 1 } ?? .max)
    }

    public func insertSubview(_ view: UIView, belowSubview sibling: UIView) {
        insertSubview(view, at: subviews.filter { $0 !== view }.firstIndex(of: sibling) ?? 0)
    }

    public func bringSubviewToFront(_ view: UIView) { if view.superview === self { addSubview(view) } }
    public func sendSubviewToBack(_ view: UIView) { if view.superview === self { insertSubview(view, at: 0) } }
    public func isDescendant(of view: UIView) -> Bool { self === view || superview?.isDescendant(of: view) == true }

    public func viewWithTag(_ tag: Int) -> UIView? {
        self.tag == tag ? self : subviews.compactMap { $0.viewWithTag(tag) }.first
    }

    /// Parents before their children, including those that `visit` adds.
    func forEachInTree(_ visit: (UIView) -> Void) {
        visit(self)
        for view in subviews { view.forEachInTree(visit) }
    }

    /// Adds a view that stays as large as this one.
    func addFillingSubview(_ view: UIView) {
        (view.frame, view.autoresizingMask) = (
            CGRect(origin: .zero, size: bounds.size), [.flexibleWidth, .flexibleHeight]
        )
        addSubview(view)
    }

    // MARK: Coordinates

    /// Transforms are left out, and the coordinates of nil are those of the representable.
    public func convert(_ point: CGPoint, to view: UIView?) -> CGPoint {
        let other: CGPoint = view?.originInRoot ?? .zero
        return CGPoint(x: point.x + originInRoot.x - other.x, y: point.y + originInRoot.y - other.y)
    }

    public func convert(_ point: CGPoint, from view: UIView?) -> CGPoint {
        let shift: CGPoint = convert(.zero, to: view)
        return CGPoint(x: point.x - shift.x, y: point.y - shift.y)
    }

    public func convert(_ rect: CGRect, to view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, to: view), size: rect.size)
    }
    public func convert(_ rect: CGRect, from view: UIView?) -> CGRect {
        CGRect(origin: convert(rect.origin, from: view), size: rect.size)
    }

    private var originInRoot: CGPoint {
        let outer: CGPoint = superview?.originInRoot ?? .zero
        return CGPoint(x: outer.x + layoutFrame.minX - bounds.minX, y: outer.y + layoutFrame.minY - bounds.minY)
    }

    /// Shares a change in the superview's size among the flexible parts, in proportion to their lengths.
    func autoresize(from old: CGSize, to new: CGSize) {
        func resized(_ start: CGFloat, _ length: CGFloat, along axis: NSLayoutConstraint.Axis) -> (
            start: CGFloat, length: CGFloat
        ) {
            let parts: [CGFloat] = [start, length, old.length(axis) - start - length]
            let flexible: [Int] = (0..<3).filter { autoresizingMask.rawValue >> (axis.rawValue * 3 + $0) & 1 == 1 }
            let total: CGFloat = flexible.reduce(0) { $0 + parts[$1] }
            func grown(_ part: Int) -> CGFloat {
                guard flexible.contains(part) else { return parts[part] }
                let share: CGFloat = total > 0 ? parts[part] / total : 1 / CGFloat(flexible.count)
                return parts[part] + (new.length(axis) - old.length(axis)) * share
            }
            return (grown(0), max(0, grown(1)))
        }
        guard !autoresizingMask.isEmpty else { return }
        let (x, width) = resized(layoutFrame.minX, layoutFrame.width, along: .horizontal)
        let (y, height) = resized(layoutFrame.minY, layoutFrame.height, along: .vertical)
        layoutFrame = CGRect(x: x, y: y, width: width, height: height)
    }

    // MARK: Constraints

    public func addConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = true }
    public func addConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.activate(constraints) }
    public func removeConstraint(_ constraint: NSLayoutConstraint) { constraint.isActive = false }
    public func removeConstraints(_ constraints: [NSLayoutConstraint]) { NSLayoutConstraint.deactivate(constraints) }
    public func contentHuggingPriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        huggingPriorities[axis] ?? .defaultLow
    }
    public func setContentHuggingPriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis) {
        huggingPriorities[axis] = priority
    }

    public func contentCompressionResistancePriority(for axis: NSLayoutConstraint.Axis) -> UILayoutPriority {
        resistancePriorities[axis] ?? .defaultHigh
    }

    public func setContentCompressionResistancePriority(_ priority: UILayoutPriority, for axis: NSLayoutConstraint.Axis)
    {
        resistancePriorities[axis] = priority
    }

    public var directionalLayoutMargins: NSDirectionalEdgeInsets {
        get {
            let margins: UIEdgeInsets = mirroredIfRightToLeft(layoutMargins)
            return NSDirectionalEdgeInsets(
                top: margins.top, leading: margins.left, bottom: margins.bottom, trailing: margins.right)
        }
        set {
            layoutMargins = mirroredIfRightToLeft(
                UIEdgeInsets(
                    top: newValue.top, left: newValue.leading, bottom: newValue.bottom, right: newValue.trailing))
        }
    }

    private func mirroredIfRightToLeft(_ insets: UIEdgeInsets) -> UIEdgeInsets {
        guard effectiveUserInterfaceLayoutDirection == .rightToLeft else { return insets }
        return UIEdgeInsets(top: insets.top, left: insets.right, bottom: insets.bottom, right: insets.left)
    }

    // MARK: Changes around it

    func noteTraitChange(from old: UITraitCollection) {
        traitCollectionDidChange(old)
        owningController?.traitCollectionDidChange(old)
        for observer in traitObservers { observer(old) }
        setNeedsLayout()
    }

    func noteSafeAreaChange() {
        safeAreaInsetsDidChange()
        owningController?.viewSafeAreaInsetsDidChange()
        setNeedsLayout()
    }

    /// Gives one of our own views the direction of this one. Frames around it are always left to right.
    func directed(_ view: some View) -> AnyView {
        AnyView(
            view.environment(
                \.layoutDirection, effectiveUserInterfaceLayoutDirection == .rightToLeft ? .rightToLeft : .leftToRight))
    }

    /// The size that one of our own views takes at this one's scale.
    func measure(_ view: some View, width: CGFloat? = nil) -> CGSize {
        OffscreenScene(view, proposal: ProposedViewSize(width: width, height: nil), scale: traitCollection.displayScale)
            .size
    }
}

extension _LayoutItem where Self: UIView {
    /// Support: drawn. The handler runs when any trait changes, and not only one of the `traits`.
    public func registerForTraitChanges(
        _ traits: [any UITraitDefinition.Type], handler: @escaping (Self, UITraitCollection) -> Void
    ) {
        traitObservers.append { [weak self] old in if let self { handler(self, old) } }
    }
}
