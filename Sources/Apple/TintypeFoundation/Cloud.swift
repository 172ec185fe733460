// swift-format-ignore-file: AlwaysUseLowerCamelCase

// iCloud, on a device where nobody is signed in.

public let NSUbiquitousKeyValueStoreChangeReasonKey: String = "NSUbiquitousKeyValueStoreChangeReasonKey"
public let NSUbiquitousKeyValueStoreChangedKeysKey: String = "NSUbiquitousKeyValueStoreChangedKeysKey"
public let NSUbiquitousKeyValueStoreServerChange: Int = 0
public let NSUbiquitousKeyValueStoreInitialSyncChange: Int = 1
public let NSUbiquitousKeyValueStoreQuotaViolationChange: Int = 2
public let NSUbiquitousKeyValueStoreAccountChange: Int = 3

/// It starts empty, and keeps what it is given in memory.
open class NSUbiquitousKeyValueStore: NSObject, @unchecked Sendable {
    public static let `default`: NSUbiquitousKeyValueStore = NSUbiquitousKeyValueStore()
    public static let didChangeExternallyNotification: Notification.Name = Notification.Name(
        "NSUbiquitousKeyValueStoreDidChangeExternallyNotification")

    private let lock: NSLock = NSLock()
    private var values: [String: Any] = [:]

    open var dictionaryRepresentation: [String: Any] { lock.withLock { values } }

    open func set(_ value: Any?, forKey key: String) { lock.withLock { values[key] = KeyValues.unwrapped(value) } }
    open func removeObject(forKey key: String) { set(nil, forKey: key) }
    open func object(forKey key: String) -> Any? { dictionaryRepresentation[key] }
    open func string(forKey key: String) -> String? { object(forKey: key) as? String }
    open func data(forKey key: String) -> Data? { object(forKey: key) as? Data }
    open func array(forKey key: String) -> [Any]? { object(forKey: key) as? [Any] }
    open func dictionary(forKey key: String) -> [String: Any]? { object(forKey: key) as? [String: Any] }
    open func double(forKey key: String) -> Double { KeyValues.number(object(forKey: key)) ?? 0 }
    open func longLong(forKey key: String) -> Int64 { (object(forKey: key) as? NSNumber)?.int64Value ?? 0 }
    open func bool(forKey key: String) -> Bool { double(forKey: key) != 0 }
    @discardableResult open func synchronize() -> Bool { true }
}

/// Support: accepted.
extension FileManager {
    public var ubiquityIdentityToken: (any NSCoding & NSCopying & NSObjectProtocol)? { nil }

    public func url(forUbiquityContainerIdentifier identifier: String?) -> URL? { nil }
}
