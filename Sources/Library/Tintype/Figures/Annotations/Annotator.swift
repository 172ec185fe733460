import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// Draws a scene's layout: first the marks that lie on the picture, and then their labels.
@MainActor struct Annotator {
    private struct Label {
        let text: String
        let color: RGBA
        let subject: CGRect
        var kind: Kind = .frame

        enum Kind {
            case frame, line
            /// It gives the length of its subject, and so belongs inside it.
            case measure
        }
    }

    /// All are dark enough for white text, and light enough to be seen on black.
    private enum Palette {
        static let views: [RGBA] = [0x1A66E0, 0x9340D5, 0x00808F, 0x5F6B7A, 0xA05A2C].map { RGBA(hex: $0) }
        static let padding: RGBA = RGBA(hex: 0x218739)
        static let gap: RGBA = RGBA(hex: 0xC75B00)
        static let guide: RGBA = RGBA(hex: 0xD81B7A)
        static let safeArea: RGBA = RGBA(hex: 0xD12F2F)
    }

    /// Beyond this many labels, rows that repeat are labelled once.
    private static let crowd: Int = 40
    private static let labelLimit: Int = 150
    private static let nameLimit: Int = 40
    /// How far beyond a canvas that is not a screen a frame is still drawn.
    private static let overflowLimit: CGFloat = 400

    private(set) var diagnostics: [Diagnostic] = []
    private let scene: LiveScene
    private let layout: LayoutTree
    private let style: FigureStyle
    private let picture: CGRect
    private let visible: CGRect
    private var labels: [Label] = []
    private var frames: [CGRect] = []
    private var content: [CGRect] = []
    private var extent: CGRect = .null

    init(_ scene: LiveScene, layout: LayoutTree, style: FigureStyle, visible picture: CGRect) {
        (self.scene, self.layout, self.style, self.picture) = (scene, layout, style, picture)
        visible =
            scene.renderer.canvas.device == nil && style.crop?.identifier == nil
            ? picture.outset(Self.overflowLimit) : picture
    }

    mutating func avoid(_ rects: [CGRect]) { content += rects }

    mutating func drawMarks() throws -> [DisplayItem] {
        let wanted: FigureStyle.Annotations = style.annotations
        guard !wanted.isEmpty else { return [] }
        for identifier in style.annotatedViews ?? [] { _ = try layout.nodes(identifiedBy: identifier) }
        let identifiers: Set<String>? = style.annotatedViews.map(Set.init)
        let survey = LayoutSurvey(layout, identifiers: identifiers, visible: visible)
        let landmarks: LayoutLandmarks = scene.host.landmarks(
            for: identifiers, deviceInsets: scene.renderer.safeAreaInsets)
        (frames, content) = (survey.frames, survey.content)
        var items: [DisplayItem] = []
        if wanted.contains(.safeAreas) { items += landmarks.safeBands.flatMap { mark($0) } }
        if wanted.contains(.padding) { items += survey.paddings.map { mark($0, color: Palette.padding) } }
        if wanted.contains(.gaps) { items += survey.gaps.map { mark($0, color: Palette.gap) } }
        let guides: [DisplayItem] = wanted.contains(.guides) ? landmarks.guides.flatMap { mark($0) } : []
        // Views that are alike share a colour, so that one label can stand for them all.
        var colors: [String: RGBA] = [:]
        let outlines: [(outline: LayoutSurvey.Outline, color: RGBA)] = survey.outlines.map { outline in
            let key: String = "\(outline.name) \(Self.describe(outline.frame.size))"
            let color: RGBA = colors[key] ?? Palette.views[colors.count % Palette.views.count]
            colors[key] = color
            return (outline, color)
        }
        // Small views have the fewest good spots for a label, so they choose first.
        func area(_ outline: LayoutSurvey.Outline) -> CGFloat { (outline.frame.width * outline.frame.height).rounded() }
        items += outlines.sorted { area($0.outline) < area($1.outline) }.flatMap { mark($0.outline, color: $0.color) }
            .reversed()
        return items + guides
    }

    mutating func drawLabels() throws -> Drawing {
        if labels.count > Self.crowd {
            var seen: Set<[AnyHashable]> = []
            labels = labels.filter { seen.insert([$0.text, $0.color]).inserted }
        }
        if labels.count > Self.labelLimit {
            diagnostics.append(
                Diagnostic(
                    .unsupported,
                    "only \(Self.labelLimit) of \(labels.count) annotations are labelled; choose views by identifier"))
        }
        var placer = LabelPlacer(
            picture: picture, isScreen: scene.renderer.canvas.device != nil && style.crop == nil, frames: frames,
            content: content)
        var leaders: [DisplayItem] = []
        var drawing = Drawing(bounds: extent)
        for label in labels.prefix(Self.labelLimit) {
            let isMeasure: Bool = label.kind == .measure
            let text = try Drawing(
                text: Text(verbatim: label.text), size: isMeasure ? 9 : 10, color: .white, scale: layout.scale)
            let size = CGSize(
                width: (text.bounds.width + (isMeasure ? 5 : 8)).rounded(.up), height: isMeasure ? 12 : 15)
            let spot: LabelPlacer.Spot =
                isMeasure
                ? placer.place(size, measuring: label.subject)
                : placer.place(size, naming: label.subject, isLine: label.kind == .line)
            if let (start, end) = spot.leader {
                leaders.append(.line(start, end, StrokeStyle(lineWidth: 1), label.color))
                leaders.append(.fill(CGRect(center: start, size: CGSize(width: 4, height: 4)), radius: 2, label.color))
            }
            let pill: CGRect = spot.rect.snapped(toScale: layout.scale)
            let origin: CGPoint = CGRect(center: pill.center, size: text.bounds.size).snapped(toScale: layout.scale)
                .origin
            drawing.add(
                Drawing(bounds: pill, items: [.fill(pill, radius: 3, label.color)] + text.moved(to: origin).items))
        }
        drawing.items = leaders + drawing.items
        return drawing
    }

    private static func describe(_ size: CGSize) -> String {
        "\(size.width.shortDescription) × \(size.height.shortDescription)"
    }

    private mutating func mark(_ outline: LayoutSurvey.Outline, color: RGBA) -> [DisplayItem] {
        let name = String(outline.name.map { $0.isNewline ? " " : $0 })
        let shortName: String = name.count > Self.nameLimit ? name.prefix(Self.nameLimit - 1) + "…" : name
        let parts: [String?] = [
            style.annotations.contains(.names) ? shortName : nil,
            style.annotations.contains(.sizes) ? Self.describe(outline.frame.size) : nil,
        ]
        let text: String = parts.compactMap { $0 }.joined(separator: "  ")
        if !text.isEmpty { labels.append(Label(text: text, color: color, subject: outline.visible)) }
        guard style.annotations.contains(.frames) else { return [] }
        // The line lies inside the frame, so that neighbours both show. An edge that is cut off is not drawn.
        let shown: CGRect = outline.visible.snapped(toScale: layout.scale)
        let frame: CGRect = (outline.frame.part(within: outline.visible.outset(4)) ?? shown).snapped(
            toScale: layout.scale)
        extent = extent.union(shown)
        guard min(frame.width, frame.height) > 1 else { return [.fill(shown.outset(0.5), color)] }
        let line: DisplayItem = .stroke(Path(frame.outset(-0.5)), StrokeStyle(lineWidth: 1), .color(color))
        return [.group(.clip(Path(shown), FillStyle()), [line])]
    }

    private mutating func mark(_ space: LayoutSurvey.Space, color: RGBA) -> DisplayItem {
        if space.isLabelled {
            labels.append(
                Label(text: space.length.shortDescription, color: color, subject: space.rect, kind: .measure))
        }
        return .fill(space.rect.snapped(toScale: layout.scale), color.multiplyingAlpha(by: 0.18))
    }

    private mutating func mark(_ band: LayoutLandmarks.SafeBand) -> [DisplayItem] {
        guard let rect = band.rect.part(within: visible)?.snapped(toScale: layout.scale) else { return [] }
        let text: String = (rect.width < 100 ? "inset " : "safe area inset ") + band.depth.shortDescription
        labels.append(Label(text: text, color: Palette.safeArea, subject: rect, kind: .measure))
        // The lines of all bands lie on one grid, so that they join.
        let start: CGFloat = ((rect.minX + rect.minY) / 8).rounded(.down) * 8
        let hatching = Path { path in
            for sum in stride(from: start, to: rect.maxX + rect.maxY, by: 8) {
                path.addLines([CGPoint(x: sum - rect.maxY, y: rect.maxY), CGPoint(x: sum - rect.minY, y: rect.minY)])
            }
        }
        let color: Paint = .color(Palette.safeArea.multiplyingAlpha(by: 0.35))
        return [.group(.clip(Path(rect), FillStyle()), [.stroke(hatching, StrokeStyle(lineWidth: 1), color)])]
    }

    private mutating func mark(_ guide: LayoutLandmarks.Guide) -> [DisplayItem] {
        guard let rect = CGRect(bounding: [guide.start, guide.end]).part(within: visible) else { return [] }
        // Nearly every stack is centred, so saying so is only worth the room when it was chosen.
        if guide.name != ".center" || style.annotatedViews != nil {
            labels.append(Label(text: guide.name, color: Palette.guide, subject: rect, kind: .line))
        }
        extent = extent.union(rect)
        let line: DisplayItem = .line(guide.start, guide.end, StrokeStyle(lineWidth: 1, dash: [4, 2]), Palette.guide)
        return [.group(.clip(Path(rect.outset(1)), FillStyle()), [line])]
    }
}
