import TintypeGraphics

/// A control that shows a colour in a rainbow ring.
/// Support: drawn. The picker is closed, so `supportsOpacity` does not show.
public struct ColorPicker<Label: View>: View, NamedInLayoutTree {
    private let selection: Binding<Color>
    private let label: Label

    public init(selection: Binding<Color>, supportsOpacity: Bool = true, @ViewBuilder label: () -> Label) {
        self.selection = selection
        self.label = label()
    }

    @MainActor public var body: some View {
        ControlRow(label: ControlPart(label)) { ColorWell(color: selection.wrappedValue) }
            .describing { [label] in $0.becomeControl([.button], titledBy: label) }
    }
}

extension ColorPicker where Label == Text {
    public init(_ titleKey: LocalizedStringKey, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(titleKey) }
    }

    @_disfavoredOverload
    public init(_ title: some StringProtocol, selection: Binding<Color>, supportsOpacity: Bool = true) {
        self.init(selection: selection, supportsOpacity: supportsOpacity) { Text(title) }
    }
}

private struct ColorWell: View {
    @Environment(\.look.colorWell) private var look: ColorWellLook
    let color: Color

    var body: some View {
        let hues: [Color] = (0...12).map { Color(hue: 1 - Double($0) / 12, saturation: 0.72, brightness: 0.92) }
        Circle().strokeBorder(AngularGradient(colors: hues, center: .center), lineWidth: look.ringWidth)
            .overlay { Circle().fill(color).padding(look.swatchInset) }
            .frame(width: look.size, height: look.size).dimmedIfDisabled()
    }
}
