import TintypeDiagnostics
import TintypeGraphics

/// Rows of values in columns. In a compact width it is a plain list of the first column, as on an iPhone.
/// Support: partial. In a regular width its columns are approximated, and show no `sortOrder` or `selection`.
public struct Table<Value: Identifiable>: View {
    @Environment(\.horizontalSizeClass) private var sizeClass: UserInterfaceSizeClass?
    private let rows: [Value]
    private let columns: [TableColumn<Value>]

    public init(
        _ data: some RandomAccessCollection<Value>, sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        rows = Array(data)
        self.columns = columns()
    }

    /// Outside edit mode, a selection doesn't show.
    public init<Selection>(
        _ data: some RandomAccessCollection<Value>, selection: Binding<Selection>,
        sortOrder: Binding<[KeyPathComparator<Value>]>? = nil,
        @TableColumnBuilder<Value> columns: () -> [TableColumn<Value>]
    ) {
        self.init(data, columns: columns)
    }

    public var body: some View {
        if sizeClass == .regular {
            List {
                line { $0.title.font(.subheadline.weight(.semibold)) }
                ForEach(rows) { row in line { $0.cell(row) } }
            }
            .listStyle(.plain)
            .reporting(Diagnostic(.placeholder, "a Table's columns are approximated in a regular width"))
        } else {
            List(rows) { columns.first?.cell($0) }.listStyle(.plain)
        }
    }

    private func line(_ content: @escaping (TableColumn<Value>) -> some View) -> some View {
        HStack {
            ForEach(columns.indices, id: \.self) { index in
                content(columns[index]).lineLimit(1).frame(
                    minWidth: columns[index].minimumWidth, maxWidth: columns[index].maximumWidth ?? .infinity,
                    alignment: .leading)
            }
        }
    }
}

/// Support: partial. Its `ideal` width is unused, and nothing sorts by its `value`.
@MainActor @preconcurrency public struct TableColumn<RowValue: Identifiable> {
    fileprivate let title: Text
    fileprivate let cell: (RowValue) -> AnyView
    fileprivate var minimumWidth: CGFloat?
    fileprivate var maximumWidth: CGFloat?

    public init(_ title: LocalizedStringKey, @ViewBuilder content: @escaping (RowValue) -> some View) {
        self.title = Text(title)
        cell = { AnyView(content($0)) }
    }

    public init(_ title: LocalizedStringKey, value: KeyPath<RowValue, String>) {
        self.init(title) { Text($0[keyPath: value]) }
    }

    public init(
        _ title: LocalizedStringKey, value: KeyPath<RowValue, some Comparable>,
        @ViewBuilder content: @escaping (RowValue) -> some View
    ) {
        self.init(title, content: content)
    }

    public func width(_ width: CGFloat? = nil) -> TableColumn { self.width(min: width, max: width) }

    public func width(min: CGFloat? = nil, ideal: CGFloat? = nil, max: CGFloat? = nil) -> TableColumn {
        var column: TableColumn = self
        (column.minimumWidth, column.maximumWidth) = (min, max)
        return column
    }
}

@resultBuilder public enum TableColumnBuilder<RowValue: Identifiable> {
    public typealias Columns = [TableColumn<RowValue>]

    public static func buildExpression(_ column: TableColumn<RowValue>) -> Columns { [column] }
    public static func buildBlock(_ columns: Columns...) -> Columns { columns.flatMap { $0 } }
    public static func buildOptional(_ columns: Columns?) -> Columns { columns ?? [] }
    public static func buildEither(first: Columns) -> Columns { first }
    public static func buildEither(second: Columns) -> Columns { second }
}
