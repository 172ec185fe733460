struct SystemDatePicker: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let label: ControlPart
    let selection: Date
    let range: ClosedRange<Date>
    let components: DatePickerComponents

    private var date: Date { min(max(selection.withinCalendars, range.lowerBound), range.upperBound) }

    var body: some View {
        let wording = DateWording(environment)
        Group {
            switch environment.datePickerStyle {
            case .automatic:
                ControlRow(label: label, wraps: environment.dynamicTypeSize.isAccessibilitySize) { chips(wording) }
            case .graphical:
                VStack(spacing: 0) {
                    if components.contains(.date) { MonthGrid(selection: date, range: range, wording: wording) }
                    if components.contains(.hourAndMinute) { timeRow(wording) }
                }
                .plainlySpaced().startingSeparator()
            case .wheel:
                ControlRow(label: label) {
                    DateWheels(date: date, components: components, wording: wording)
                        .frame(maxWidth: environment.look.wheel.size.width)
                }
            }
        }
        .hiddenFromLayoutTree()
    }

    private func chips(_ wording: DateWording) -> some View {
        let parts: [String] = [
            components.contains(.date) ? wording.formatter(date: .medium).string(from: date) : nil,
            components.contains(.hourAndMinute) ? wording.formatter(time: .short).string(from: date) : nil,
        ].compactMap(\.self)
        let spacing: CGFloat = environment.look.valueChip.spacing
        let layout: AnyLayout =
            environment.dynamicTypeSize.isAccessibilitySize
            ? AnyLayout(VStackLayout(alignment: .leading, spacing: spacing)) : AnyLayout(HStackLayout(spacing: spacing))
        return layout { ForEach(parts, id: \.self, content: chip) }
    }

    private func timeRow(_ wording: DateWording) -> some View {
        HStack {
            Text("Time").imposing(.body, Color.primary)
            Spacer()
            chip(wording.formatter(time: .short).string(from: date))
        }
        .padding(environment.look.month.margin)
    }

    private func chip(_ text: String) -> some View {
        let look: ValueChipLook = environment.look.valueChip
        return Text(verbatim: text).lineLimit(1)
            .imposing(.body, Color(system: environment.isEnabled ? .label : .tertiaryLabel))
            .frame(minHeight: Font.TextStyle.body.metrics(at: environment.dynamicTypeSize).pitch).padding(look.padding)
            .background(Color(system: .tertiaryFill), in: RoundedRectangle(cornerRadius: look.cornerRadius))
    }
}
