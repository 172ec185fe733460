import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics

public struct NSKeyValueObservingOptions: OptionSet, Sendable {
    public static let new: Self = Self(rawValue: 1)
    public static let old: Self = Self(rawValue: 2)
    public static let initial: Self = Self(rawValue: 4)
    public static let prior: Self = Self(rawValue: 8)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct NSKeyValueObservedChange<Value> {
    public let newValue: Value?
    public let oldValue: Value?
}

/// Support: accepted.
public final class NSKeyValueObservation: NSObject, Sendable {
    public func invalidate() {}
}

/// Support: reported. Without the Objective-C runtime, an observer hears only the initial value.
extension NSObjectProtocol where Self: NSObject {
    public func observe<Value>(
        _ keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [],
        changeHandler: @escaping (Self, NSKeyValueObservedChange<Value>) -> Void
    ) -> NSKeyValueObservation {
        SceneContext.current?.report(
            Diagnostic(.unsupported, "key-value observing of a \(Self.self) reports no changes"))
        if options.contains(.initial) {
            changeHandler(
                self,
                NSKeyValueObservedChange(newValue: options.contains(.new) ? self[keyPath: keyPath] : nil, oldValue: nil)
            )
        }
        return NSKeyValueObservation()
    }

    public func publisher<Value>(
        for keyPath: KeyPath<Self, Value>, options: NSKeyValueObservingOptions = [.initial, .new]
    ) -> AnyPublisher<Value, Never> {
        Deferred {
            var initial: [Value] = []
            _ = self.observe(keyPath, options: options) { object, _ in initial.append(object[keyPath: keyPath]) }
            return initial.publisher.append(Empty<Value, Never>(completeImmediately: false))
        }.eraseToAnyPublisher()
    }
}

extension NotificationCenter {
    public typealias Notifications = AsyncPublisher<Publisher>

    public func notifications(named name: Notification.Name, object: AnyObject? = nil) -> Notifications {
        publisher(for: name, object: object).values
    }
}
