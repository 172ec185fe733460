/// One view of a menu, under the line that parts it from the one before.
struct MenuElement: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var isPressed: Bool = false
    let element: ListElement

    private var look: MenuLook { environment.look.menu }

    var body: some View {
        VStack(spacing: 0) {
            if element.view[DividerTrait.self] == nil {
                if let previous = element.previous { separator(after: previous) }
                element.view.padding(look.rowPadding)
                    .frame(
                        maxWidth: .infinity, minHeight: element.role == .row ? look.rowHeight : 0, alignment: .leading
                    )
                    .background(isPressed ? Color(system: .tertiaryFill) : .clear)
                    .whilePressed { isPressed = $0 && element.view.takesTapsOnRow }
                    .actingAsRow().spokenAsRow().spokenAsHeading(element.role == .header)
            }
        }
    }

    @ViewBuilder private func separator(after previous: ListElement.Neighbour) -> some View {
        if !previous.isInSameSection || previous.view[DividerTrait.self] != nil {
            Color.primary.opacity(0.08).frame(height: look.sectionGap.line).padding(.horizontal, look.sectionGap.inset)
                .frame(height: look.sectionGap.height)
        } else if look.hasLinesBetweenRows {
            // Over the row before, so that rows keep their pitch.
            Color(system: .separator).frame(height: environment.pixelLength).frame(height: 0)
        }
    }
}

/// What a control's label becomes in a menu.
private struct MenuRow<Label: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let label: Label
    var role: ButtonRole?
    /// Nil for a row that never has a tick.
    var isTicked: Bool?
    var opensMenu: Bool = false
    let action: @MainActor () -> Void

    var body: some View {
        let color: Color =
            environment.isEnabled ? (role == .destructive ? .red : .primary) : Color(system: .tertiaryLabel)
        HStack(spacing: environment.look.menu.iconSpacing) {
            if isTicked != nil || environment.menuHasTicks {
                ControlGlyph(mark: .tick, size: CGSize(width: 12, height: 12)).opacity(isTicked == true ? 1 : 0)
            }
            label.frame(maxWidth: .infinity, alignment: .leading)
            if opensMenu { RowChevron() }
        }
        .imposing(.body, color).preference(key: HasTicksKey.self, value: isTicked != nil)
        .fillingRow {
            action()
            if !opensMenu, !environment.keepsMenuOpen { environment.menuExit?.close() }
        }
        .hiddenFromLayoutTree()
    }
}

/// Whether any row can have a tick, for which all then leave room.
enum HasTicksKey: PreferenceKey, EnvironmentKey {
    typealias Value = Bool

    static var defaultValue: Bool { false }

    static func reduce(value: inout Bool, nextValue: () -> Bool) { value = value || nextValue() }
}

extension EnvironmentValues {
    var menuHasTicks: Bool {
        get { self[HasTicksKey.self] }
        set { self[HasTicksKey.self] = newValue }
    }
}

struct MenuRowStyle {}

extension MenuRowStyle: PrimitiveButtonStyle, ToggleStyle, MenuStyle {
    typealias Body = AnyView

    func makeBody(configuration: PrimitiveButtonStyleConfiguration) -> AnyView {
        AnyView(
            MenuRow(
                label: MenuTitle(part: configuration.label.part), role: configuration.role,
                action: configuration.action))
    }

    func makeBody(configuration: ToggleStyleConfiguration) -> AnyView {
        AnyView(
            MenuRow(label: MenuTitle(part: configuration.label.part), isTicked: configuration.isOn) {
                configuration.isOn.toggle()
            })
    }

    func makeBody(configuration: MenuStyleConfiguration) -> AnyView {
        AnyView(
            MenuOpener(items: configuration.items) {
                MenuRow(label: MenuTitle(part: configuration.label), opensMenu: true, action: $0).spokenAsButton()
            })
    }
}

/// A label made of several views: a menu takes the first image for the icon, and further texts for subtitles.
private struct MenuTitle: View {
    @Environment(\.look.menu) private var look: MenuLook
    let part: ControlPart

    var body: some View {
        SubviewReader(part) { views in
            let icon: Subview? = views.count > 1 ? views.first(where: \.isImage) : nil
            let lines: [Subview] = views.filter { $0.id != icon?.id }
            IconRow(look: look, icon: icon, title: VStack(alignment: .leading, spacing: 2) { ForEach(lines) { $0 } })
        }
    }
}

struct MenuLabelStyle: LabelStyle {
    let look: MenuLook

    func makeBody(configuration: Configuration) -> some View {
        IconRow(
            look: look, icon: configuration.icon, title: VStack(alignment: .leading, spacing: 2) { configuration.title }
        )
    }
}

private struct IconRow<Icon: View, Title: View>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let look: MenuLook
    let icon: Icon?
    let title: Title

    var body: some View {
        let column: some View = icon.frame(width: environment.scaled(look.iconWidth))
        HStack(spacing: look.iconSpacing) {
            if look.hasLeadingIcons { column }
            title.frame(maxWidth: .infinity, alignment: .leading)
            if !look.hasLeadingIcons { column }
        }
        .hiddenFromLayoutTree()
    }
}

/// A picker's options as the rows of a menu, in a section of their own.
struct MenuOptions: View {
    let options: ControlPart
    let choice: PickerChoice

    var body: some View {
        Section {
            SubviewReader(options.imposing(.body, Color.primary)) { options in
                ForEach(options) { option in
                    if choice.isOption(option) {
                        MenuRow(label: option, isTicked: choice.isSelected(option)) { choice.select(option) }
                            .spokenAsButton(traits: choice.isSelected(option) ? [.selected] : [])
                    } else {
                        option
                    }
                }
            }
        }
    }
}
