import TintypeGraphics

/// Glass behind a view. Small glass turns dark over a dark backdrop and light over a bright one, and so does the view.
struct GlassEffect<Outline: Shape>: ViewModifier {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var adapted: ColorScheme?
    let glass: Glass
    let tint: AnyShapeStyle?
    let shape: Outline

    func body(content: Content) -> some View {
        let adapts: Bool = environment.look.drawsGlass && glass.kind == .regular
        let scheme: ColorScheme = (adapts ? adapted : nil) ?? environment.colorScheme
        content.environment(\.colorScheme, scheme).background {
            if adapts { SchemeProbe(scheme: $adapted) }
            if glass.kind != .identity {
                if environment.look.drawsGlass {
                    GlassShape(shape, finish: glass.kind == .clear ? .clear : .regular, tint: tint)
                        .environment(\.colorScheme, scheme)
                } else {
                    ImitationGlass(glass: glass, shape: shape)
                }
            }
        }
    }
}

/// Finds the colour scheme that small glass in this frame takes from its backdrop. It is nil where glass keeps the
/// scheme around it.
struct SchemeProbe: View {
    @Environment(\.colorScheme) private var own: ColorScheme
    @Binding var scheme: ColorScheme?

    var body: some View {
        BackdropProbe { luma, size in
            let flips: Bool =
                min(size.width, size.height) <= GlassPane.largestAdaptiveSide
                && (own == .light ? luma < 0.2 : luma > 0.9)
            let opposite: ColorScheme = own == .light ? .dark : .light
            if scheme != (flips ? opposite : nil) { scheme = flips ? opposite : nil }
        }
    }
}

/// A button in the style `glass` or `glassProminent`.
struct GlassButton: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let button: PrimitiveButtonStyleConfiguration
    let glass: Glass
    let isProminent: Bool

    var body: some View {
        if environment.controlContext == .toolbar {
            SystemButton(kind: isProminent ? .prominent : .automatic, button: button)
        } else {
            let bezel: ButtonLook.Bezel = environment.look.button.bezel(for: environment.controlSize)
            button.label.defaultForeground(ink).multilineTextAlignment(.center).font(environment.font ?? bezel.font)
                .frame(maxWidth: environment.buttonSizing.maximumWidth).padding(bezel.padding)
                .modifier(
                    GlassEffect(
                        glass: glass, tint: tint, shape: environment.buttonBorderShape.shape(automaticRadius: nil))
                )
                .pressable(action: button.action).hiddenFromLayoutTree()
        }
    }

    private var ink: AnyShapeStyle {
        environment.inkOnGlass(role: button.role, isProminent: isProminent, plain: .primary)
    }

    private var tint: AnyShapeStyle? {
        isProminent ? environment.prominentTint(role: button.role) : glass.tintColor.map { AnyShapeStyle($0) }
    }
}

extension EnvironmentValues {
    /// A label on glass ignores the accent colour, and follows only a tint that was asked for.
    func inkOnGlass(role: ButtonRole?, isProminent: Bool, plain: Color) -> AnyShapeStyle {
        guard isEnabled else { return AnyShapeStyle(Color(system: .tertiaryLabel)) }
        if isProminent { return AnyShapeStyle(Color.white) }
        return tint ?? AnyShapeStyle(role == .destructive ? Color.red : plain)
    }

    /// Nil for a disabled button, whose glass is plain.
    func prominentTint(role: ButtonRole?) -> AnyShapeStyle? {
        isEnabled ? tint ?? AnyShapeStyle(role == .destructive ? Color.red : Color.accentColor) : nil
    }
}

extension Color {
    /// A colour for each scheme.
    private struct Pair: ColorSource {
        let light: RGBA
        let dark: RGBA

        func rgba(in environment: EnvironmentValues) -> RGBA { environment.colorScheme == .dark ? dark : light }
    }

    /// Of the symbols and words in a bar.
    static let barInk: Color = Color(source: Pair(light: RGBA(hex: 0x191919), dark: RGBA(hex: 0xF3F3F3)))
    /// Under the chosen tab.
    static let tabSelection: Color = Color(
        source: Pair(light: RGBA(hex: 0x000000, alpha: 0.07), dark: RGBA(hex: 0xFFFFFF, alpha: 0.145)))
    /// Of the buttons and fields in a dialog.
    static let dialogFill: Color = Color(
        source: Pair(light: RGBA(hex: 0x000000, alpha: 0.11), dark: RGBA(hex: 0xFFFFFF, alpha: 0.11)))
}
