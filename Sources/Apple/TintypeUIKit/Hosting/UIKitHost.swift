import TintypeDiagnostics
import TintypeGraphics

/// Holds the UIKit view of one representable: gives it traits, sizes it as SwiftUI does, and has it laid out.
@MainActor final class UIKitHost {
    let name: String
    var chosenSize: (ProposedViewSize) -> CGSize? = { _ in nil }
    private(set) var root: UIView = UIView()
    private(set) var controller: UIViewController?
    private(set) var updateCount: Int = 0
    private(set) var environment: EnvironmentValues = EnvironmentValues()
    /// The traits alone, since a font or a style from SwiftUI never reaches a UIKit view.
    private(set) var plainEnvironment: EnvironmentValues = EnvironmentValues()
    private(set) var traits: UITraitCollection = UITraitCollection()
    private(set) var safeAreaInsets: UIEdgeInsets = .zero

    /// Stand-ins for the views that SwiftUI has around a representable, innermost first.
    private let ancestors: [UIView] = [UIView(), UIView()]
    private var isOnScreen: Bool = false

    init(name: String) {
        self.name = name
        ancestors[1].addSubview(ancestors[0])
    }

    func update(in environment: EnvironmentValues, _ work: () -> Void) {
        let old: UITraitCollection = traits
        (self.environment, traits) = (environment, UITraitCollection(environment))
        plainEnvironment = traits.environment
        (plainEnvironment.locale, plainEnvironment.accentColor) = (environment.locale, environment.accentColor)
        (plainEnvironment.calendar, plainEnvironment.timeZone) = (environment.calendar, environment.timeZone)
        // Frames are measured from the left in every language.
        plainEnvironment.layoutDirection = .leftToRight
        updateCount += 1
        run {
            if updateCount > 1, old != traits { root.forEachInTree { $0.noteTraitChange(from: old) } }
            work()
        }
    }

    func adopt(_ object: UIResponder) {
        guard root.host == nil else { return }
        controller = object as? UIViewController
        root = controller?.view ?? object as? UIView ?? root
        root.host = self
        ancestors[0].addSubview(root)
    }

    func size(in proposal: ProposedViewSize) -> CGSize {
        run {
            if let chosen = chosenSize(proposal) { return chosen }
            let width: CGFloat = length(.horizontal, offered: proposal.width, at: nil)
            return CGSize(width: width, height: length(.vertical, offered: proposal.height, at: width))
        }
    }

    /// Each axis is decided alone, by the intrinsic length and the priorities that guard it.
    private func length(_ axis: NSLayoutConstraint.Axis, offered: CGFloat?, at width: CGFloat?) -> CGFloat {
        let hugs: Bool = root.contentHuggingPriority(for: axis) >= .defaultHigh
        let resists: Bool = root.contentCompressionResistancePriority(for: axis) >= .defaultHigh
        if let offered, !hugs, !resists { return offered }
        // A label reports one line whatever its width, but a text view wraps.
        let intrinsic: CGFloat = root.intrinsicSize(atWidth: root is UITextView ? width : nil).length(axis)
        guard intrinsic != UIView.noIntrinsicMetric else {
            if let offered, !hugs { return offered }
            let preferred: CGFloat = controller?.preferredContentSize.length(axis) ?? 0
            let fitted: CGFloat = TreeLayout.fittingSize(of: root, width: width).length(axis)
            return [fitted, preferred].first { $0 > 0 } ?? offered ?? 0
        }
        let ideal: CGFloat = intrinsic - root.alignmentRectInsets.total(axis)
        guard let offered else { return ideal }
        return (offered > ideal ? hugs : resists) ? ideal : offered
    }

    func baselines(in size: CGSize) -> (first: CGFloat, last: CGFloat) { run { root.baselines(in: size) } }

    /// Lays the views out at this size, and translates them.
    func picture(of size: CGSize, under insets: EdgeInsets, finishesAnimations: Bool) -> some View {
        let tree: LayerPicture = run {
            let covered = UIEdgeInsets(
                top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing)
            if covered != safeAreaInsets {
                safeAreaInsets = covered
                root.forEachInTree { $0.noteSafeAreaChange() }
            }
            let frame: CGRect = CGRect(origin: .zero, size: size).inset(by: root.alignmentRectInsets.negated)
            for view in ancestors { view.layer.frame = CGRect(origin: .zero, size: size) }
            root.layoutFrame = frame
            if !isOnScreen { willAppear() }
            TreeLayout.layOut(root)
            return LayerPicture(root.layer, in: self)
        }
        var faults: [String] = tree.allFaults
        if ancestors.contains(where: { $0.backgroundColor != nil || $0.isHidden || $0.alpha != 1 || $0.clipsToBounds })
        {
            faults.append("a change to the views that SwiftUI keeps around it")
        }
        if !finishesAnimations, UIView.hasAnimated { faults.append("the course of UIKit's animations") }
        let message: String = "\(name) is drawn without \(Set(faults).sorted().joined(separator: ", "))"
        return tree.reporting(faults.isEmpty ? nil : Diagnostic(.unsupported, message)).hiddenFromLayoutTree()
    }

    private func willAppear() {
        isOnScreen = true
        root.forEachInTree {
            $0.owningController?.viewWillAppear(false)
            $0.willMove(toWindow: $0.window)
            $0.didMoveToWindow()
            $0.owningController?.viewIsAppearing(false)
        }
    }

    func didAppear() {
        watched { root.forEachInTree { $0.owningController?.viewDidAppear(false) } }
    }

    func didDisappear() {
        isOnScreen = false
        watched {
            root.forEachInTree { $0.owningController?.viewWillDisappear(false) }
            root.forEachInTree { $0.owningController?.viewDidDisappear(false) }
        }
    }

    /// Runs the user's code on the way to a picture, so that what it changes asks for no other.
    private func run<Result>(_ work: () -> Result) -> Result {
        Redrawing.$isSuspended.withValue(true) { watched(work) }
    }

    private func watched<Result>(_ work: () -> Result) -> Result {
        RepresentableWatch.observer?(name)
        defer { RepresentableWatch.observer?(nil) }
        return UITraitCollection.$overriding.withValue(traits, operation: work)
    }
}

extension CGSize {
    func length(_ axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? width : height }
}

extension UIEdgeInsets {
    var negated: UIEdgeInsets { UIEdgeInsets(top: -top, left: -left, bottom: -bottom, right: -right) }
    var leftToRight: EdgeInsets { EdgeInsets(top: top, leading: left, bottom: bottom, trailing: right) }

    func total(_ axis: NSLayoutConstraint.Axis) -> CGFloat { axis == .horizontal ? left + right : top + bottom }

    static func + (lhs: UIEdgeInsets, rhs: UIEdgeInsets) -> UIEdgeInsets {
        UIEdgeInsets(
            top: lhs.top + rhs.top, left: lhs.left + rhs.left, bottom: lhs.bottom + rhs.bottom,
            right: lhs.right + rhs.right)
    }
}
