import TintypeText

/// A label as its container wants it.
struct AutomaticLabel: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let label: LabelStyleConfiguration

    var body: some View {
        switch environment.controlContext {
        case .plain: TitleAndIcon(label: label)
        case .listRow: row.hiddenFromLayoutTree()
        case .toolbar: label.icon
        case .alert: label.title

        }
    }

    private var look: LabelLook { environment.look.label }

    private var row: some View {
        HStack(spacing: environment.controlTweaks.iconSpacing ?? look.rowSpacing) {
            label.icon.defaultForeground(rowIconStyle).imageScale(.large)
                .frame(width: environment.controlTweaks.iconWidth ?? environment.scaled(look.rowIconWidth))
            TitleStack(content: label.title)
        }
    }

    private var rowIconStyle: AnyShapeStyle {
        environment.listSettings.itemTint.map { AnyShapeStyle($0) } ?? AnyShapeStyle(.tint)
    }

}

/// An icon beside the first line of a title.
struct TitleAndIcon: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let label: LabelStyleConfiguration

    var body: some View {
        let isInButton: Bool = environment.centersLinesForButton
        let rise: CGFloat = environment.fontRequest.size * environment.look.label.capitalMiddle
        HStack(
            alignment: .firstTextBaseline,
            spacing: environment.controlTweaks.iconSpacing ?? environment.look.label.spacing
        ) {
            icon.alignmentGuide(.firstTextBaseline) { $0[explicit: .firstTextBaseline] ?? $0.height / 2 + rise }
            TitleStack(content: label.title).transformEnvironment(\.multilineTextAlignment) {
                if isInButton { $0 = .leading }
            }
        }
        .hiddenFromLayoutTree()
    }

    @ViewBuilder private var icon: some View {
        if let width = environment.controlTweaks.iconWidth { label.icon.frame(width: width) } else { label.icon }
    }
}
