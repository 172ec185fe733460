@_exported import Foundation

// Support in this file: accepted. Permission has not been asked for, is not granted, and nothing is ever pending or delivered.

public enum UNAuthorizationStatus: Int, Sendable {
    case notDetermined, denied, authorized, provisional, ephemeral
}

public enum UNNotificationSetting: Int, Sendable {
    case notSupported, disabled, enabled
}

public struct UNAuthorizationOptions: OptionSet, Sendable {
    public static let badge: Self = Self(rawValue: 1)
    public static let sound: Self = Self(rawValue: 2)
    public static let alert: Self = Self(rawValue: 4)
    public static let carPlay: Self = Self(rawValue: 8)
    public static let criticalAlert: Self = Self(rawValue: 16)
    public static let providesAppNotificationSettings: Self = Self(rawValue: 32)
    public static let provisional: Self = Self(rawValue: 64)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public struct UNNotificationPresentationOptions: OptionSet, Sendable {
    public static let badge: Self = Self(rawValue: 1)
    public static let sound: Self = Self(rawValue: 2)
    public static let alert: Self = Self(rawValue: 4)
    public static let list: Self = Self(rawValue: 8)
    public static let banner: Self = Self(rawValue: 16)

    public let rawValue: UInt

    public init(rawValue: UInt) { self.rawValue = rawValue }
}

public final class UNNotificationSettings: NSObject, Sendable {
    public var authorizationStatus: UNAuthorizationStatus { .notDetermined }
    public var alertSetting: UNNotificationSetting { .notSupported }
    public var soundSetting: UNNotificationSetting { .notSupported }
    public var badgeSetting: UNNotificationSetting { .notSupported }
    public var criticalAlertSetting: UNNotificationSetting { .notSupported }
}

public enum UNNotificationSound: Sendable {
    case `default`, defaultCritical
}

public enum UNNotificationInterruptionLevel: Sendable {
    case passive, active, timeSensitive, critical
}

public typealias UNNotificationContent = UNMutableNotificationContent

open class UNMutableNotificationContent: NSObject {
    open var title: String = ""
    open var subtitle: String = ""
    open var body: String = ""
    open var badge: NSNumber?
    open var sound: UNNotificationSound?
    open var userInfo: [AnyHashable: Any] = [:]
    open var categoryIdentifier: String = ""
    open var threadIdentifier: String = ""
    open var targetContentIdentifier: String?
    open var interruptionLevel: UNNotificationInterruptionLevel = .active
}

open class UNNotificationTrigger: NSObject {}

open class UNTimeIntervalNotificationTrigger: UNNotificationTrigger {
    public init(timeInterval: TimeInterval, repeats: Bool) {}
}

open class UNCalendarNotificationTrigger: UNNotificationTrigger {
    public let dateComponents: DateComponents

    public init(dateMatching components: DateComponents, repeats: Bool) {
        dateComponents = components
    }
}

public final class UNNotificationRequest: NSObject, @unchecked Sendable {
    public let identifier: String
    public let content: UNNotificationContent
    public let trigger: UNNotificationTrigger?

    public init(identifier: String, content: UNNotificationContent, trigger: UNNotificationTrigger?) {
        (self.identifier, self.content, self.trigger) = (identifier, content, trigger)
    }
}

public struct UNNotification: Sendable {
    public let request: UNNotificationRequest
    public let date: Date
}

public struct UNNotificationResponse: Sendable {
    public let notification: UNNotification
    public let actionIdentifier: String
}

public protocol UNUserNotificationCenterDelegate: NSObjectProtocol {}

public final class UNUserNotificationCenter: NSObject, @unchecked Sendable {
    private static let shared: UNUserNotificationCenter = UNUserNotificationCenter()

    public weak var delegate: (any UNUserNotificationCenterDelegate)?

    public static func current() -> UNUserNotificationCenter { shared }

    public func notificationSettings() async -> UNNotificationSettings { UNNotificationSettings() }
    public func getNotificationSettings(completionHandler: @escaping (UNNotificationSettings) -> Void) {
        completionHandler(UNNotificationSettings())
    }
    @discardableResult public func requestAuthorization(options: UNAuthorizationOptions = []) async throws -> Bool {
        false
    }

    public func requestAuthorization(
        options: UNAuthorizationOptions = [], completionHandler: @escaping (Bool, (any Error)?) -> Void
    ) {
        completionHandler(false, nil)
    }

    public func add(_ request: UNNotificationRequest) async throws {}
    public func add(_ request: UNNotificationRequest, withCompletionHandler completion: (((any Error)?) -> Void)? = nil)
    { completion?(nil) }
    public func setBadgeCount(_ count: Int) async throws {}
    public func setBadgeCount(_ count: Int, withCompletionHandler completion: (((any Error)?) -> Void)? = nil) {
        completion?(nil)
    }
    public func pendingNotificationRequests() async -> [UNNotificationRequest] { [] }
    public func getPendingNotificationRequests(completionHandler: @escaping ([UNNotificationRequest]) -> Void) {
        completionHandler([])
    }
    public func deliveredNotifications() async -> [UNNotification] { [] }
    public func getDeliveredNotifications(completionHandler: @escaping ([UNNotification]) -> Void) {
        completionHandler([])
    }
    public func removePendingNotificationRequests(withIdentifiers identifiers: [String]) {}
    public func removeDeliveredNotifications(withIdentifiers identifiers: [String]) {}
    public func removeAllPendingNotificationRequests() {}
    public func removeAllDeliveredNotifications() {}
}
