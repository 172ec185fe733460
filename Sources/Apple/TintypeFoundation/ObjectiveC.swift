import TintypeCombine
import TintypeDiagnostics
import TintypeGraphics

/// The name of a method. Without the Objective-C runtime nothing can be called by it.
/// Support: reported. It cannot be called.
public struct Selector: Hashable, ExpressibleByStringLiteral, CustomStringConvertible, Sendable {
    public let description: String

    public init(_ name: String) { description = name }
    public init(stringLiteral name: String) { description = name }

    package func reportMissedCall() {
        SceneContext.current?.report(Diagnostic(.unsupported, "#selector(\(self)) was due, and cannot be called"))
    }
}

extension NotificationCenter {
    /// Support: reported. Its selector cannot be called.
    public func addObserver(_ observer: Any, selector: Selector, name: Notification.Name?, object: Any?) {
        _ = addObserver(forName: name, object: object, queue: nil) { _ in selector.reportMissedCall() }
    }
}

public func autoreleasepool<Result>(invoking body: () throws -> Result) rethrows -> Result { try body() }

public typealias CFTimeInterval = Double

/// Seconds on the scene's clock.
// swift-format-ignore: AlwaysUseLowerCamelCase
public func CACurrentMediaTime() -> CFTimeInterval { VirtualClock.current?.now ?? ProcessInfo.processInfo.systemUptime }
