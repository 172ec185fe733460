import Foundation

/// An object that says when it is about to change.
public protocol ObservableObject: AnyObject {
    associatedtype ObjectWillChangePublisher: Publisher = ObservableObjectPublisher
    where ObjectWillChangePublisher.Failure == Never

    var objectWillChange: ObjectWillChangePublisher { get }
}

extension ObservableObject where ObjectWillChangePublisher == ObservableObjectPublisher {
    public var objectWillChange: ObservableObjectPublisher { ObjectPublishers.shared.publisher(of: self) }
}

public final class ObservableObjectPublisher: Publisher {
    public typealias Output = Void
    public typealias Failure = Never

    private let subject: PassthroughSubject<Void, Never> = PassthroughSubject()

    public init() {}

    public func receive<S: Subscriber>(subscriber: S) where S.Input == Void, S.Failure == Never {
        subject.subscribe(subscriber)
    }

    public func send() { subject.send() }
}

/// The synthesised publishers. They are kept beside their objects, since a protocol can't add storage to a class.
package final class ObjectPublishers: @unchecked Sendable {
    private struct Entry {
        weak var object: AnyObject?
        let publisher: ObservableObjectPublisher = ObservableObjectPublisher()
    }

    package static let shared: ObjectPublishers = ObjectPublishers()

    private let lock: NSRecursiveLock = NSRecursiveLock()
    private var entries: [ObjectIdentifier: Entry] = [:]
    private var sweepThreshold: Int = 64

    package func publisher(of object: AnyObject) -> ObservableObjectPublisher {
        // Entries that go are released after the table is whole again, as their subscribers may run any code.
        var dropped: [Entry] = []
        return lock.withLock {
            if let entry = entries[ObjectIdentifier(object)], entry.object != nil { return entry.publisher }
            if entries.count >= sweepThreshold {
                dropped = Array(entries.values)
                entries = entries.filter { $0.value.object != nil }
                sweepThreshold = max(64, entries.count * 2)
            }
            let entry = Entry(object: object)
            if let old = entries.updateValue(entry, forKey: ObjectIdentifier(object)) { dropped.append(old) }
            return entry.publisher
        }
    }
}
