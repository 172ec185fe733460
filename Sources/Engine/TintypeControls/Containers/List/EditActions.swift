/// The edits that a list may make to a collection by itself.
public struct EditActions<Data>: OptionSet, Sendable {
    public let rawValue: Int

    public static var move: EditActions { EditActions(rawValue: 1) }
    public static var delete: EditActions { EditActions(rawValue: 2) }
    public static var all: EditActions { [.move, .delete] }

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

nonisolated public struct EditableCollectionContent<Content: View, Data>: View {
    fileprivate let content: Content
    fileprivate let actions: EditActions<Data>
    fileprivate let delete: () -> Void

    public var body: some View {
        content.rowSetting(actions.contains(.delete) ? .deletable : .deleteDisabled(true))
            .rowSetting(actions.contains(.move) ? .movable : .moveDisabled(true))
            .trait(DeletionTrait.self, { _ in delete() })
    }
}

extension ForEach {
    public init<C: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<C>, id: KeyPath<C.Element, ID>, editActions: EditActions<C>,
        @ViewBuilder content: @escaping (Binding<C.Element>) -> Row
    )
    where
        Data == LazyMapSequence<C.Indices, (C.Index, ID)>, Content == EditableCollectionContent<Row, C>,
        C.Index: Hashable
    {
        self.init(data, id: id) { element in
            EditableCollectionContent<Row, C>(content: content(element), actions: editActions) {
                let doomed: ID = element.wrappedValue[keyPath: id]
                guard let offset = Array(data.wrappedValue).firstIndex(where: { $0[keyPath: id] == doomed }),
                    let shorter = (data.wrappedValue as? any RangeReplaceableCollection)?.removing(offset: offset) as? C
                else { return }
                data.wrappedValue = shorter
            }
        }
    }

    public init<C: MutableCollection & RandomAccessCollection, Row: View>(
        _ data: Binding<C>, editActions: EditActions<C>, @ViewBuilder content: @escaping (Binding<C.Element>) -> Row
    )
    where
        Data == LazyMapSequence<C.Indices, (C.Index, ID)>, Content == EditableCollectionContent<Row, C>,
        C.Element: Identifiable, ID == C.Element.ID, C.Index: Hashable
    {
        self.init(data, id: \.id, editActions: editActions, content: content)
    }
}

extension RangeReplaceableCollection where Self: MutableCollection {
    public mutating func remove(atOffsets offsets: IndexSet) {
        self = Self(enumerated().lazy.filter { !offsets.contains($0.offset) }.map(\.element))
    }
}

extension MutableCollection {
    /// The moved elements keep their order, and end up before the one that was at `destination`.
    public mutating func move(fromOffsets source: IndexSet, toOffset destination: Int) {
        let elements: [Element] = Array(self)
        let staying: [Int] = elements.indices.filter { !source.contains($0) }
        let order: [Int] =
            staying.filter { $0 < destination } + elements.indices.filter(source.contains)
            + staying.filter { $0 >= destination }
        for (position, offset) in zip(Array(indices), order) { self[position] = elements[offset] }
    }
}

extension RangeReplaceableCollection {
    fileprivate func removing(offset: Int) -> Self {
        var copy: Self = self
        copy.remove(at: index(startIndex, offsetBy: offset))
        return copy
    }
}
