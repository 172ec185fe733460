/// Facts about types, worked out once for each.
final class TypeCache<Entry>: @unchecked Sendable {
    private let lock: NSLock = NSLock()
    private var entries: [ObjectIdentifier: Entry] = [:]

    func entry(for type: Any.Type, make: () -> Entry) -> Entry {
        let key = ObjectIdentifier(type)
        if let known = lock.withLock({ entries[key] }) { return known }
        let entry: Entry = make()
        lock.withLock { entries[key] = entry }
        return entry
    }
}
