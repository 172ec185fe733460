nonisolated extension View {
    public func onPreferenceChange<Key: PreferenceKey>(
        _ key: Key.Type = Key.self, perform action: @escaping (Key.Value) -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View where Key.Value: Equatable {
        modifyingBoxes(
            LayoutObserver<Key.Value>(
                name: "onPreferenceChange", location: SourceLocation(file, line), rule: .twicePerFrame,
                read: { $0.preference(key) }, valueOnceGone: { Key.defaultValue }, action: { action($1) }))
    }

    public func overlayPreferenceValue<Key: PreferenceKey, Secondary: View>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> Secondary
    ) -> some View {
        decorated(as: .overlay, alignment: alignment, reading: key, transform)
    }

    public func backgroundPreferenceValue<Key: PreferenceKey, Secondary: View>(
        _ key: Key.Type, alignment: Alignment = .center, @ViewBuilder _ transform: @escaping (Key.Value) -> Secondary
    ) -> some View {
        decorated(as: .background, alignment: alignment, reading: key, transform)
    }

    private func decorated<Key: PreferenceKey, Secondary: View>(
        as role: Decoration<Applied<Key.Value, Secondary>>.Role, alignment: Alignment, reading key: Key.Type,
        _ transform: @escaping (Key.Value) -> Secondary
    ) -> some View {
        modifyingBoxes(
            Decoration(role: role, alignment: alignment) {
                Applied(transform, to: $0.preference(key) ?? Key.defaultValue)
            })
    }
}
