/// A list's selection, whatever its type.
final class ListSelection {
    let allowsSeveral: Bool
    let isEmpty: () -> Bool
    let contains: (AnyHashable) -> Bool
    /// With `adding`, the row is toggled and the others stay as they are.
    let select: (_ tag: AnyHashable, _ adding: Bool) -> Void
    let clear: () -> Void

    init<Value: Hashable>(_ selection: Binding<Value?>) {
        allowsSeveral = false
        isEmpty = { selection.wrappedValue == nil }
        contains = { tag in selection.wrappedValue.map { $0 == tag.base as? Value } ?? false }
        select = { tag, _ in if let value = tag.base as? Value { selection.wrappedValue = value } }
        clear = { selection.wrappedValue = nil }
    }

    init<Value: Hashable>(_ selection: Binding<Set<Value>>) {
        allowsSeveral = true
        isEmpty = { selection.wrappedValue.isEmpty }
        contains = { tag in (tag.base as? Value).map(selection.wrappedValue.contains) ?? false }
        select = { tag, adding in
            guard let value = tag.base as? Value else { return }
            selection.wrappedValue = adding ? selection.wrappedValue.symmetricDifference([value]) : [value]
        }
        clear = { selection.wrappedValue = [] }
    }
}

extension EnvironmentValues {
    var listSelection: ListSelection? {
        get { self[object: ListSelection.self] }
        set { self[object: ListSelection.self] = newValue }
    }
}
