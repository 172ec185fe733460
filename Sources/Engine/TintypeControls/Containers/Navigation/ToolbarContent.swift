/// Items for the bars of a page.
@MainActor @preconcurrency public protocol ToolbarContent {
    associatedtype Body: ToolbarContent

    @ToolbarContentBuilder @MainActor @preconcurrency var body: Body { get }

    /// The items as views that know their placements. Content made of other content takes the default.
    @MainActor var _items: AnyView { get }
}

public protocol CustomizableToolbarContent: ToolbarContent {}

extension ToolbarContent {
    public var _items: AnyView { AnyView(ToolbarBody(content: Embedded(self))) }
}

extension Never: ToolbarContent, CustomizableToolbarContent {}

private struct ToolbarBody<Content: ToolbarContent>: View {
    let content: Embedded<Content>

    var body: some View { content.value.body._items }
}

/// What a `ToolbarContentBuilder` makes.
public struct _ToolbarItems: CustomizableToolbarContent {
    public let _items: AnyView

    init(_ items: some View) {
        _items = AnyView(items)
    }

    public var body: Self { self }
}

@MainActor @preconcurrency @resultBuilder public struct ToolbarContentBuilder {
    public static func buildExpression<Content: ToolbarContent>(_ content: Content) -> Content { content }

    public static func buildPartialBlock(first: some ToolbarContent) -> _ToolbarItems { _ToolbarItems(first._items) }

    public static func buildPartialBlock(accumulated: _ToolbarItems, next: some ToolbarContent) -> _ToolbarItems {
        _ToolbarItems(TupleView((accumulated._items, next._items)))
    }

    public static func buildOptional(_ content: _ToolbarItems?) -> _ToolbarItems { _ToolbarItems(content?._items) }

    public static func buildEither(first: _ToolbarItems) -> _ToolbarItems { _ToolbarItems(first._items.id(true)) }

    public static func buildEither(second: _ToolbarItems) -> _ToolbarItems { _ToolbarItems(second._items.id(false)) }

    public static func buildLimitedAvailability(_ content: _ToolbarItems) -> _ToolbarItems { content }
}

public struct ToolbarItemPlacement: Sendable {
    enum Slot: TraitKey {
        typealias Value = Slot

        case leading, principal, trailing, overflow, titleMenu, bottom, status, keyboard
        case subtitle, largeTitle, largeSubtitle

        var isTitle: Bool { [.principal, .subtitle, .largeTitle, .largeSubtitle].contains(self) }
    }

    let slot: Slot
    var isEmphasized: Bool = false

    public static let automatic: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
    public static let principal: ToolbarItemPlacement = ToolbarItemPlacement(slot: .principal)
    public static let title: ToolbarItemPlacement = ToolbarItemPlacement(slot: .principal)
    public static let navigation: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
    public static let primaryAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
    public static let secondaryAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .overflow)
    public static let status: ToolbarItemPlacement = ToolbarItemPlacement(slot: .status)
    public static let confirmationAction: ToolbarItemPlacement = ToolbarItemPlacement(
        slot: .trailing, isEmphasized: true)
    public static let cancellationAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
    public static let destructiveAction: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
    public static let keyboard: ToolbarItemPlacement = ToolbarItemPlacement(slot: .keyboard)
    public static let topBarLeading: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
    public static let topBarTrailing: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
    public static let navigationBarLeading: ToolbarItemPlacement = ToolbarItemPlacement(slot: .leading)
    public static let navigationBarTrailing: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
    public static let bottomBar: ToolbarItemPlacement = ToolbarItemPlacement(slot: .bottom)
    public static let topBarPinnedTrailing: ToolbarItemPlacement = ToolbarItemPlacement(slot: .trailing)
    /// Support: partial. It is left out on iOS 18.
    public static let subtitle: ToolbarItemPlacement = ToolbarItemPlacement(slot: .subtitle)
    /// Support: partial. It is left out on iOS 18.
    public static let largeTitle: ToolbarItemPlacement = ToolbarItemPlacement(slot: .largeTitle)
    /// Support: partial. It is left out on iOS 18.
    public static let largeSubtitle: ToolbarItemPlacement = ToolbarItemPlacement(slot: .largeSubtitle)
}

extension View {
    nonisolated func placed(_ placement: ToolbarItemPlacement) -> some View {
        writingEnvironment(placement) { environment, placement in
            if placement.isEmphasized { environment.font = environment.font ?? .headline }
            environment.enter(placement)
            if placement.slot.isTitle { (environment.controlContext, environment.imageScale) = (.plain, .medium) }
        }
        .trait(ToolbarItemPlacement.Slot.self, placement.slot)
    }
}

/// Support: drawn. Nobody customises the bar, so `id` is unused.
public struct ToolbarItem<ID, Content: View>: ToolbarContent {
    private let placement: ToolbarItemPlacement
    private let content: Content

    public var body: _ToolbarItems { _ToolbarItems(content.placed(placement)) }
}

extension ToolbarItem where ID == Void {
    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }
}

extension ToolbarItem: CustomizableToolbarContent where ID == String {
    public init(
        id: String, placement: ToolbarItemPlacement = .automatic, showsByDefault: Bool = true,
        @ViewBuilder content: () -> Content
    ) {
        self.placement = showsByDefault ? placement : .secondaryAction
        self.content = content()
    }
}

public struct ToolbarItemGroup<Content: View>: ToolbarContent {
    private let placement: ToolbarItemPlacement
    private let content: Content

    public init(placement: ToolbarItemPlacement = .automatic, @ViewBuilder content: () -> Content) {
        self.placement = placement
        self.content = content()
    }

    public var body: _ToolbarItems { _ToolbarItems(content.placed(placement)) }
}

public struct SpacerSizing: Equatable, Sendable {
    private let isFlexible: Bool

    public static let fixed: SpacerSizing = SpacerSizing(isFlexible: false)
    public static let flexible: SpacerSizing = SpacerSizing(isFlexible: true)
}

/// Room between items, which also parts their glass. On iOS 18 only a flexible one in the bottom bar has any effect.
public struct ToolbarSpacer: CustomizableToolbarContent {
    public let body: _ToolbarItems

    public init(_ sizing: SpacerSizing = .flexible, placement: ToolbarItemPlacement = .automatic) {
        let gap: some View = EnvironmentReader { environment in
            Group {
                if sizing == .flexible && placement.slot == .bottom {
                    Spacer()
                } else if environment.look.hasGlassBars {
                    Color.clear.frame(width: 0, height: 0).hiddenFromLayoutTree()
                }
            }
        }
        body = _ToolbarItems(gap.placed(placement))
    }
}

/// Support: drawn. The menu is closed, so its `content` does not show.
public struct ToolbarTitleMenu<Content: View>: CustomizableToolbarContent {
    public init(@ViewBuilder content: () -> Content) {}

    public var body: _ToolbarItems { _ToolbarItems(Color.clear.placed(ToolbarItemPlacement(slot: .titleMenu))) }
}

// swift-format-ignore: AmbiguousTrailingClosureOverload
extension View {
    @_disfavoredOverload
    public func toolbar<Content: View>(@ViewBuilder content: () -> Content) -> some View {
        contributing(BarSetting.toolbar(HeldView(content())))
    }

    public func toolbar<Content: ToolbarContent>(@ToolbarContentBuilder content: () -> Content) -> some View {
        contributing(BarSetting.toolbar(HeldView(content()._items)))
    }

    /// Support: drawn. Nobody customises the bar, so `id` is unused.
    public func toolbar<Content: CustomizableToolbarContent>(id: String, @ToolbarContentBuilder content: () -> Content)
        -> some View
    {
        contributing(BarSetting.toolbar(HeldView(content()._items)))
    }

    public func navigationBarItems(leading: some View, trailing: some View) -> some View {
        navigationBarItems(leading: leading).navigationBarItems(trailing: trailing)
    }

    public func navigationBarItems(leading: some View) -> some View {
        contributing(BarSetting.toolbar(HeldView(leading.placed(.topBarLeading))))
    }

    public func navigationBarItems(trailing: some View) -> some View {
        contributing(BarSetting.toolbar(HeldView(trailing.placed(.topBarTrailing))))
    }
}
