import Foundation

public protocol Cancellable {
    func cancel()
}

extension Cancellable {
    public func store(in set: inout Set<AnyCancellable>) {
        set.insert(self as? AnyCancellable ?? AnyCancellable(self))
    }

    public func store(in collection: inout some RangeReplaceableCollection<AnyCancellable>) {
        collection.append(self as? AnyCancellable ?? AnyCancellable(self))
    }
}

/// Cancels once, when asked to or when released.
public final class AnyCancellable: Cancellable, Hashable {
    private let lock: NSLock = NSLock()
    private var action: (() -> Void)?

    public init(_ cancel: @escaping () -> Void) {
        action = cancel
    }

    public init(_ canceller: some Cancellable) {
        action = canceller.cancel
    }

    deinit { cancel() }

    public func cancel() {
        lock.withLock { action.take() }?()
    }

    public static func == (lhs: AnyCancellable, rhs: AnyCancellable) -> Bool { lhs === rhs }

    public func hash(into hasher: inout Hasher) {
        hasher.combine(ObjectIdentifier(self))
    }
}
