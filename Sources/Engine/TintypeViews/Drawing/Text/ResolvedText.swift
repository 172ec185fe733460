import TintypeDiagnostics
import TintypeGraphics
import TintypeText

/// A text with everything looked up in its environment: what a box or a canvas lays out and draws.
struct ResolvedText {
    let runs: [StyledRun]
    let paragraph: Paragraph
    let diagnostics: [Diagnostic]
    let followsClock: Bool
    private let shapedRuns: [TextRun]
    private let style: ParagraphStyle

    /// Nil outside a scene. The shaping of `previous` is reused if it still applies.
    init?(_ text: Text, in environment: EnvironmentValues, reusing previous: ResolvedText? = nil) {
        guard let fonts = environment.fontLibrary else { return nil }
        let pieces: [StyledRun] = text.runs(inheriting: environment.textAttributes, in: environment)
        followsClock = pieces.contains(where: \.followsClock)
        runs = Self.merged(pieces).map { run in
            var cased: StyledRun = run
            guard environment.imposedStyle == nil else {
                cased.attributes = environment.textAttributes
                return cased
            }
            switch environment.textCase {
            case .uppercase: cased.string = run.string.uppercased(with: environment.locale)
            case .lowercase: cased.string = run.string.lowercased(with: environment.locale)
            case nil: break
            }
            return cased
        }
        shapedRuns = runs.map { run in
            var shaped = TextRun(
                string: run.string, font: run.attributes.fontRequest(in: environment))
            shaped.kerning = run.attributes.kerning ?? 0
            shaped.tracking = run.attributes.tracking ?? 0
            shaped.baselineOffset = run.attributes.baselineOffset ?? 0
            shaped.attachment = run.image?.attachment
            return environment.showsPlaceholders ? shaped.placeholder : shaped
        }
        style = environment.paragraphStyle
        if let previous, previous.shapedRuns == shapedRuns, previous.style == style {
            paragraph = previous.paragraph
        } else {
            paragraph = Paragraph(runs: shapedRuns, style: style, fonts: fonts)
        }
        diagnostics = paragraph.diagnostics + pieces.flatMap(\.diagnostics)
    }

    var string: String { runs.map(\.string).joined() }

    /// `fill` applies the fill of the run with the given index to what it is handed.
    func items(
        of pieces: [TextFragment], at origin: CGPoint, in environment: EnvironmentValues,
        fill: (_ run: Int, _ draw: (Paint) -> [DisplayItem]) -> [DisplayItem]
    ) -> [DisplayItem] {
        let fragments: [Int: [TextFragment]] = Dictionary(grouping: pieces, by: \.runIndex)
        return runs.indices.flatMap { index -> [DisplayItem] in
            guard let own = fragments[index] else { return [] }
            let frames: [CGRect] = own.map { $0.frame.offsetBy(dx: origin.x, dy: origin.y) }
            if let image = runs[index].image { return frames.flatMap(image.items) }
            if environment.hidesContent {
                let bars: [CGRect] = own.map { $0.capitals.offsetBy(dx: origin.x, dy: origin.y) }
                return fill(index) { paint in bars.map { .redaction(of: $0, cornerRadius: $0.height / 5, paint: paint) }
                }
            }
            let attributes: TextAttributes = runs[index].attributes
            let ground: [DisplayItem] = own.compactMap { fragment in
                attributes.background.map {
                    .fill(
                        Path(fragment.frame.offsetBy(dx: origin.x, dy: origin.y)), FillStyle(),
                        .color($0.rgba(in: environment)))
                }
            }
            return ground
                + fill(index) { paint in
                    own.flatMap { items(of: $0, attributes: attributes, at: origin, paint: paint, in: environment) }
                }
        }
    }

    private func items(
        of fragment: TextFragment, attributes: TextAttributes, at origin: CGPoint, paint: Paint,
        in environment: EnvironmentValues
    ) -> [DisplayItem] {
        var items: [DisplayItem] = []
        if var glyphs = fragment.glyphs {
            glyphs.origin = CGPoint(x: glyphs.origin.x + origin.x, y: glyphs.origin.y + origin.y)
            items.append(.glyphs(glyphs, paint))
        }
        for (line, rect) in [
            (attributes.underline, fragment.underline), (attributes.strikethrough, fragment.strikethrough),
        ] {
            guard let style = line?.style else { continue }
            let path = Path {
                $0.addLines([CGPoint(x: rect.minX, y: rect.midY), CGPoint(x: rect.maxX, y: rect.midY)])
            }
            items.append(
                .stroke(
                    path.offsetBy(dx: origin.x, dy: origin.y),
                    StrokeStyle(lineWidth: rect.height, dash: style.pattern.dashes.map { $0 * rect.height }),
                    style.color.map { .color($0.rgba(in: environment)) } ?? paint))
        }
        return items
    }

    /// Joins neighbours that look alike, so that an interpolated value is kerned with the words around it.
    private static func merged(_ runs: [StyledRun]) -> [StyledRun] {
        guard runs.count > 1 else { return runs }
        var result: [StyledRun] = []
        for run in runs where !run.string.isEmpty {
            if result.last?.attributes == run.attributes, result.last?.image == nil, run.image == nil {
                result[result.count - 1].string += run.string

            } else {
                result.append(run)
            }
        }
        return result.isEmpty ? [runs[0]] : result
    }
}
