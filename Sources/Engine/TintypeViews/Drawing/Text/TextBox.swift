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

    override func viewDidChange() {
        let new: ResolvedText? = graph.timing(.text) { ResolvedText(view, in: environment, reusing: resolved) }
        if new?.paragraph !== resolved?.paragraph {
            if hasBeenPlaced, environment.crossFadesText, transaction?.animation != nil { beginCrossFade() }
            invalidate()
        }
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

    private func layout(in proposal: ProposedViewSize) -> TextLayout? {
        graph.timing(.text) { resolved?.paragraph.layout(width: proposal.width, height: proposal.height) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize { layout(in: proposal)?.size ?? .zero }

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
    }

    private func items(at origin: CGPoint) -> [DisplayItem] {
        guard let resolved, let layout = layout(in: proposal), layout.size.width > 0 else { return [] }
        return resolved.items(of: layout, at: origin, in: environment) { run, draw in
            fills[run].items(in: CGRect(origin: origin, size: layout.size), of: self, draw: draw)
        }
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
