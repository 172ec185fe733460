import TintypeGraphics

/// Draws nothing, and is told before each picture how bright it is behind its frame.
nonisolated package struct BackdropProbe: PrimitiveView, BoxView {
    fileprivate let report: (_ luma: Double, _ size: CGSize) -> Void

    /// The luma is a mean, from 0 for black to 1 for white.
    package init(report: @escaping (_ luma: Double, _ size: CGSize) -> Void) {
        self.report = report
    }

    static var boxType: PrimitiveBox<Self>.Type { ProbeBox.self }
    package static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

private final class ProbeBox: PrimitiveBox<BackdropProbe> {
    /// Set while the scene is drawn for measuring.
    var tag: Int?

    override func viewDidChange() {
        graph.hasBackdropProbes = true
    }

    override func draw(into items: inout [DisplayItem]) {
        guard let tag else { return }
        var pane = GlassPane(
            [GlassPane.Piece(Path(frame))], finish: .probe, ground: SystemColor.background.rgba(in: environment))
        pane.tag = tag
        items.append(.glass(pane))
    }
}

extension ViewHost {
    /// Tells each `BackdropProbe` what lies behind it. `measure` gives the luma behind each probing pane, by its tag.
    package func probeBackdrops(measure: ([DisplayItem]) -> [Int: Double]) {
        guard graph.hasBackdropProbes else { return }
        var probes: [ProbeBox] = []
        window.root?.forEachPlacedBox { if let probe = $0 as? ProbeBox { probes.append(probe) } }
        for (index, probe) in probes.enumerated() { probe.tag = index }
        let lumas: [Int: Double] = measure(displayItems)
        for probe in probes { probe.tag = nil }
        perform("adapting to a backdrop") {
            for (index, probe) in probes.enumerated() {
                if let luma = lumas[index] { probe.view.report(luma, probe.frame.size) }
            }
        }
    }
}
