import TintypeGraphics

/// Measures and draws an `Image`, whether it is a symbol or a bitmap.
final class ImageBox: PrimitiveBox<Image> {
    private var resolved: (any ResolvedImage)?
    private var fills: [AnimatedFill] = []

    override func viewDidChange() {
        // A tab bar or a segment takes the picture alone, at its own size.
        let shown: Image = environment.imposedStyle == nil ? view : view.rigid
        let image: any ResolvedImage = shown.resolved(in: environment)
        resolved = image
        if fills.count != image.styles.count { fills = image.styles.map { _ in AnimatedFill() } }
        for (index, style) in image.styles.enumerated() { fills[index].set(style, at: self) }
        invalidate()
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        guard let resolved, let minimum = resolved.minimumSize else { return resolved?.size ?? .zero }
        return CGSize(
            width: max(proposal.width ?? resolved.size.width, minimum.width),
            height: max(proposal.height ?? resolved.size.height, minimum.height))
    }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        key == VerticalAlignment.firstTextBaseline.key || key == VerticalAlignment.lastTextBaseline.key
            ? resolved?.baseline : nil
    }

    override var spacing: ViewSpacing {
        guard let resolved, let baseline = resolved.baseline else { return .plain }
        return ViewSpacing(symbolBaselineOffset: resolved.size.height - baseline)
    }

    override func placeContent() {
        trackFrame()
        resolved?.diagnostics.forEach(graph.report)
    }

    override func draw(into items: inout [DisplayItem]) {
        let rect: CGRect = drawnFrame
        guard let resolved, rect.size.width > 0, rect.size.height > 0 else { return }
        items += resolved.items(in: rect) { fills[$0].items(in: rect, of: self, draw: $1) }
    }

    override var summary: BoxSummary? {
        switch view.source {
        case .symbol(let name, _): BoxSummary("Image", detail: "systemName: \(name.debugDescription)")
        case .asset(let asset, _): BoxSummary("Image", detail: asset.name.debugDescription)
        case .bitmap: BoxSummary("Image")
        }
    }
}

extension BoxSummary {
    fileprivate init(_ type: String, detail: String) {
        self.type = type
        self.detail = detail
    }
}
