import TintypeGraphics
import TintypeViews

/// Numbers some places of a picture, and lists beside it what there is to say of each.
@MainActor struct Legend {
    struct Entry {
        let frames: [CGRect]
        let text: String
        var note: String?
        /// Nil for the next of the legend's own.
        var color: RGBA?
    }

    /// All are dark enough for white text, and light enough to be seen on black.
    private static let colors: [RGBA] = [0x1A66E0, 0x9340D5, 0x00808F, 0xC75B00, 0xD81B7A, 0x218739].map {
        RGBA(hex: $0)
    }
    private static let textWidth: CGFloat = 220
    private static let badgeHeight: CGFloat = 16
    private static let gap: CGFloat = 8
    /// The list is at least this long before it breaks into another column.
    private static let leastColumnHeight: CGFloat = 400

    let entries: [Entry]
    let scale: CGFloat
    let isDark: Bool

    /// The outlines and their numbers, kept inside the picture.
    func marks(within picture: CGRect) throws -> [DisplayItem] {
        var (outlines, badges): ([DisplayItem], [Drawing]) = ([], [])
        for (index, entry) in entries.enumerated() {
            let shown: [CGRect] = entry.frames.compactMap { $0.part(within: picture)?.snapped(toScale: scale) }
            for frame in shown {
                outlines.append(.fill(frame, color(index).multiplyingAlpha(by: 0.12)))
                outlines.append(.stroke(Path(frame), StrokeStyle(lineWidth: 1), .color(color(index))))
            }
            guard let frame = shown.first else { continue }
            let badge: Drawing = try badge(index)
            // Outside the corner where there is room, so that it hides nothing of a small view.
            var rect = CGRect(
                origin: CGPoint(
                    x: max(picture.minX, frame.minX - badge.bounds.width + 3),
                    y: max(picture.minY, frame.minY - Self.badgeHeight / 2)),
                size: badge.bounds.size)
            while let taken = badges.first(where: { $0.bounds.intersects(rect) }) {
                rect.origin.x = taken.bounds.maxX + 1
            }
            badges.append(badge.moved(to: rect.snapped(toScale: scale).origin))
        }
        return outlines + badges.flatMap(\.items)
    }

    /// The list, on a card to the right of the picture.
    func list(beside picture: CGRect) throws -> Drawing {
        let ink: Color = isDark ? .white : .black
        let start = CGPoint(x: picture.maxX + 3 * Self.gap, y: picture.minY + 1.5 * Self.gap)
        let bottom: CGFloat = picture.minY + max(picture.height, Self.leastColumnHeight) - 1.5 * Self.gap
        let indent: CGFloat = (entries.isEmpty ? 0 : try badge(entries.count - 1).bounds.width) + Self.gap
        var list = Drawing(bounds: .null)
        var pen: CGPoint = start
        for (index, entry) in entries.enumerated() {
            let note: Text = Text(verbatim: entry.note.map { "\n" + $0 } ?? "").foregroundColor(ink.opacity(0.6))
            let words = try Drawing(
                paragraph: (Text(verbatim: entry.text) + note).font(.system(size: 13)).foregroundColor(ink),
                width: Self.textWidth, scale: scale)
            if pen.y > start.y, pen.y + words.bounds.height > bottom {
                pen = CGPoint(x: pen.x + indent + Self.textWidth + 2 * Self.gap, y: start.y)
            }
            list.add(try badge(index).moved(to: pen))
            list.add(words.moved(to: CGPoint(x: pen.x + indent, y: pen.y)))
            pen.y += (max(words.bounds.height, Self.badgeHeight) + Self.gap).rounded()
        }
        guard !entries.isEmpty else { return list }
        let card: CGRect = list.bounds.outset(1.5 * Self.gap)
        return Drawing(
            bounds: card, items: [.fill(card, radius: 8, RGBA(hex: isDark ? 0x1C1C1E : 0xF2F2F7))] + list.items)
    }

    private func color(_ index: Int) -> RGBA { entries[index].color ?? Self.colors[index % Self.colors.count] }

    private func badge(_ index: Int) throws -> Drawing {
        let number = try Drawing(text: Text(verbatim: "\(index + 1)"), size: 10, color: .white, scale: scale)
        let pill = CGRect(
            x: 0, y: 0, width: max(Self.badgeHeight, (number.bounds.width + 7).rounded()), height: Self.badgeHeight)
        let origin: CGPoint = CGRect(center: pill.center, size: number.bounds.size).snapped(toScale: scale).origin
        return Drawing(
            bounds: pill,
            items: [.fill(pill, radius: Self.badgeHeight / 2, color(index))] + number.moved(to: origin).items)
    }
}

extension Legend.Entry {
    init(_ element: AccessibilityTree.Element) {
        let actions: String? = element.actions.spoken.map { "Actions: \($0)" }
        self.init(
            frames: [element.frame], text: element.spoken.isEmpty ? "(nothing is said)" : element.spoken, note: actions)
    }
}

extension Drawing {
    /// Text that wraps at a width, and is cut short after some lines.
    @MainActor fileprivate init(paragraph: Text, width: CGFloat, scale: CGFloat) throws {
        var renderer = Renderer(.width(width))
        renderer.scale = scale
        let host: ViewHost = try renderer.mount(paragraph.lineLimit(8).frame(maxWidth: .infinity, alignment: .leading))
            .host
        self.init(bounds: CGRect(origin: .zero, size: host.canvasSize), items: host.displayItems)
    }
}
