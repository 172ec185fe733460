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
    override func viewDidChange() {
        graph.hasBackdropProbes = true
    }

    override func draw(into items: inout [DisplayItem]) {
        guard graph.isProbingBackdrops else { return }
        var pane = GlassPane(
            [GlassPane.Piece(Path(frame))], finish: .probe, ground: SystemColor.background.rgba(in: environment))
        pane.tag = owner?.serial
        items.append(.glass(pane))
    }
}

extension ViewHost {
    /// Tells each `BackdropProbe` what lies behind it. `measure` gives the luma behind each probing pane, by its tag.
    package func probeBackdrops(measure: ([DisplayItem]) -> [Int: Double]) {
        guard graph.hasBackdropProbes else { return }
        var probes: [ProbeBox] = []
        window.root?.forEachPlacedBox { if let probe = $0 as? ProbeBox { probes.append(probe) } }
        guard !probes.isEmpty else { return }
        graph.isProbingBackdrops = true
        let lumas: [Int: Double] = measure(displayItems)
        graph.isProbingBackdrops = false
        perform("adapting to a backdrop") {
            for probe in probes {
                if let tag = probe.owner?.serial, let luma = lumas[tag] { probe.view.report(luma, probe.frame.size) }
            }
        }
    }
}
