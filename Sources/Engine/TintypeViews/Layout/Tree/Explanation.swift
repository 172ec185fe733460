import TintypeDiagnostics
import TintypeGraphics

extension ViewBox {
    /// The negotiation that sized each view with this identifier, one step for each view from the root down.
    final func explanation(ofIdentifier id: String) throws(TintypeError) -> String {
        let paths: [[ViewBox]] = paths { $0.identifier == id }
        guard !paths.isEmpty else { throw TintypeError("no view has the identifier \"\(id)\"; \(identifierList)") }
        return paths.map { Self.explain($0, id: id) }.joined(separator: "\n")
    }

    private static func explain(_ path: [ViewBox], id: String) -> String {
        // The view's own modifiers go on past the identifier, down to whatever decides the size.
        let inner: [ViewBox] = path.last.map { Array(sequence(first: $0) { $0.wrappedBox }.dropFirst()) } ?? []
        var lines: [String] = []
        var labels: [String] = []
        var depth: Int = 0
        for box in path + inner {
            labels += box.enclosingNodes.reversed().compactMap(\.nameInLayoutTree).map { "in \($0)" }
            if box === path.last { labels.append("#\(id)") }
            guard let summary = box.summary else { continue }
            let indent = String(repeating: "  ", count: depth)
            let title: String =
                summary.type + (summary.detail.map { "(\($0))" } ?? "")
                + (summary.text.map { " \($0.debugDescription)" } ?? "")
            let origin: CGPoint = box.globalFrame.origin
            lines.append(indent + ([title] + labels).joined(separator: " "))
            lines.append(
                "\(indent)  was proposed \(describe(box.proposal)), chose \(describe(ProposedViewSize(box.frame.size))), "
                    + "placed at (\(origin.x.shortDescription), \(origin.y.shortDescription))")
            let probes: [String] = box.probes.map {
                "\(describe($0.proposal)) → \(describe(ProposedViewSize($0.size)))"
            }
            if !probes.isEmpty { lines.append("\(indent)  also asked \(probes.joined(separator: "; "))") }
            (labels, depth) = ([], depth + 1)
        }
        return lines.map { $0 + "\n" }.joined()
    }

    /// What the parent asked besides the proposal that the box was placed with.
    fileprivate var probes: [ViewOutline.Exchange] { measurements.history.filter { $0.proposal != proposal } }

    private static func describe(_ size: ProposedViewSize) -> String {
        "\(size.width?.shortDescription ?? "nil") × \(size.height?.shortDescription ?? "nil")"
    }
}

extension ViewOutline {
    package typealias Exchange = (proposal: ProposedViewSize, size: CGSize)

    /// How the view got its size, and what else it was asked. Nil for a view that only has a body.
    package var negotiation: (outcome: Exchange, probes: [Exchange])? {
        box.map { (($0.proposal, $0.frame.size), $0.probes) }
    }
}
