private enum ZIndexTrait: TraitKey {
    typealias Value = Double
}

extension View {
    nonisolated public func zIndex(_ value: Double) -> some View {
        trait(ZIndexTrait.self, value.isNaN ? 0 : value)
    }
}

extension [ViewBox] {
    /// Back to front. Ties keep their order.
    var sortedByZIndex: [ViewBox] {
        guard count > 1 else { return self }
        let levels: [Double] = map { $0.trait(ZIndexTrait.self) ?? 0 }
        guard levels.contains(where: { $0 != 0 }) else { return self }
        return indices.sorted { (levels[$0], $0) < (levels[$1], $1) }.map { self[$0] }
    }
}
