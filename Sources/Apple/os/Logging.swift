// Support in this file: accepted.

// Messages go nowhere, as they can't change a picture.

public struct Logger: Sendable {
    public static let disabled: Logger = Logger()

    public init() {}
    public init(subsystem: String, category: String) {}
    public init(_ log: OSLog) {}

    public func log(level: OSLogType = .default, _ message: OSLogMessage) {}
    public func trace(_ message: OSLogMessage) {}
    public func debug(_ message: OSLogMessage) {}
    public func info(_ message: OSLogMessage) {}
    public func notice(_ message: OSLogMessage) {}
    public func warning(_ message: OSLogMessage) {}
    public func error(_ message: OSLogMessage) {}
    public func critical(_ message: OSLogMessage) {}
    public func fault(_ message: OSLogMessage) {}
}

public final class OSLog: Sendable {
    public static let `default`: OSLog = OSLog(subsystem: "", category: "")
    public static let disabled: OSLog = OSLog(subsystem: "", category: "")

    public enum Category: Sendable {
        case pointsOfInterest, dynamicTracing, dynamicStackTracing
    }

    public init(subsystem: String, category: String) {}
    public init(subsystem: String, category: Category) {}

    public var signpostsEnabled: Bool { false }

    public func isEnabled(type: OSLogType) -> Bool { false }
}

public enum OSLogType: Sendable {
    case `default`, debug, info, error, fault
}

public enum OSLogPrivacy: Sendable {
    case auto, `public`, `private`, sensitive

    public enum Mask: Sendable {
        case hash, none
    }

    public static func auto(mask: Mask) -> OSLogPrivacy { .auto }
    public static func `private`(mask: Mask) -> OSLogPrivacy { .private }
    public static func sensitive(mask: Mask) -> OSLogPrivacy { .sensitive }
}

/// How a number or a Boolean would be written.
public struct OSLogFormatting: Sendable {
    public static let fixed: Self = Self()
    public static let decimal: Self = Self()
    public static let hex: Self = Self()
    public static let exponential: Self = Self()
    public static let answer: Self = Self()
    public static let truth: Self = Self()
    public static let byteCount: Self = Self()

    public static func fixed(precision: Int, explicitPositiveSign: Bool = false) -> Self { Self() }
    public static func decimal(explicitPositiveSign: Bool = false, minDigits: Int = 1) -> Self { Self() }
    public static func hex(includePrefix: Bool = false, uppercase: Bool = false, minDigits: Int = 1) -> Self { Self() }
}

public enum OSLogStringAlignment: Sendable {
    case none
    case left(columns: Int)
    case right(columns: Int)
}

public struct OSLogMessage: ExpressibleByStringInterpolation {
    public struct StringInterpolation: StringInterpolationProtocol {
        public init(literalCapacity: Int, interpolationCount: Int) {}

        public func appendLiteral(_ literal: String) {}
        public func appendInterpolation<Value>(_ value: @autoclosure () -> Value, privacy: OSLogPrivacy = .auto) {}
        @_disfavoredOverload public func appendInterpolation<Value>(
            _ value: @autoclosure () -> Value, format: OSLogFormatting = .decimal, align: OSLogStringAlignment = .none,
            privacy: OSLogPrivacy = .auto
        ) {}
    }

    public init(stringLiteral: String) {}
    public init(stringInterpolation: StringInterpolation) {}
}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func os_log(_ message: OSLogMessage, log: OSLog = .default, type: OSLogType = .default, _ arguments: Any...) {}

// swift-format-ignore: AlwaysUseLowerCamelCase
public func os_log(_ type: OSLogType, log: OSLog = .default, _ message: OSLogMessage, _ arguments: Any...) {}
