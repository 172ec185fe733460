/// An object whose properties can be read by name, which Objective-C would allow of any.
package protocol KeyValueReading {
    func value(forKey key: String) -> Any?
}

/// Reads and compares values whose types are known only at run time, as predicates and sort descriptors do.
package enum KeyValues {
    /// Nil for any depth of optional that ends in nil.
    package static func unwrapped(_ value: Any?) -> Any? {
        guard let value, !(value is NSNull) else { return nil }
        let mirror = Mirror(reflecting: value)
        return mirror.displayStyle == .optional ? unwrapped(mirror.children.first?.value) : value
    }

    /// Nil for what is no collection.
    package static func elements(of value: Any?) -> [Any]? {
        (value as? NSSet)?.allObjects ?? (value as? NSOrderedSet)?.array ?? value as? [Any]
            ?? (value as? Set<AnyHashable>).map { $0.map(\.base) }
    }

    /// A key of a collection gives that key of each element.
    package static func value(of object: Any?, at keyPath: String) -> Any? {
        keyPath.split(separator: ".").map(String.init).reduce(unwrapped(object)) { object, key in
            guard let object, key.uppercased() != "SELF" else { return object }
            if let elements = elements(of: object) {
                return key == "@count" ? elements.count : elements.compactMap { value(of: $0, at: key) }
            }
            if let reader = object as? any KeyValueReading { return unwrapped(reader.value(forKey: key)) }
            if let text = object as? String { return key == "length" ? text.utf16.count : nil }
            return unwrapped((object as? [String: Any])?[key] ?? Mirror(reflecting: object).descendant(key))
        }
    }

    package static func number(_ value: Any?) -> Double? {
        switch value {
        case let raw as any RawRepresentable: number(raw.rawValue)
        case let integer as any BinaryInteger: Double(integer)
        case let real as any BinaryFloatingPoint: Double(real)
        case let decimal as Decimal: NSDecimalNumber(decimal: decimal).doubleValue
        case let boxed as NSNumber: boxed.doubleValue
        default: nil
        }
    }

    /// Nil comes first. The result is nil for two that differ and have no order.
    package static func compare(
        _ lhs: Any?, _ rhs: Any?, text: (String, String) -> ComparisonResult = { $0.compare($1) }
    ) -> ComparisonResult? {
        func order<Value: Comparable>(_ lhs: Value, _ rhs: Value) -> ComparisonResult {
            if lhs == rhs { return .orderedSame }
            return lhs < rhs ? .orderedAscending : .orderedDescending
        }
        switch (unwrapped(lhs), unwrapped(rhs)) {
        case (nil, nil): return .orderedSame
        case (nil, _): return .orderedAscending
        case (_, nil): return .orderedDescending
        case (let lhs as String, let rhs as String): return text(lhs, rhs)
        case (let lhs as Date, let rhs as Date): return order(lhs, rhs)
        case (let lhs as UUID, let rhs as UUID): return order(lhs, rhs)
        case (let lhs as UUID, let rhs as String): return order(lhs.uuidString, rhs.uppercased())
        case (let lhs?, let rhs?):
            if let lhs = number(lhs), let rhs = number(rhs) { return order(lhs, rhs) }
            return lhs is AnyHashable && lhs as? AnyHashable == rhs as? AnyHashable ? .orderedSame : nil
        }
    }

    /// Sorts text as the Finder does, which is what a `SortDescriptor` asks for on iOS.
    package static func sorted<Element>(_ elements: [Element], by descriptors: [SortDescriptor<Element>]) -> [Element] {
        sorted(
            elements,
            by: descriptors.map { descriptor in
                { lhs, rhs in
                    guard let path = descriptor.keyPath, let first = lhs[keyPath: path] as? String,
                        let second = rhs[keyPath: path] as? String
                    else { return descriptor.compare(lhs, rhs) }
                    return descriptor.order == .forward
                        ? first.localizedStandardCompare(second) : second.localizedStandardCompare(first)
                }
            })
    }

    package static func sorted<Element>(_ elements: [Element], by comparisons: [(Element, Element) -> ComparisonResult])
        -> [Element]
    {
        elements.sorted { lhs, rhs in comparisons.map { $0(lhs, rhs) }.first { $0 != .orderedSame } == .orderedAscending
        }
    }
}

extension NSSortDescriptor {
    public convenience init(key: String?, ascending: Bool, selector: Selector? = nil) {
        let method: String = selector?.description.lowercased() ?? ""
        var options: String.CompareOptions = method.contains("caseinsensitive") ? .caseInsensitive : []
        if method.contains("standard") { options = [.caseInsensitive, .numeric] }
        let locale: Locale? = method.contains("localized") ? .current : nil
        self.init(keyPath: \Any.self, ascending: ascending) { [options] lhs, rhs in
            KeyValues.compare(KeyValues.value(of: lhs, at: key ?? ""), KeyValues.value(of: rhs, at: key ?? "")) {
                $0.compare($1, options: options, locale: locale)
            } ?? .orderedSame
        }
    }

    /// Linux has this only for values that are `Comparable`, which optionals and Booleans are not.
    @_disfavoredOverload public convenience init<Root, Value>(keyPath: KeyPath<Root, Value>, ascending: Bool) {
        self.init(keyPath: keyPath, ascending: ascending) { KeyValues.compare($0, $1) ?? .orderedSame }
    }
}
