/// A label at the leading edge and a control at the trailing one, or the control alone if labels are hidden.
struct ControlRow<Control: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let label: ControlPart
    /// Whether the control goes under the label at accessibility text sizes, since it grows with the text.
    var wraps: Bool = false
    /// Whether the control shares the width with the label, where a rigid one is served first.
    var shares: Bool = false
    @ViewBuilder let control: Control

    var body: some View { arrangement.plainlySpaced().hiddenFromLayoutTree() }

    @ViewBuilder private var arrangement: some View {
        if environment.hidesLabels {
            control
        } else if wraps, environment.dynamicTypeSize.isAccessibilitySize {
            VStack(alignment: .leading) {
                title
                control
            }
            .frame(maxWidth: .infinity, alignment: .leading)
        } else {
            HStack(spacing: 0) {
                title
                Spacer()
                control.layoutPriority(wraps || shares ? 0 : 1)
            }
        }
    }

    private var title: some View { TitleStack(content: label) }
}
