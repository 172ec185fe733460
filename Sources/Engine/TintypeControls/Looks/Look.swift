import TintypeGraphics

/// One generation of iOS's design: the views that are built its own way, and figures for those that every look shares.
///
/// Figures are in points at the default text size. They start as the classic look's, so a later look sets only those
/// that changed.
struct Look: Sendable {
    /// What a screen's container takes where it is offered no size.
    static let idealScreenSize: CGSize = CGSize(width: 393, height: 759)

    let views: any LookViews
    let palette: Palette
    /// Whether `glassEffect` is real glass, which it is on iOS 26 even in an app that keeps the classic look.
    var drawsGlass: Bool = false
    /// Whether bars float as glass. Without that, API that dresses such bars gives a diagnostic.
    var hasGlassBars: Bool = false

    var list: ListLook = ListLook()
    var group: GroupLook = GroupLook()
    var bar: BarLook = BarLook()
    var tab: TabLook = TabLook()
    var sheet: SheetLook = SheetLook()
    var dialog: DialogLook = DialogLook()
    var menu: MenuLook = MenuLook()
    var swipe: SwipeLook = SwipeLook()
    var widget: WidgetLook = WidgetLook()

    var button: ButtonLook = ButtonLook()
    var label: LabelLook = LabelLook()
    var toggle: SwitchLook = SwitchLook()
    var slider: SliderLook = SliderLook()
    var stepper: StepperLook = StepperLook()
    var colorWell: ColorWellLook = ColorWellLook()
    var field: FieldLook = FieldLook()
    var progress: ProgressLook = ProgressLook()
    var gauge: GaugeLook = GaugeLook()
    var segments: SegmentLook = SegmentLook()
    var wheel: WheelLook = WheelLook()
    var valueChip: ValueChipLook = ValueChipLook()
    var month: MonthLook = MonthLook()

    /// Of a disabled control, or the label of a disabled plain button.
    var disabledOpacity: Double = 0.5
    var knobShape: AnyShape = AnyShape(Circle())
    /// The shadows under a knob, all black.
    var knobShadows: [(opacity: Double, radius: CGFloat, y: CGFloat)] = [(0.15, 4, 3), (0.06, 1, 3), (0.1, 0.5, 0)]
}

/// The parts of a screen that looks build differently, and not just to other figures.
@MainActor protocol LookViews: Sendable {
    /// A page of a navigation stack, with its bars.
    func page(_ page: PageParts) -> AnyView
    /// The tab that shows, with the bar. `current` finds its index among the tabs.
    func tabs(_ content: HeldView, current: @escaping ([Subview]) -> Binding<Int>) -> AnyView
    /// Where a sheet lies on a phone. `height` and `limit` leave out the bottom safe area.
    func phoneSheet(height: CGFloat, limit: CGFloat, in window: GeometryProxy, environment: EnvironmentValues)
        -> SheetCard
    func alert(_ dialog: Dialog) -> AnyView
    /// `anchor` is the frame of the view that presents it, in global coordinates.
    func confirmationDialog(_ dialog: Dialog, from anchor: CGRect?, in window: GeometryProxy) -> AnyView
    /// A button in a toolbar. Nil if it looks as it does anywhere else.
    func barButton(_ button: PrimitiveButtonStyleConfiguration, isProminent: Bool) -> AnyView?
    /// A column of a split view, set apart from the next one.
    func column(_ column: AnyView, isSidebar: Bool) -> AnyView
}

/// The designs that a scene can have.
package enum Design {
    case classic, glass
    /// An app on iOS 26 that asks to keep the classic look.
    case compatible
}

extension EnvironmentValues {
    private enum LookKey: EnvironmentKey {
        static var defaultValue: Look { .classic }
    }

    var look: Look {
        get { self[LookKey.self] }
        set { (self[LookKey.self], palette) = (newValue, newValue.palette) }
    }

    package mutating func adopt(_ design: Design) {
        var chosen: Look = design == .glass ? .glass : .classic
        if design == .compatible { chosen.drawsGlass = true }
        look = chosen
    }

    /// How much larger body text is than at the default size.
    var textGrowth: CGFloat {
        Font.TextStyle.body.metrics(at: dynamicTypeSize).size / Font.TextStyle.body.metrics(at: .large).size
    }

    /// A length that grows and shrinks with body text, as `UIFontMetrics` has it.
    func scaled(_ length: CGFloat) -> CGFloat {
        let factor: CGFloat = Font.TextStyle.body.scaleFactor(at: dynamicTypeSize)
        return factor == 1 ? length : (length * factor * displayScale).rounded() / displayScale
    }
}
