import TintypeCombine

// Support in this file: accepted. UIKit's animations end at once, and an endless one stays at its start.

public enum CAMediaTimingFillMode: Sendable {
    case forwards, backwards, both, removed
}

public enum CAMediaTimingFunctionName: Sendable {
    case linear, easeIn, easeOut, easeInEaseOut, `default`
}

open class CAMediaTimingFunction: NSObject {
    public init(name: CAMediaTimingFunctionName) {}
    public init(controlPoints first: Float, _ second: Float, _ third: Float, _ fourth: Float) {}
}

open class CAAnimation: NSObject {
    open var duration: CFTimeInterval = 0
    open var beginTime: CFTimeInterval = 0
    open var repeatCount: Float = 0
    open var autoreverses: Bool = false
    open var fillMode: CAMediaTimingFillMode = .removed
    open var isRemovedOnCompletion: Bool = true
    open var timingFunction: CAMediaTimingFunction?

    /// Whether it would still show in a picture of the scene at rest.
    var outlastsItsTime: Bool { repeatCount > 1000 || !isRemovedOnCompletion && [.forwards, .both].contains(fillMode) }
}

open class CAPropertyAnimation: CAAnimation {
    open var keyPath: String?
    open var isAdditive: Bool = false
    open var isCumulative: Bool = false

    public init(keyPath: String? = nil) {
        self.keyPath = keyPath
    }
}

open class CABasicAnimation: CAPropertyAnimation {
    open var fromValue: Any?
    open var toValue: Any?
    open var byValue: Any?
}

open class CAKeyframeAnimation: CAPropertyAnimation {
    open var values: [Any]?
    open var keyTimes: [NSNumber]?
}

open class CAAnimationGroup: CAAnimation {
    open var animations: [CAAnimation]?
}

public enum CATransaction {
    public static func begin() {}
    public static func commit() {}
    public static func flush() {}
    public static func setDisableActions(_ flag: Bool) {}
    public static func setAnimationDuration(_ duration: CFTimeInterval) {}
}

extension UIView {
    public struct AnimationOptions: OptionSet, Sendable {
        public static let layoutSubviews: Self = Self(rawValue: 1)
        public static let allowUserInteraction: Self = Self(rawValue: 2)
        public static let beginFromCurrentState: Self = Self(rawValue: 4)
        public static let `repeat`: Self = Self(rawValue: 8)
        public static let autoreverse: Self = Self(rawValue: 16)
        public static let curveEaseInOut: Self = []
        public static let curveEaseIn: Self = Self(rawValue: 1 << 16)
        public static let curveEaseOut: Self = Self(rawValue: 2 << 16)
        public static let curveLinear: Self = Self(rawValue: 3 << 16)
        public static let transitionCrossDissolve: Self = Self(rawValue: 5 << 20)
        public static let preferredFramesPerSecond60: Self = Self(rawValue: 3 << 24)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    public enum AnimationCurve: Int, Sendable {
        case easeInOut, easeIn, easeOut, linear
    }

    private final class AnimationRecord {
        var hasAnimated: Bool = false
    }

    nonisolated private static var record: AnimationRecord? {
        SceneContext.current?.attachment(orMake: AnimationRecord.init)
    }

    static var hasAnimated: Bool { record?.hasAnimated == true }

    nonisolated static func noteAnimation() { record?.hasAnimated = true }

    public static func setAnimationsEnabled(_ enabled: Bool) {}
    public static func performWithoutAnimation(_ actions: () -> Void) { actions() }

    public static func animate(withDuration duration: TimeInterval, animations: @escaping () -> Void) {
        animate(withDuration: duration, delay: 0, animations: animations)
    }

    public static func animate(
        withDuration duration: TimeInterval, animations: @escaping () -> Void, completion: ((Bool) -> Void)?
    ) {
        animate(withDuration: duration, delay: 0, animations: animations, completion: completion)
    }

    public static func animate(
        withDuration duration: TimeInterval, delay: TimeInterval, usingSpringWithDamping: CGFloat = 1,
        initialSpringVelocity: CGFloat = 0, options: AnimationOptions = [], animations: @escaping () -> Void,
        completion: ((Bool) -> Void)? = nil
    ) {
        noteAnimation()
        guard !options.contains(.repeat) else { return }
        animations()
        if let completion { Alarm(after: delay + duration, awaitedAs: "UIView.animate") { _ in completion(true) } }
    }

    public static func transition(
        with view: UIView, duration: TimeInterval, options: AnimationOptions = [], animations: (() -> Void)?,
        completion: ((Bool) -> Void)? = nil
    ) {
        animate(
            withDuration: duration, delay: 0, options: options, animations: animations ?? {}, completion: completion)
    }
}
