struct SegmentedPicker: View {
    @Environment(\.look.segments) private var look: SegmentLook
    @Environment(\.proxyStyles) private var ownStyles: ProxyStyles?
    let options: ControlPart
    let choice: PickerChoice

    var body: some View {
        let proxy: ProxyStyles.Segments = (ownStyles ?? .current).segments
        // A subview keeps the font that it was read in, so the options are read once for each weight.
        SubviewReader(options.asSegmentTitles(font: look.font, proxy: proxy.title)) { regular in
            SubviewReader(options.asSegmentTitles(font: look.selectedFont, proxy: proxy.selectedTitle)) { emphasized in
                let selected: Int? = regular.firstIndex(where: choice.isSelected)
                SegmentBar(count: min(regular.count, emphasized.count), selected: selected, proxy: proxy) { index in
                    (index == selected ? emphasized : regular)[index].fillingSegment()
                        .onTapGesture { choice.select(regular[index]) }
                        .spokenAsChoice(index, of: regular.count, isSelected: index == selected)
                }
            }
        }
        .dimmedIfDisabled()
    }
}

extension View {
    fileprivate func fillingSegment() -> some View { frame(maxWidth: .infinity, maxHeight: .infinity) }

    func asSegmentTitles(font: Font, proxy: ProxyStyles.Title = ProxyStyles.Title()) -> some View {
        imposing(font, Color.primary, unless: proxy).lineLimit(1).labelStyle(.titleOnly)
    }
}

/// Equal segments on a track, with a thumb under the selected one.
struct SegmentBar<Title: View>: View {
    @Environment(\.look.segments) private var look: SegmentLook
    @Environment(\.colorScheme) private var colorScheme: ColorScheme
    let count: Int
    let selected: Int?
    var proxy: ProxyStyles.Segments = ProxyStyles.Segments()
    @ViewBuilder let title: (Int) -> Title

    var body: some View {
        let layout = EqualWidths(idealSlack: 2 * (look.titlePadding - look.squeezedTitlePadding))
        layout {
            ForEach(0..<count, id: \.self) { index in
                title(index).padding(.horizontal, look.squeezedTitlePadding)
                    .frame(maxWidth: .infinity).frame(height: look.height)
                    .background { if index == selected { thumb } }
                    .overlay(alignment: .leading) {
                        if index > 0, index != selected, index - 1 != selected { look.dividerColor.frame(look.divider) }
                    }
            }
        }
        .frame(height: look.height)
        .background(Color(system: .tertiaryFill), in: Rectangle()).background { proxy.track }
        .clipShape(RoundedRectangle(cornerRadius: look.cornerRadius))
        .frame(height: look.layoutHeight, alignment: .top)
    }

    private var thumb: some View {
        RoundedRectangle(cornerRadius: look.cornerRadius - look.thumbInset)
            .fill(proxy.thumb ?? (colorScheme == .dark ? look.darkThumbColor : .white))
            .shadow(
                color: .black.opacity(look.thumbShadow.opacity), radius: look.thumbShadow.radius, y: look.thumbShadow.y
            )
            .padding(look.thumbInset)
    }
}

private struct EqualWidths: Layout {
    /// The room that each segment likes to have beyond the widest title.
    let idealSlack: CGFloat

    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        let sizes: [CGSize] = subviews.map { $0.sizeThatFits(.unspecified) }
        let ideal: CGFloat = ((sizes.map(\.width).max() ?? 0) + idealSlack) * CGFloat(sizes.count)
        return CGSize(width: proposal.width ?? ideal, height: sizes.map(\.height).max() ?? 0)
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        let width: CGFloat = bounds.width / CGFloat(max(subviews.count, 1))
        for (index, subview) in subviews.enumerated() {
            subview.place(
                at: CGPoint(x: bounds.minX + width * CGFloat(index), y: bounds.minY),
                proposal: ProposedViewSize(width: width, height: bounds.height))
        }
    }
}
