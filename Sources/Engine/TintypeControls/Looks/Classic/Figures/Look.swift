/// The figures of one generation of iOS's design, in points at the default text size. Controls read them from the
/// environment, so that another generation is another value.
struct Look: Sendable {
    /// iOS 17 and 18.
    static let classic: Look = Look()
    /// What a screen's container takes where it is offered no size.
    static let idealScreenSize: CGSize = CGSize(width: 393, height: 759)

    var list: ListLook = ListLook()
    var group: GroupLook = GroupLook()
    var bar: BarLook = BarLook()
    var tab: TabLook = TabLook()
    var sheet: SheetLook = SheetLook()
    var dialog: DialogLook = DialogLook()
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
    /// The shadows under a knob, all black.
    var knobShadows: [(opacity: Double, radius: CGFloat, y: CGFloat)] = [(0.15, 4, 3), (0.06, 1, 3), (0.1, 0.5, 0)]
}

extension EnvironmentValues {
    var look: Look { .classic }

    /// How much larger body text is than at the default size.
    var textGrowth: CGFloat {
        Font.TextStyle.body.metrics(at: dynamicTypeSize).size / Font.TextStyle.body.metrics(at: .large).size
    }

    /// A length that grows and shrinks with body text.
    func scaled(_ length: CGFloat) -> CGFloat { (length * textGrowth).rounded() }
}
