/// What one modifier says about the bars of the page that it is on.
enum BarSetting {
    case title(Text)
    case subtitle(Text)
    case titleMode(TitleMode)
    case inlinesLargeTitle(Bool)
    case minimizesSearch(Bool)
    case hidesBackButton(Bool)
    case hasTitleMenu
    case removed(ToolbarDefaultItemKind?)
    case role(ToolbarRole)
    case toolbar(HeldView)
    case search(SearchField)
    case ground(HeldView)
    case appearance(BarAppearance, [ToolbarPlacement])
}

enum TitleMode {
    case automatic, large, inline
}

/// How a bar looks. Whatever is nil is left to modifiers further out, and then to the system.
struct BarAppearance {
    var visibility: Visibility?
    var backgroundVisibility: Visibility?
    var background: AnyShapeStyle?
    var colorScheme: ColorScheme?

    func inheriting(from outer: BarAppearance) -> BarAppearance {
        BarAppearance(
            visibility: visibility ?? outer.visibility,
            backgroundVisibility: backgroundVisibility ?? outer.backgroundVisibility,
            background: background ?? outer.background, colorScheme: colorScheme ?? outer.colorScheme)
    }

    func showsBackground(overContent: Bool) -> Bool {
        backgroundVisibility == .visible || (overContent && backgroundVisibility != .hidden)
    }
}

/// All that a page's modifiers say about its bars. The innermost has the say.
struct BarSettings {
    private(set) var title: Text?
    private(set) var subtitle: Text?
    private(set) var titleMode: TitleMode?
    private(set) var inlinesLargeTitle: Bool?
    private(set) var minimizesSearch: Bool?
    private(set) var hidesBackButton: Bool?
    private(set) var hasTitleMenu: Bool = false
    private(set) var removedItems: [ToolbarDefaultItemKind?] = []
    private(set) var role: ToolbarRole?
    private(set) var toolbars: [Contribution<BarSetting>] = []
    private(set) var search: SearchField?
    private(set) var ground: HeldView?
    private(set) var top: BarAppearance = BarAppearance()
    private(set) var bottom: BarAppearance = BarAppearance()

    init(_ contributions: [Contribution<BarSetting>]) {
        for contribution in contributions {
            switch contribution.value {
            case .title(let text): title = title ?? text
            case .titleMode(let mode): titleMode = titleMode ?? (mode == .automatic ? nil : mode)
            case .subtitle(let text): subtitle = subtitle ?? text
            case .inlinesLargeTitle(let inlines): inlinesLargeTitle = inlinesLargeTitle ?? inlines
            case .minimizesSearch(let minimizes): minimizesSearch = minimizesSearch ?? minimizes
            case .hidesBackButton(let hides): hidesBackButton = hidesBackButton ?? hides
            case .hasTitleMenu: hasTitleMenu = true
            case .removed(let item): removedItems.append(item)
            case .role(let value): role = role ?? value
            case .toolbar: toolbars.append(contribution)
            case .search(let field): search = search ?? field
            case .ground(let view): ground = ground ?? view
            case .appearance(let appearance, let bars):
                if bars.contains(.navigationBar) || bars.contains(.automatic) { top = top.inheriting(from: appearance) }
                if bars.contains(.bottomBar) { bottom = bottom.inheriting(from: appearance) }
            }
        }
        if removedItems.contains(.title) { title = nil }
    }
}
