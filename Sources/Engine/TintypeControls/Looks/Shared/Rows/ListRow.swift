/// One row, with its ground, its accessories and its separators.
struct ListRow: View {
    @Environment(\.self) private var environment: EnvironmentValues
    @State private var isPressed: Bool = false
    let element: ListElement
    let settings: RowSettings

    var body: some View {
        let isApart: Bool = environment.rowSpacing > 0 || kind == .column
        let top: CGFloat = kind.hasCards && (isFirst || isApart) ? look.cornerRadius : 0
        let bottom: CGFloat = kind.hasCards && (nextRow == nil || isApart) ? look.cornerRadius : 0
        RowLayout(
            look: look, isInCard: kind.hasCards, insets: settings.insets, padding: (look.rowPadding, look.rowPadding),
            minimumHeight: grownHeight, scale: environment.displayScale,
            indentation: CGFloat(settings.depth) * look.indentation,
            squeezingHeight: look.rowGrowsByLine ? nil : environment.defaultMinListRowHeight,
            hasThickSeparators: environment.dynamicTypeSize.isAccessibilitySize
        ) {
            ground.ignoresSafeArea(edges: .horizontal)
            content
            separators
        }
        .whilePressed { isPressed = $0 && (selectAction != nil || element.view.takesTapsOnRow) }
        .actingAsRow().spokenAsRow(isSelected: isSelected)
        .modifier(RowActions(swipes: settings.swipeActions(of: element.view, in: environment), menu: menuItems))
        // Without a card, a row runs on into the safe areas at its sides.
        .clipShape(
            UnevenRoundedRectangle(
                topLeadingRadius: top, bottomLeadingRadius: bottom, bottomTrailingRadius: bottom, topTrailingRadius: top
            ).scale(x: kind.hasCards ? 1 : 3, y: 1)
        )
        .onTap(selectAction).spokenTogether()
    }

    private var look: ListLook { environment.listLook }
    private var kind: _ListKind { environment.listSettings.kind }
    private var isEditing: Bool { environment.editMode?.wrappedValue.isEditing == true }
    private var selection: ListSelection? { settings.isSelectable ? environment.listSelection : nil }
    private var isSelected: Bool { settings.tag.map { selection?.contains($0) == true } ?? false }

    /// The standard height grows with the text, and a chosen one does not.
    private var grownHeight: CGFloat {
        let height: CGFloat = environment.defaultMinListRowHeight
        guard height == look.minimumRowHeight else { return height }
        let body: (size: CGFloat, pitch: CGFloat) = Font.TextStyle.body.metrics(at: environment.dynamicTypeSize)
        if look.rowGrowsByLine { return height + body.pitch - Font.TextStyle.body.metrics(at: .large).pitch }
        return max(height, body.size * environment.look.field.lineHeight + 2 * look.rowPadding)
    }

    private var isFirst: Bool { element.previous.map { !$0.isInSameSection || $0.role != .row } ?? true }
    private var nextRow: Subview? { element.next.flatMap { $0.isInSameSection && $0.role == .row ? $0.view : nil } }

    private var menuItems: HeldView? { settings.tag.flatMap { environment.selectionMenu?.items($0) } }

    private var selectAction: (() -> Void)? {
        if !isEditing, let action = environment.selectionMenu?.primaryAction, let tag = settings.tag {
            return { action(tag) }
        }
        guard let selection, let tag = settings.tag else { return nil }
        let isEditing: Bool = isEditing
        return { selection.select(tag, isEditing) }
    }

    private var ground: some View {
        ZStack {
            if let background = settings.background {
                background
            } else {
                isSelected || isPressed ? Color(system: .gray4) : kind.rowGround
            }
        }
    }

    private var content: some View {
        HStack(spacing: 0) {
            if let mark { EditingMark(kind: mark).padding(.trailing, look.narrowMargin) }
            element.view.frame(maxWidth: .infinity, alignment: .leading)
            if let badge = settings.badge, !settings.isLink {
                RowBadge(
                    text: badge, prominence: element.view[BadgeProminenceTrait.self] ?? environment.badgeProminence
                )
                .padding(.leading, look.accessorySpacing).layoutPriority(1)
            }
            if isEditing, settings.isMovable { ReorderingGrip().padding(.leading, look.narrowMargin) }
        }
    }

    private var mark: EditingMark.Kind? {
        guard isEditing else { return nil }
        if selection?.allowsSeveral == true { return isSelected ? .selected : .unselected }
        return settings.isDeletable ? .delete : nil
    }

    private var innerExtent: RowLayout.SeparatorExtent {
        kind == .inset || look.insetsSeparators ? .inset : .afterText
    }

    @ViewBuilder private var separators: some View {
        if let nextRow {
            if kind != .column, !kind.hasCards || environment.rowSpacing == 0 {
                separator(settings.row.bottom, RowSettings(of: nextRow).row.top, innerExtent)
            }
        } else if kind == .grouped {
            separator(settings.section.bottom, settings.row.bottom, .bottom)
        } else if !kind.isGrouped {
            separator(settings.section.bottom, settings.row.bottom, innerExtent)
        }
        if isFirst, kind == .grouped { separator(settings.section.top, settings.row.top, .top) }
    }

    /// Either of two settings can hide a line, and the first has the say on its colour.
    @ViewBuilder private func separator(
        _ first: RowSettings.Separator, _ second: RowSettings.Separator, _ extent: RowLayout.SeparatorExtent
    ) -> some View {
        if first.visibility != .hidden, second.visibility != .hidden {
            (first.tint ?? second.tint ?? Color(system: .separator)).ignoresSafeArea(edges: .horizontal)
                .layoutValue(key: RowLayout.SeparatorExtent.self, value: extent)
        }
    }
}

/// Gives a row its swipe actions and its list's context menu. Most rows have neither, and pay for neither.
private struct RowActions: ViewModifier {
    let swipes: [SwipeActions]
    let menu: HeldView?

    func body(content: Content) -> some View {
        if let menu {
            WithContextMenu(content: swipeable(content), items: menu, preview: nil)
        } else {
            swipeable(content)
        }
    }

    @ViewBuilder private func swipeable(_ content: Content) -> some View {
        if swipes.isEmpty { content } else { SwipeableRow(actions: swipes, content: content) }
    }
}
