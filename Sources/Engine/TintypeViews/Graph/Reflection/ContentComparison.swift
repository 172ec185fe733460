/// Whether the values at two addresses hold the same, although their bytes differ.
typealias ContentComparison = (UnsafeRawPointer, UnsafeRawPointer) -> Bool

/// The comparison for a collection or an enum. It never asks a user's `==`, which may well look at an identifier only.
func contentComparison(of type: Any.Type) -> ContentComparison? {
    guard let equatable = type as? any Equatable.Type else { return nil }
    if hasFaithfulEquality(type) { return { equatable.areEqual($0, $1) } }
    return (type as? any ElementHolder.Type).map { holder in { holder.haveSameElements($0, $1) } }
}

private func hasFaithfulEquality(_ type: Any.Type) -> Bool {
    func isFaithful<Value>(_ type: Value.Type) -> Bool {
        guard MemoryLayout<Value>.size > 1 else { return true }
        let name = TypeName(type)
        return !name.isUsers || name.module.hasPrefix("Foundation")
    }
    return (type as? any ElementHolder.Type)?.elementTypes.allSatisfy(hasFaithfulEquality)
        ?? _openExistential(type, do: isFaithful)
}

private protocol ElementHolder {
    static var elementTypes: [Any.Type] { get }

    func hasSameElements(as other: Self) -> Bool
}

extension ElementHolder {
    static func haveSameElements(_ first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
        first.assumingMemoryBound(to: Self.self).pointee
            .hasSameElements(as: second.assumingMemoryBound(to: Self.self).pointee)
    }
}

extension Array: ElementHolder {
    fileprivate static var elementTypes: [Any.Type] { [Element.self] }

    fileprivate func hasSameElements(as other: Self) -> Bool {
        count == other.count && elementsEqual(other, by: ValueComparison.of(Element.self).matches)
    }
}

extension Optional: ElementHolder {
    fileprivate static var elementTypes: [Any.Type] { [Wrapped.self] }

    fileprivate func hasSameElements(as other: Self) -> Bool {
        switch (self, other) {
        case (.some(let first), .some(let second)): isUnchanged(first, second)
        case (.none, .none): true
        default: false
        }
    }
}

extension Set: ElementHolder {
    fileprivate static var elementTypes: [Any.Type] { [Element.self] }

    fileprivate func hasSameElements(as other: Self) -> Bool {
        count == other.count
            && allSatisfy { element in other.firstIndex(of: element).map { isUnchanged(element, other[$0]) } == true }
    }
}

extension Dictionary: ElementHolder {
    fileprivate static var elementTypes: [Any.Type] { [Key.self, Value.self] }

    fileprivate func hasSameElements(as other: Self) -> Bool {
        count == other.count
            && allSatisfy { entry in other.index(forKey: entry.key).map { isUnchanged(entry, other[$0]) } == true }
    }
}

extension Equatable {
    fileprivate static func areEqual(_ first: UnsafeRawPointer, _ second: UnsafeRawPointer) -> Bool {
        first.assumingMemoryBound(to: Self.self).pointee == second.assumingMemoryBound(to: Self.self).pointee
    }
}
