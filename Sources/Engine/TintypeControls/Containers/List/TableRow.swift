/// A value of a table. It is a view, with nothing to show, so that an ordinary `ForEach` can repeat it.
public struct TableRow<Value: Identifiable>: View {
    fileprivate let value: Value

    public init(_ value: Value) {
        self.value = value
    }

    public var body: some View { EmptyView() }
}

@resultBuilder public enum TableRowBuilder<Value: Identifiable> {
    public typealias Rows = [TableRow<Value>]

    public static func buildExpression(_ row: TableRow<Value>) -> Rows { [row] }
    public static func buildExpression<Data, ID>(_ rows: ForEach<Data, ID, TableRow<Value>>) -> Rows {
        rows.data.map(rows.content)
    }
    public static func buildBlock(_ rows: Rows...) -> Rows { rows.flatMap { $0 } }
    public static func buildOptional(_ rows: Rows?) -> Rows { rows ?? [] }
    public static func buildEither(first: Rows) -> Rows { first }
    public static func buildEither(second: Rows) -> Rows { second }
}

extension Table {
    public init(
        of valueType: Value.Type = Value.self, sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>],
        @TableRowBuilder<Value> rows: () -> [TableRow<Value>]
    ) {
        self.init(rows().map(\.value), columns: columns)
    }

    public init<Selection>(
        of valueType: Value.Type = Value.self, selection: Binding<Selection>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>],
        @TableRowBuilder<Value> rows: () -> [TableRow<Value>]
    ) {
        self.init(columns: columns, rows: rows)
    }
}
