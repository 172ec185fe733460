struct AutomaticToggle: View {
    @Environment(\.controlContext) private var context: ControlContext
    let toggle: ToggleStyleConfiguration

    var body: some View {
        if context == .toolbar { ButtonToggle(toggle: toggle) } else { SwitchToggle(toggle: toggle, tint: nil) }
    }
}

struct SwitchToggle: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let toggle: ToggleStyleConfiguration
    let tint: Color?

    var body: some View {
        let look: SwitchLook = environment.look.toggle
        ControlRow(label: toggle.label.part) {
            Capsule(style: .circular).fill(trackStyle)
                .overlay(alignment: toggle.isOn ? .trailing : .leading) {
                    ControlKnob(castsShadow: look.knobCastsShadow).frame(width: look.knobWidth).padding(look.knobInset)
                }
                .frame(look.size).dimmedIfDisabled()
                .padding(.trailing, -look.overhang)
                .onTapGesture { toggle.isOn.toggle() }
        }
    }

    // The accent colour has no say here: only a tint replaces the green.
    private var trackStyle: AnyShapeStyle {
        guard toggle.isOn else { return AnyShapeStyle(environment.look.toggle.offColor) }
        return tint.map { AnyShapeStyle($0) } ?? environment.tint ?? AnyShapeStyle(environment.look.toggle.onColor)
    }
}

/// A button that has a tinted bezel while it is on.
struct ButtonToggle: View {
    let toggle: ToggleStyleConfiguration

    var body: some View {
        let button = PrimitiveButtonStyleConfiguration(
            role: nil, label: PrimitiveButtonStyleConfiguration.Label(part: toggle.label.part)
        ) { toggle.isOn.toggle() }
        Styled(button) { SystemButton(kind: .toggle, button: $0) }.environment(\.isButtonSelected, toggle.isOn)
    }
}

extension EnvironmentValues {
    private enum SelectedButtonKey: EnvironmentKey {
        static var defaultValue: Bool? { nil }
    }

    /// Whether the toggle that is drawn as this button is on. Nil for an ordinary button.
    var isButtonSelected: Bool? {
        get { self[SelectedButtonKey.self] }
        set { self[SelectedButtonKey.self] = newValue }
    }
}
