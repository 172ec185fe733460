/// The frame of a wheel picker, with the band that marks the selection behind its drums.
struct WheelHousing<Drums: View>: View {
    @Environment(\.look.wheel) private var look: WheelLook
    @ViewBuilder let drums: Drums

    var body: some View {
        HStack(spacing: look.columnSpacing) { drums }.lineLimit(1).padding(.horizontal, look.bandInset)
            .frame(
                minWidth: 0, idealWidth: look.size.width, maxWidth: .infinity, minHeight: 0,
                idealHeight: look.size.height, maxHeight: look.size.height
            )
            .background {
                RoundedRectangle(cornerRadius: look.bandRadius).fill(Color(system: .quaternaryFill))
                    .frame(height: look.bandHeight).padding(.horizontal, look.bandInset)
            }
            .clipped().dimmedIfDisabled().startingSeparator()
    }
}

/// Rows around a cylinder.
struct WheelDrum<Row: View>: View {
    @Environment(\.look.wheel) private var look: WheelLook
    var alignment: HorizontalAlignment = .center
    /// The row that is this many steps below the selected one.
    @ViewBuilder let row: (Int) -> Row

    var body: some View {
        ZStack(alignment: Alignment(horizontal: alignment, vertical: .center)) {
            ForEach(-look.reach...look.reach, id: \.self) { step in
                let angle: CGFloat = CGFloat(step) * look.rowHeight / look.radius
                row(step).frame(height: look.rowHeight).scaleEffect(x: 1, y: cos(angle))
                    .offset(y: look.radius * sin(angle))
                    .opacity(step == 0 ? 1 : look.neighborOpacity * cos(angle))
            }
        }
    }
}
