import TintypeDiagnostics
import TintypeGraphics

/// Finds the frames that the constraints in a tree of views ask for.
@MainActor struct TreeLayout {
    /// In the coordinates of the root.
    private struct Rectangle {
        var x: LinearExpression
        var y: LinearExpression
        var width: LinearExpression
        var height: LinearExpression
    }

    private let views: [UIView]
    private var system: LinearSystem = LinearSystem()
    private var rectangles: [ObjectIdentifier: Rectangle] = [:]
    private var guides: [UILayoutGuide] = []
    private var isConsistent: Bool = true

    /// Applies constraints and calls `layoutSubviews`, in turn, until neither moves a view.
    static func layOut(_ root: UIView) {
        for _ in 0..<4 {
            if root.usesConstraints { solved(root, target: nil).apply() }
            var hasLaidOut: Bool = false
            root.forEachInTree { if $0.performLayoutIfNeeded() { hasLaidOut = true } }
            guard hasLaidOut else { return }
        }
    }

    static func fittingSize(of root: UIView, width: CGFloat?) -> CGSize {
        fittingSize(
            of: root, near: CGSize(width: width ?? 0, height: 0),
            priorities: (width == nil ? .fittingSizeLevel : .required, .fittingSizeLevel))
    }

    static func fittingSize(of root: UIView, near size: CGSize, priorities: (UILayoutPriority, UILayoutPriority))
        -> CGSize
    {
        solved(root, target: (size, priorities)).frame(of: root).size
    }

    /// A size for the root to come as close to as it can.
    private typealias Target = (size: CGSize, priorities: (width: UILayoutPriority, height: UILayoutPriority))

    /// The first solution gives the widths at which text wraps in the second.
    private static func solved(_ root: UIView, target: Target?) -> TreeLayout {
        let first = TreeLayout(root, target: target, widths: nil)
        return first.views.contains(where: \.wrapsText) ? TreeLayout(root, target: target, widths: first) : first
    }

    private init(_ root: UIView, target: Target?, widths: TreeLayout?) {
        var views: [UIView] = []
        root.forEachInTree { views.append($0) }
        self.views = views
        for view in views { addRectangle(of: view, isRoot: view === root, isSized: target == nil) }
        for constraint in views.flatMap({ $0.activeConstraints + $0.ownConstraints }) { add(constraint) }
        // Of two views with the same priorities, the earlier one gives way.
        for view in views.reversed() { addIntrinsicSize(of: view, atWidth: widths?.frame(of: view).width) }
        if let target, let own = rectangles[ObjectIdentifier(root)] {
            system.add(own.width + -min(target.size.width, 1e6), .equal, at: target.priorities.width)
            system.add(own.height + -min(target.size.height, 1e6), .equal, at: target.priorities.height)
        }
        isConsistent = system.solve()
    }

    private mutating func addRectangle(of view: UIView, isRoot: Bool, isSized: Bool) {
        let parent: Rectangle? = view.superview.flatMap { rectangles[ObjectIdentifier($0)] }
        let given: CGRect = isRoot ? CGRect(origin: .zero, size: view.bounds.size) : view.layoutFrame
        let isPlaced: Bool = isRoot || view.translatesAutoresizingMaskIntoConstraints
        let hasSize: Bool = isRoot ? isSized : isPlaced
        func value(_ known: CGFloat, if isKnown: Bool) -> LinearExpression {
            isKnown ? LinearExpression(constant: known) : system.makeVariable()
        }
        rectangles[ObjectIdentifier(view)] = Rectangle(
            x: value(given.minX, if: isPlaced) + (parent?.x ?? LinearExpression()),
            y: value(given.minY, if: isPlaced) + (parent?.y ?? LinearExpression()),
            width: value(given.width, if: hasSize), height: value(given.height, if: hasSize))
    }

    /// Nil for what lies outside the tree.
    private mutating func rectangle(of item: AnyObject?) -> Rectangle? {
        guard let item else { return nil }
        if let known = rectangles[ObjectIdentifier(item)] { return known }
        guard let guide = item as? UILayoutGuide, let view = guide.owningView,
            var own = rectangles[ObjectIdentifier(view)]
        else { return nil }
        if let insets = guide.insets?(view) {
            own = Rectangle(
                x: own.x + insets.left, y: own.y + insets.top, width: own.width + -insets.total(.horizontal),
                height: own.height + -insets.total(.vertical))
        } else {
            if guide !== (view as? UIScrollView)?.contentLayoutGuide {
                (own.x, own.y) = (own.x + system.makeVariable(), own.y + system.makeVariable())
            }
            (own.width, own.height) = (system.makeVariable(), system.makeVariable())
        }
        rectangles[ObjectIdentifier(guide)] = own
        guides.append(guide)
        return own
    }

    private mutating func add(_ constraint: NSLayoutConstraint) {
        let isDirectional: Bool = [constraint.firstAttribute, constraint.secondAttribute].contains {
            $0 == .leading || $0 == .trailing
        }
        let isMirrored: Bool =
            isDirectional && constraint.views.first?.effectiveUserInterfaceLayoutDirection == .rightToLeft
        guard
            let first = value(
                constraint.firstAttribute, of: constraint.firstItem, in: constraint, isMirrored: isMirrored)
        else { return }
        var difference: LinearExpression = first + -constraint.constant
        if constraint.secondAttribute != .notAnAttribute, constraint.secondItem != nil {
            guard
                let second = value(
                    constraint.secondAttribute, of: constraint.secondItem, in: constraint, isMirrored: isMirrored)
            else { return }
            difference = difference - second * constraint.multiplier
        }
        system.add(difference, constraint.relation, at: constraint.priority)
    }

    private mutating func value(
        _ attribute: NSLayoutConstraint.Attribute, of item: AnyObject?, in constraint: NSLayoutConstraint,
        isMirrored: Bool
    ) -> LinearExpression? {
        var item: AnyObject? = item
        // To the views inside it, a scroll view's edges are those of its content.
        if let scroller = item as? UIScrollView, ![.width, .height, .centerX, .centerY].contains(attribute),
            constraint.views.allSatisfy({ $0.isDescendant(of: scroller) })
        {
            item = scroller.contentLayoutGuide
        }
        guard let own = rectangle(of: item) else { return nil }
        let font: UIFont? = (item as? UILabel)?.font
        return switch attribute {
        case .notAnAttribute: nil
        case .width: own.width
        case .height: own.height
        case .left: own.x
        case .right: own.x + own.width
        case .leading: isMirrored ? (own.x + own.width) * -1 : own.x
        case .trailing: isMirrored ? own.x * -1 : own.x + own.width
        case .centerX: (own.x + own.width * 0.5) * (isMirrored ? -1 : 1)
        case .top: own.y
        case .bottom: own.y + own.height
        case .centerY: own.y + own.height * 0.5
        case .firstBaseline: own.y + (font?.ascender ?? 0)
        case .lastBaseline: own.y + own.height + (font?.descender ?? 0)
        }
    }

    private mutating func addIntrinsicSize(of view: UIView, atWidth width: CGFloat?) {
        guard let own = rectangles[ObjectIdentifier(view)], !own.width.terms.isEmpty else { return }
        let unwrapped: CGSize = view.intrinsicContentSize
        let height: CGFloat = view.wrapsText ? view.intrinsicSize(atWidth: width).height : unwrapped.height
        for (axis, length, ideal) in [
            (NSLayoutConstraint.Axis.horizontal, own.width, unwrapped.width), (.vertical, own.height, height),
        ]
        where ideal != UIView.noIntrinsicMetric {
            let hugging: UILayoutPriority = view.contentHuggingPriority(for: axis)
            let resistance: UILayoutPriority = view.contentCompressionResistancePriority(for: axis)
            system.add(length + -ideal, .equal, at: min(hugging, resistance, .required - 1))
            system.add(
                length + -ideal, hugging > resistance ? .lessThanOrEqual : .greaterThanOrEqual,
                at: min(max(hugging, resistance), .required - 1))
        }
    }

    /// In the coordinates of its superview, or of the view that owns a guide.
    private func frame(of item: AnyObject) -> CGRect {
        guard let own = rectangles[ObjectIdentifier(item)] else { return .zero }
        let container: UIView? = (item as? UIView)?.superview ?? (item as? UILayoutGuide)?.owningView
        let outer: Rectangle = container.flatMap { rectangles[ObjectIdentifier($0)] } ?? own
        return CGRect(
            x: system.value(of: own.x - outer.x), y: system.value(of: own.y - outer.y),
            width: max(0, system.value(of: own.width)), height: max(0, system.value(of: own.height)))
    }

    private func apply() {
        if !isConsistent, let name = views.first.map({ $0.host?.name ?? "\(type(of: $0))" }),
            views[0].bounds.size != .zero
        {
            SceneContext.current?.report(
                Diagnostic(
                    .unsupported, "the required constraints in \(name) cannot all hold, so the later ones are broken"))
        }
        for view in views.dropFirst() where !view.translatesAutoresizingMaskIntoConstraints {
            view.layoutFrame = frame(of: view)
        }
        for guide in guides {
            guide.layoutFrame = frame(of: guide)
            if let scroller = guide.owningView as? UIScrollView, guide === scroller.contentLayoutGuide {
                scroller.contentSize = guide.layoutFrame.size
            }
        }
    }
}

extension UIView {
    fileprivate var usesConstraints: Bool {
        subviews.contains { !$0.translatesAutoresizingMaskIntoConstraints || $0.usesConstraints }
    }
}
