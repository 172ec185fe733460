import TintypeText

/// A button in one of the built-in styles.
struct SystemButton: View {
    enum Kind {
        case automatic, borderless, plain, bordered, prominent, toggle
    }

    @Environment(\.self) private var environment: EnvironmentValues
    let kind: Kind
    let button: PrimitiveButtonStyleConfiguration

    var body: some View {
        let fillsRow: Bool = kind == .automatic && environment.controlContext == .listRow
        Pressable(fillsRow: fillsRow, action: button.action) { face.opacity($0 && !fillsRow ? pressedOpacity : 1) }
            .hiddenFromLayoutTree()
    }

    private var pressedOpacity: Double {
        [.automatic, .borderless].contains(kind) ? look.pressedOpacity.bare : look.pressedOpacity.other
    }

    @ViewBuilder private var face: some View {
        if let barButton { barButton } else { standardFace }
    }

    private var barButton: AnyView? {
        guard environment.controlContext == .toolbar, kind != .plain else { return nil }
        return environment.look.views.barButton(
            button, isProminent: kind == .prominent || environment.isButtonSelected == true)
    }

    @ViewBuilder private var standardFace: some View {
        switch kind {
        case .plain:
            button.label.groupOpacity(environment.isEnabled ? 1 : environment.look.disabledOpacity)
        case .automatic where environment.controlContext == .listRow:
            button.label.defaultForeground(labelStyle)
        case .automatic, .borderless:
            centeredLabel
        case .bordered, .prominent, .toggle:
            centeredLabel.font(environment.font ?? bezel.font)
                .frame(maxWidth: environment.controlTweaks.buttonSizing.maximumWidth).padding(bezelPadding)
                .background(bezelStyle, in: environment.buttonBorderShape.shape(automaticRadius: bezel.cornerRadius))
        }
    }

    private var centeredLabel: some View {
        button.label.defaultForeground(labelStyle).multilineTextAlignment(.center).environment(
            \.centersLinesForButton, true)
    }

    private var look: ButtonLook { environment.look.button }
    private var bezel: ButtonLook.Bezel { look.bezel(for: environment.controlSize) }

    private var bezelPadding: CGSize {
        var own: EnvironmentValues = environment
        own.font = environment.font ?? bezel.font
        let side: CGFloat = (own.fontRequest.size * bezel.sideShare).rounded()
        return CGSize(width: max(bezel.padding.width, side), height: bezel.padding.height)
    }

    private var accent: AnyShapeStyle {
        environment.tint ?? AnyShapeStyle(button.role == .destructive ? Color.red : Color.accentColor)
    }

    private var labelStyle: AnyShapeStyle {
        guard environment.isEnabled else { return AnyShapeStyle(Color(system: .tertiaryLabel)) }
        return kind == .prominent ? AnyShapeStyle(Color.white) : accent
    }

    private var bezelStyle: AnyShapeStyle {
        let isSelected: Bool? = environment.isButtonSelected
        if kind == .toggle, isSelected != true { return AnyShapeStyle(Color.clear) }
        guard environment.isEnabled else { return AnyShapeStyle(Color(system: .tertiaryFill)) }
        if kind == .prominent { return accent }
        guard isSelected ?? (environment.tint != nil) else { return AnyShapeStyle(Color(system: .secondaryFill)) }
        return AnyShapeStyle(
            accent.opacity(environment.colorScheme == .dark ? look.tintOpacity.dark : look.tintOpacity.light))
    }
}

extension EnvironmentValues {
    private enum CentersLinesKey: EnvironmentKey {
        static var defaultValue: Bool { false }
    }

    /// Whether a button has centred the lines of its text. A label's title stays beside its icon all the same.
    fileprivate(set) var centersLinesForButton: Bool {
        get { self[CentersLinesKey.self] }
        set { self[CentersLinesKey.self] = newValue }
    }
}
