nonisolated extension View {
    public func safeAreaInset<Bar: View>(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Bar
    ) -> some View {
        modifyingBoxes(
            SafeAreaInset(
                edge: edge == .top ? .top : .bottom, alignment: alignment.key, spacing: spacing, bar: content()))
    }

    public func safeAreaInset<Bar: View>(
        edge: HorizontalEdge, alignment: VerticalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> Bar
    ) -> some View {
        modifyingBoxes(
            SafeAreaInset(
                edge: edge == .leading ? .leading : .trailing, alignment: alignment.key, spacing: spacing,
                bar: content()))
    }

    public func safeAreaPadding(_ insets: EdgeInsets) -> some View {
        modifyingBoxes(SafeAreaPadding(padding: Padding(insets)))
    }

    public func safeAreaPadding(_ edges: Edge.Set = .all, _ length: CGFloat? = nil) -> some View {
        safeAreaPadding(EdgeInsets(length ?? Padding.standardLength, on: edges))
    }

    public func safeAreaPadding(_ length: CGFloat) -> some View {
        safeAreaPadding(EdgeInsets(length))
    }
}

private struct SafeAreaInset<Bar: View>: BoxModifier {
    let edge: Edge
    let alignment: AlignmentKey
    let spacing: CGFloat?
    let bar: Bar

    static var boxType: ModifierBox<Self>.Type { SafeAreaInsetBox<Bar>.self }
}

private final class SafeAreaInsetBox<Bar: View>: ModifierBox<SafeAreaInset<Bar>> {
    private struct Arrangement {
        var size: CGSize
        var content: Placement
        var bar: Placement
        /// The bar and the gap beside it.
        var strip: CGFloat
    }

    private lazy var bar: HostedView<ZStackLayout, Bar> = HostedView(in: self, affectsSize: true)

    override func modifierDidChange() {
        super.modifierDidChange()
        bar.update(modifier.bar, in: ZStackLayout(), environment: environment)
    }

    private func arrange(in proposal: ProposedViewSize) -> Arrangement {
        let axis: Axis = modifier.edge.axis
        let isAtStart: Bool = modifier.edge == axis.startEdge
        let barSpacing: ViewSpacing = bar.box?.spacing ?? .zero
        let gap: CGFloat =
            modifier.spacing
            ?? (isAtStart
                ? barSpacing.distance(to: child.spacing, along: axis)
                : child.spacing.distance(to: barSpacing, along: axis))
        var barOffer: ProposedViewSize = proposal
        barOffer[axis] = proposal[axis].map { length in
            max(0, length - gap - child.size(in: ProposedViewSize(axis, main: 0, cross: proposal[axis.cross]))[axis])
        }
        let barDimensions: ViewDimensions =
            bar.box.map { ViewDimensions(of: $0, in: barOffer) } ?? ViewDimensions(size: .zero)
        let strip: CGFloat = barDimensions.size[axis] + gap
        var contentOffer: ProposedViewSize = proposal
        contentOffer[axis] = proposal[axis].map { $0 == .infinity ? $0 : max(0, $0 - strip) }
        let contentSize: CGSize = child.size(in: contentOffer)
        let size = CGSize(
            axis, main: contentSize[axis] + strip, cross: max(contentSize[axis.cross], barDimensions.size[axis.cross]))
        let contentOrigin = CGPoint(
            axis, main: isAtStart ? strip : 0, cross: (size[axis.cross] - contentSize[axis.cross]) / 2)
        let barOrigin = CGPoint(
            axis, main: isAtStart ? 0 : contentSize[axis] + gap,
            cross: ViewDimensions(size: size)[modifier.alignment] - barDimensions[modifier.alignment])
        return Arrangement(
            size: size, content: Placement(origin: contentOrigin, proposal: contentOffer),
            bar: Placement(origin: barOrigin, proposal: barOffer), strip: strip)
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { arrange(in: proposal).size }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        let placement: Placement = arrange(in: proposal).content
        return child.guide(key, in: placement.proposal).map { $0 + placement.origin[key.axis] }
    }

    override var spacing: ViewSpacing { child.spacing.madePlain(on: Edge.Set(modifier.edge)) }

    override func placeContent() {
        let arrangement: Arrangement = arrange(in: proposal)
        place(
            child, as: arrangement.content,
            context: context(insetBy: EdgeInsets(arrangement.strip, on: Edge.Set(modifier.edge)), holdsInsetView: true))
        if let box = bar.box { place(box, as: arrangement.bar) }
    }

    override var placedChildren: [ViewBox] { [child] + (bar.box.map { [$0] } ?? []) }
    override var summary: BoxSummary? { BoxSummary("safeAreaInset") }
}

private struct SafeAreaPadding: BoxModifier {
    let padding: Padding

    static var boxType: ModifierBox<Self>.Type { SafeAreaPaddingBox.self }
}

private final class SafeAreaPaddingBox: ModifierBox<SafeAreaPadding> {
    override func measure(_ proposal: ProposedViewSize) -> CGSize { modifier.padding.size(of: child, in: proposal) }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        modifier.padding.guide(key, of: child, size: size(in: proposal), proposal: proposal)
    }

    override var spacing: ViewSpacing { modifier.padding.spacing(of: child) }

    override var fault: String? { modifier.padding.fault }

    override func placeContent() {
        place(
            child, as: modifier.padding.placement(of: child, size: frame.size, proposal: proposal),
            context: context(insetBy: modifier.padding.insets))
    }

    override var summary: BoxSummary? { BoxSummary("safeAreaPadding") }
}

extension ViewBox {
    /// The context with a new band of safe area just inside this box's frame.
    fileprivate func context(insetBy insets: EdgeInsets, holdsInsetView: Bool = false) -> PlacementContext {
        var inner: PlacementContext = context
        inner.safeArea = context.safeArea.adding(
            insets.mirrored(if: environment.isRightToLeft), inside: frame, holdsInsetView: holdsInsetView)
        return inner
    }
}
