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
