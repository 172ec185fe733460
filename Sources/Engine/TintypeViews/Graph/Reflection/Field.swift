@_spi(Reflection) import Swift

/// A stored property of a struct, or an element of a tuple.
struct Field {
    enum Kind {
        /// A struct or tuple, whose own fields can be listed.
        case aggregate
        case enumeration
        case other
    }

    let offset: Int
    let type: Any.Type
    let kind: Kind

    private struct Holder<Value> {
        let value: Value
    }

    /// A whole value, as a field at offset zero.
    static func whole<Value>(_ type: Value.Type) -> Field {
        Field(offset: 0, type: Holder<Value>.self, kind: .aggregate).children.first
            ?? Field(offset: 0, type: type, kind: .other)
    }

    /// The fields inside this one, with offsets from the same base.
    var children: [Field] {
        guard kind == .aggregate else { return [] }
        var fields: [Field] = []
        _forEachField(of: type) { _, childOffset, childType, childKind in
            let kind: Kind =
                switch childKind {
                case .struct, .tuple: .aggregate
                case .enum, .optional: .enumeration
                default: .other
                }
            fields.append(Field(offset: offset + childOffset, type: childType, kind: kind))
            return true
        }
        return fields
    }

    var size: Int {
        func size<Value>(of type: Value.Type) -> Int { MemoryLayout<Value>.size }
        return _openExistential(type, do: size)
    }
}
