nonisolated extension View {
    @preconcurrency
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
        action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View {
        asSingleView().modifyingBoxes(
            LayoutObserver(
                name: "onGeometryChange", location: SourceLocation(file, line), rule: .noRepeats,
                read: { transform(GeometryProxy(of: $0)) }, action: action))
    }

    @preconcurrency
    public func onGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (GeometryProxy) -> Value,
        action: @escaping (_ newValue: Value) -> Void, file: StaticString = #filePath, line: Int = #line
    ) -> some View {
        onGeometryChange(for: type, of: transform, action: { action($1) }, file: file, line: line)
    }
}
