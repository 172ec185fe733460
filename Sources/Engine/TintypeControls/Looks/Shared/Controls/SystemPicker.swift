import TintypeDiagnostics
import TintypeGraphics

struct SystemPicker: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var isPushed: Bool = false
    let label: ControlPart
    let options: ControlPart
    let choice: PickerChoice

    private var isInRow: Bool { environment.controlContext == .listRow }
    private var look: ValueChipLook { environment.look.valueChip }

    var body: some View {
        Group {
            switch environment.pickerStyle {
            case .menu where environment.isInMenu: Menu(content: { menuOptions }, label: { label })
            case _ where environment.isInMenu: menuOptions
            case .automatic where isInRow:
                opening(ControlRow(label: label, shares: true) { menuValue(Color.secondary) })
            case .menu where isInRow: opening(ControlRow(label: label, shares: true) { menuValue(.tint) })
            case .automatic, .menu: opening(menuValue(.tint).padding(look.padding).plainlySpaced())
            case .segmented:
                SegmentedPicker(options: options, choice: choice).startingSeparator().answering(to: label)
                    .choosing(among: options, with: choice)
            case .inline where isInRow: rows.choosing(among: options, with: choice)
            case .inline, .wheel: spoken(wheel.leftOutOfAudits(), as: .adjustable)
            case .navigationLink: spoken(link, as: .button)
            }
        }
        .hiddenFromLayoutTree()
    }

    private var menuOptions: some View { MenuOptions(options: options, choice: choice) }

    private func spoken(_ picker: some View, as trait: ElementTrait) -> some View {
        picker.spokenAsPicker(trait, label: label, options: options, choice: choice)
    }

    private func opening(_ picker: some View) -> some View {
        spoken(
            MenuOpener(items: HeldView(menuOptions)) { open in picker.onFingerTap(fillsRow: true, perform: open) },
            as: .button)
    }

    private func menuValue(_ style: some ShapeStyle) -> some View {
        HStack(spacing: environment.scaled(look.menuArrowsPadding.leading)) {
            SubviewReader(options.environment(\.controlContext, .plain).lineLimit(1)) { options in
                let selected: Subview? = options.first(where: choice.isSelected)
                (selected ?? options.first).map(plainTitle).reporting(selected == nil ? missingTag : nil)
            }
            if environment.menuIndicatorVisibility != .hidden {
                ControlGlyph(mark: .upAndDown, size: look.menuArrows, weight: 1.5).padding(
                    .trailing, look.menuArrowsPadding.trailing)
            }
        }
        .imposing(.body, environment.isEnabled ? AnyShapeStyle(style) : AnyShapeStyle(Color(system: .tertiaryLabel)))
    }

    /// UIKit draws the chosen option, from nothing but its first text and its first image.
    @ViewBuilder private func plainTitle(of option: Subview) -> some View {
        let (title, image): (Text?, Image?) = option.titleAndImage
        if option.isBareText || title == nil && image == nil {
            option
        } else {
            HStack(spacing: look.spacing) {
                image?.imageScale(.large)
                // A title that is cut to its ellipsis still keeps the arrows away.
                title?.lineLimit(1).frame(minWidth: image == nil ? nil : environment.scaled(look.ellipsisWidth))
            }
        }
    }

    private var missingTag: Diagnostic {
        Diagnostic(
            .invalidValue,
            "no option of a Picker has the selection \"\(choice.description())\" as its tag, which iOS leaves undefined"
        )
    }

    @ViewBuilder private var rows: some View {
        if !environment.hidesLabels { label }
        TickedOptions(options: options, choice: choice)
    }

    private var link: some View {
        HStack(spacing: environment.look.list.accessorySpacing) {
            ControlRow(label: label, wraps: true) {
                SubviewReader(options.environment(\.controlContext, .plain).defaultForeground(Color.secondary)) {
                    $0.first(where: choice.isSelected)
                }
            }
            if isInRow { RowChevron().foregroundStyle(Color(system: .tertiaryLabel)) }
        }
        .defaultForeground(isInRow ? AnyShapeStyle(Color.primary) : AnyShapeStyle(.tint))
        .onFingerTap(fillsRow: true) {
            environment.navigator?.prepareForLink()
            isPushed = environment.navigator != nil
        }
        .contributing(isPushed ? NavigationRequest.push(HeldView(page)) { isPushed = false } : nil)
    }

    private var page: some View {
        List { TickedOptions(options: options, choice: choice) { isPushed = false } }
            .navigationBarTitleDisplayMode(.inline)
    }

    private var wheel: some View {
        WheelHousing {
            SubviewReader(options.font(environment.look.wheel.font).environment(\.controlContext, .plain)) { options in
                let selected: Int = options.firstIndex(where: choice.isSelected) ?? 0
                WheelDrum { step in
                    if options.indices.contains(selected + step) {
                        options[selected + step].onTapGesture { choice.select(options[selected + step]) }
                    }
                }
            }
        }
    }
}

/// A row for each option, with a tick on the chosen one.
private struct TickedOptions: View {
    @Environment(\.look.valueChip) private var look: ValueChipLook
    let options: ControlPart
    let choice: PickerChoice
    var didChoose: () -> Void = {}

    var body: some View {
        SubviewReader(options) { options in
            ForEach(options) { option in
                HStack {
                    option
                    Spacer()
                    if choice.isSelected(option) { ControlGlyph(mark: .tick, size: look.tick).foregroundStyle(.tint) }
                }
                .fillingRow {
                    choice.select(option)
                    didChoose()
                }
                .spokenAsButton(traits: choice.isSelected(option) ? [.selected] : [])
            }
        }
        .hiddenFromLayoutTree()
    }
}
