import Foundation

// Support in this file: accepted. Messages go nowhere, so the store is empty.

open class OSLogEntry: NSObject {
    open var composedMessage: String { "" }
    open var date: Date { .distantPast }
}

open class OSLogEntryLog: OSLogEntry {
    public enum Level: Int, Sendable {
        case undefined, debug, info, notice, error, fault
    }

    open var level: Level { .undefined }
    open var category: String { "" }
    open var subsystem: String { "" }
    open var process: String { "" }
    open var sender: String { "" }
}

open class OSLogPosition: NSObject {}

open class OSLogStore: NSObject {
    public enum Scope: Sendable { case currentProcessIdentifier }

    public init(scope: Scope) throws {}

    open func position(date: Date) -> OSLogPosition { OSLogPosition() }
    open func position(timeIntervalSinceEnd: TimeInterval) -> OSLogPosition { OSLogPosition() }
    open func position(timeIntervalSinceLatestBoot: TimeInterval) -> OSLogPosition { OSLogPosition() }

    public func getEntries(at position: OSLogPosition? = nil, matching predicate: NSPredicate? = nil) throws
        -> AnySequence<OSLogEntry>
    { AnySequence([]) }
}
