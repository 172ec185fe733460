// swift-format-ignore-file: AlwaysUseLowerCamelCase

// Support in this file: accepted.

public enum OSSignpostType: Sendable {
    case begin, end, event
}

public struct OSSignpostID: Hashable, Sendable {
    public static let exclusive: OSSignpostID = OSSignpostID(0)
    public static let invalid: OSSignpostID = OSSignpostID(.max)

    public let rawValue: UInt64

    public init(_ value: UInt64) { rawValue = value }
    public init(log: OSLog, object: AnyObject? = nil) { rawValue = 1 }
}

public func os_signpost(
    _ type: OSSignpostType, log: OSLog, name: StaticString, signpostID: OSSignpostID = .exclusive,
    _ format: StaticString = "", _ arguments: Any...
) {}

public final class OSSignpostIntervalState: Sendable {}

public struct OSSignposter: Sendable {
    public static let disabled: OSSignposter = OSSignposter()

    public init() {}
    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: OSLog.Category) {}
    public init(logger: Logger) {}
    public init(logHandle: OSLog) {}

    public var isEnabled: Bool { false }

    public func makeSignpostID() -> OSSignpostID { OSSignpostID(1) }
    public func makeSignpostID(from object: AnyObject) -> OSSignpostID { makeSignpostID() }
    public func emitEvent(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "") {}
    public func endInterval(_ name: StaticString, _ state: OSSignpostIntervalState, _ message: OSLogMessage = "") {}

    public func beginInterval(_ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "")
        -> OSSignpostIntervalState
    {
        OSSignpostIntervalState()
    }

    public func withIntervalSignpost<Result>(
        _ name: StaticString, id: OSSignpostID = .exclusive, _ message: OSLogMessage = "",
        around task: () throws -> Result
    ) rethrows -> Result { try task() }
}
