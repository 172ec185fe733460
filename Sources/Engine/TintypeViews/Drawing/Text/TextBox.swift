import TintypeGraphics
import TintypeText

/// Measures and draws a `Text`, and fades from one string to the next.
final class TextBox: PrimitiveBox<Text> {
    private(set) var resolved: ResolvedText?
    private var fills: [AnimatedFill] = []
    /// What was drawn before the string changed, from the text's own corner, and how much of it is still to be seen.
    private var fadingItems: [DisplayItem] = []
    private var fade: Animator<Double> = Animator()
    private var hasBeenPlaced: Bool = false
    /// Replaces every fill, while an audit looks for the pixels that this text decides.
    var probeColor: RGBA?

    override func viewDidChange() {
        let new: ResolvedText? = graph.timing(.text) { ResolvedText(view, in: environment, reusing: resolved) }
        if new?.paragraph !== resolved?.paragraph {
            if hasBeenPlaced, environment.crossFadesText, transaction?.animation != nil { beginCrossFade() }
            invalidate()
        }
        // A renderer has a say in the size.
        if environment.textRenderer != nil { invalidate() }
        resolved = new
        if new?.followsClock == true, let owner { graph.subscribeToTime(owner) }
        let runs: [StyledRun] = new?.runs ?? []
        if fills.count != runs.count { fills = runs.map { _ in AnimatedFill() } }
        for (index, run) in runs.enumerated() {
            fills[index].set(run.attributes.foreground?.style ?? ForegroundStyle(), at: self)
        }
    }

    private func beginCrossFade() {
        fadingItems = items(at: .zero)
        fade.jump(to: 1)
        fade.set(0, at: self)
    }

    func layout(in proposal: ProposedViewSize) -> TextLayout? {
        graph.timing(.text) { resolved?.paragraph.layout(width: proposal.width, height: proposal.height) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let proxy = TextProxy { self.layout(in: $0)?.size ?? .zero }
        let size: CGSize =
            environment.textRenderer?.sizeThatFits(proposal: proposal, text: proxy) ?? proxy.measure(proposal)
        return CGSize(width: max(size.width, claimedWidth(in: proposal)), height: size.height)
    }

    /// A widget is laid out once and its clock runs on, so a text that follows the clock takes all the width there is.
    private func claimedWidth(in proposal: ProposedViewSize) -> CGFloat {
        resolved?.followsClock == true && environment.isInWidget ? proposal.width ?? 0 : 0
    }

    override func findGuide(_ key: AlignmentKey, in proposal: ProposedViewSize) -> CGFloat? {
        switch key {
        case VerticalAlignment.firstTextBaseline.key: layout(in: proposal)?.firstBaseline
        case VerticalAlignment.lastTextBaseline.key: layout(in: proposal)?.lastBaseline
        case HorizontalAlignment.listRowSeparatorLeading.key: 0
        default: nil
        }
    }

    override var spacing: ViewSpacing {
        resolved.map { ViewSpacing(text: $0.paragraph.metrics, scale: environment.displayScale) } ?? .plain
    }

    override func placeContent() {
        trackFrame()
        hasBeenPlaced = true
        resolved?.diagnostics.forEach(graph.report)
        layout(in: proposal)?.diagnostics.forEach(graph.report)
    }

    private func items(at corner: CGPoint) -> [DisplayItem] {
        guard let layout = layout(in: proposal), layout.size.width > 0 else { return [] }
        let slack: CGFloat = max(0, claimedWidth(in: proposal) - layout.size.width)
        let origin = CGPoint(x: corner.x + slack * environment.paragraphStyle.alignment.share, y: corner.y)
        guard let renderer = environment.textRenderer, let lines else {
            return items(of: layout.fragments, in: CGRect(origin: origin, size: layout.size))
        }
        let sheet = CanvasSheet(box: self, symbols: [])
        var context = GraphicsContext(sheet: sheet, clipBounds: CGRect(origin: .zero, size: frame.size))
        renderer.draw(layout: lines, in: &context)
        return sheet.items.transformed(by: CGAffineTransform(translationX: origin.x, y: origin.y))
    }

    private func items(of fragments: [TextFragment], in bounds: CGRect) -> [DisplayItem] {
        resolved?.items(of: fragments, at: bounds.origin, in: environment) { run, draw in
            probeColor.map { draw(.color($0)) } ?? fills[run].items(in: bounds, of: self, draw: draw)
        } ?? []
    }

    private var lines: Text.Layout? {
        guard let resolved, let layout = layout(in: proposal) else { return nil }
        return Text.Layout(layout, of: resolved.runs) { [weak self] in
            self?.items(of: $0, in: CGRect(origin: .zero, size: layout.size)) ?? []
        }
    }

    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        guard key == Text.LayoutKey.self, let lines else { return nil }
        let origin: Anchor<CGPoint> = Anchor.Source.point(.zero).resolved(in: GeometryProxy(of: self))
        return [Text.LayoutKey.AnchoredLayout(origin: origin, layout: lines)] as? Key.Value
    }

    override func draw(into items: inout [DisplayItem]) {
        let current: [DisplayItem] = self.items(at: drawnFrame.origin)
        guard fade.isMoving(at: graph.time), let rest = fade.value(at: graph.time) else {
            items += current.asUnit
            return
        }
        let old: DisplayItem = .group(.transform(ProjectionTransform(translation: drawnFrame.origin)), fadingItems)
        items += [.group(.opacity(max(0, rest)), [old]), .group(.opacity(max(0, 1 - rest)), current)]
    }

    override var summary: BoxSummary? {
        var summary = BoxSummary("Text")
        summary.text = resolved?.string
        summary.isTruncated = layout(in: proposal)?.isTruncated ?? false
        return summary
    }
}
