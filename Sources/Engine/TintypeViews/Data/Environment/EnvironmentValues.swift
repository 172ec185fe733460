public protocol EnvironmentKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

/// The values that views inherit from their ancestors.
public struct EnvironmentValues {
    /// A write, on top of earlier ones. Sharing the tail makes a write cheap and "unchanged" a pointer comparison.
    private class Entry {
        let key: ObjectIdentifier
        let previous: Entry?

        init(key: ObjectIdentifier, previous: Entry?) {
            self.key = key
            self.previous = previous
        }
    }

    private final class ValueEntry<Value>: Entry {
        let value: Value

        init(key: ObjectIdentifier, value: Value, previous: Entry?) {
            self.value = value
            super.init(key: key, previous: previous)
        }
    }

    private var newest: Entry?

    public init() {}

    public subscript<Key: EnvironmentKey>(key: Key.Type) -> Key.Value {
        get {
            let identifier = ObjectIdentifier(key)
            var entry: Entry? = newest
            while let current = entry {
                if current.key == identifier { return unsafeDowncast(current, to: ValueEntry<Key.Value>.self).value }
                entry = current.previous
            }
            return Key.defaultValue
        }
        set {
            let identifier = ObjectIdentifier(key)
            newest = ValueEntry(
                key: identifier, value: newValue, previous: newest?.key == identifier ? newest?.previous : newest)
        }
    }

    func isIdentical(to other: EnvironmentValues) -> Bool { newest === other.newest }

    /// Whether nothing but the axis of a stack has been written since these values were `other`.
    func isIdenticalButForStackAxis(to other: EnvironmentValues) -> Bool {
        var probe = EnvironmentValues()
        probe.stackAxis = nil
        func lastOtherWrite(in values: EnvironmentValues) -> Entry? {
            values.newest?.key == probe.newest?.key ? values.newest?.previous : values.newest
        }
        return lastOtherWrite(in: self) === lastOtherWrite(in: other)
    }
}

/// Remembers a derived environment, so that the same inputs give an identical one and the subtree can skip its update.
struct EnvironmentCache<Input> {
    private var last: (base: EnvironmentValues, input: Input, result: EnvironmentValues)?

    mutating func derive(
        from base: EnvironmentValues, with input: Input, write: (inout EnvironmentValues) -> Void
    ) -> EnvironmentValues {
        if let last, last.base.isIdentical(to: base), isUnchanged(last.input, input) { return last.result }
        var result: EnvironmentValues = base
        write(&result)
        last = (base, input, result)
        return result
    }
}
