/// A root view, and the pages pushed over it.
public struct NavigationStack<Data, Root: View>: View, NamedInLayoutTree {
    private let path: Binding<NavigationPath>?
    private let root: Root

    public init(@ViewBuilder root: () -> Root) where Data == NavigationPath {
        path = nil
        self.root = root()
    }

    public init(path: Binding<NavigationPath>, @ViewBuilder root: () -> Root) where Data == NavigationPath {
        self.path = path
        self.root = root()
    }

    public init(path: Binding<Data>, @ViewBuilder root: () -> Root)
    where Data: MutableCollection & RandomAccessCollection & RangeReplaceableCollection, Data.Element: Hashable {
        self.path = path.asNavigationPath
        self.root = root()
    }

    public var body: some View { SystemStack(root: HeldView(root), path: path) }
}

/// A navigation stack, or a split view that has room for one column.
struct SystemStack: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var ownPath: NavigationPath = NavigationPath()
    private var navigator: Retained<Navigator> = Retained { _ in Navigator() }
    private let root: HeldView
    private let path: Binding<NavigationPath>?
    private let columns: [HeldView]
    private let forcedColumns: Binding<Int>

    init(
        root: HeldView, path: Binding<NavigationPath>? = nil, columns: [HeldView] = [],
        forcedColumns: Binding<Int> = .constant(0)
    ) {
        self.root = root
        self.path = path
        self.columns = columns
        self.forcedColumns = forcedColumns
    }

    var body: some View {
        let path: Binding<NavigationPath> = path ?? $ownPath
        let column: ColumnEntry? = environment[object: ColumnEntry.self]
        var entry: PageEntry = column?.entry ?? PageEntry()
        entry.search = environment.searchField
        navigator.object?.push = { path.wrappedValue.elements.append($0) }
        return PageChain(content: root, entry: entry, path: path, columns: columns, forcedColumns: forcedColumns)
            .writingEnvironment(navigator.object) { environment, navigator in
                environment.beginScreen()
                environment.navigator = navigator
            }
            .keepingToSafeArea().ignoringInsetViews().fillingScreen(in: environment)
            .contributing(
                column.map { _ in BarSetting.appearance(BarAppearance(visibility: .hidden), [.navigationBar]) }
            )
            .hiddenFromLayoutTree()
    }
}
