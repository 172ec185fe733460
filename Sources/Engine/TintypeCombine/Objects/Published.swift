import Foundation

/// A property that publishes each new value, and tells its object's observers, just before it is set.
@propertyWrapper public struct Published<Value> {
    public struct Publisher: TintypeCombine.Publisher {
        public typealias Output = Value
        public typealias Failure = Never

        fileprivate let storage: Storage

        public func receive<S: Subscriber>(subscriber: S) where S.Input == Value, S.Failure == Never {
            let channel: Channel<Value, Never> = Channel(to: subscriber)
            storage.changes.add(channel)
            channel.send(storage.value)
        }
    }

    fileprivate final class Storage {
        let changes: PassthroughSubject<Value, Never> = PassthroughSubject()
        weak var owner: AnyObject?
        var feeds: [AnyCancellable] = []
        private let lock: NSRecursiveLock = NSRecursiveLock()
        private var current: Value

        init(_ value: Value) {
            current = value
        }

        var value: Value {
            get { lock.withLock { current } }
            set {
                if let owner { ObjectPublishers.shared.publisher(of: owner).send() }
                changes.send(newValue, keepingLast: 1)
                let old: Value = value
                withExtendedLifetime(old) { lock.withLock { current = newValue } }
            }
        }
    }

    private let storage: Storage

    public init(wrappedValue: Value) {
        storage = Storage(wrappedValue)
    }

    public init(initialValue: Value) {
        storage = Storage(initialValue)
    }

    @available(*, unavailable, message: "@Published is only available on properties of classes")
    public var wrappedValue: Value {
        get { storage.value }
        set { storage.value = newValue }
    }

    public var projectedValue: Publisher {
        get { Publisher(storage: storage) }
        // Only there so that `assign(to: &$name)` compiles.
        set {}
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, wrapped _: ReferenceWritableKeyPath<Owner, Value>,
        storage keyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Value {
        get { owner[keyPath: keyPath].storage.value }
        set { owner[keyPath: keyPath].storage(ownedBy: owner).value = newValue }
    }

    public static subscript<Owner: AnyObject>(
        _enclosingInstance owner: Owner, projected _: ReferenceWritableKeyPath<Owner, Publisher>,
        storage keyPath: ReferenceWritableKeyPath<Owner, Published<Value>>
    ) -> Publisher {
        get { Publisher(storage: owner[keyPath: keyPath].storage(ownedBy: owner)) }
        set {}
    }

    private func storage(ownedBy owner: AnyObject) -> Storage {
        if storage.owner == nil { storage.owner = owner }
        return storage
    }
}

extension Publisher where Failure == Never {
    /// Feeds a published property for as long as the property exists.
    public func assign(to published: inout Published<Output>.Publisher) {
        let feed: AnyCancellable = sink { [weak storage = published.storage] in storage?.value = $0 }
        published.storage.feeds.append(feed)
    }
}
