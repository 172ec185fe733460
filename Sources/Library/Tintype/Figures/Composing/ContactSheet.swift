import Foundation
import TintypeGraphics
import TintypeViews

/// Pictures in a grid, each under its caption.
@MainActor struct ContactSheet {
    struct Panel {
        let caption: String
        let drawing: Drawing
        /// The colour of the card on which a view lies that has no screen.
        let card: RGBA?
    }

    static let cardPadding: CGFloat = 12
    private static let gap: CGFloat = 14
    private static let captionGap: CGFloat = 6

    let panels: [Panel]
    let columns: Int
    let ground: RGBA
    let scale: CGFloat

    func drawing() throws -> Drawing {
        let pictures: [Drawing] = panels.map(picture)
        let captions: [Drawing] = try captions(over: pictures)
        let count: Int = min(columns, panels.count)
        let widths: [CGFloat] = (0..<count).map { column in
            stride(from: column, to: panels.count, by: count).reduce(0) {
                max($0, pictures[$1].bounds.width, captions[$1].bounds.width)
            }
        }
        var sheet = Drawing(bounds: .null)
        var top: CGFloat = 0
        for first in stride(from: 0, to: panels.count, by: count) {
            var left: CGFloat = 0
            for (index, width) in zip(first..<panels.count, widths) {
                sheet.add(captions[index].moved(to: onPixel(left, top)))
                sheet.add(
                    pictures[index].moved(to: onPixel(left, top + captions[index].bounds.height + Self.captionGap)))
                left += width + Self.gap
            }
            top = sheet.bounds.maxY + Self.gap
        }
        sheet.bounds = sheet.bounds.outset(Self.gap)
        return sheet
    }

    private func picture(of panel: Panel) -> Drawing {
        let padding: CGFloat = panel.card == nil ? 0 : Self.cardPadding
        let bounds: CGRect = panel.drawing.bounds.outset(padding).coveringPixels(scale: scale)
        guard let card = panel.card else { return Drawing(bounds: bounds, items: panel.drawing.items) }
        let outline = Path(roundedRect: bounds, cornerRadius: 8)
        return Drawing(
            bounds: bounds, items: [.group(.clip(outline, FillStyle()), [.fill(bounds, card)] + panel.drawing.items)])
    }

    /// A wide sheet is shown reduced, so its captions start larger.
    private func captions(over pictures: [Drawing]) throws -> [Drawing] {
        let width: CGFloat = pictures.prefix(columns).reduce(0) { $0 + $1.bounds.width }
        let size: CGFloat = min(28, max(12, (width / 60).rounded()))
        let isDark: Bool = ground.red + ground.green + ground.blue < 1.5
        // On a clear ground, grey can be read whatever the page's colour.
        let color = RGBA(hex: ground.alpha < 0.5 ? 0x808086 : isDark ? 0xD1D1D6 : 0x3A3A3C)
        return try panels.map { try Drawing(text: Text(verbatim: $0.caption), size: size, color: color, scale: scale) }
    }

    private func onPixel(_ x: CGFloat, _ y: CGFloat) -> CGPoint {
        CGPoint(x: (x * scale).rounded() / scale, y: (y * scale).rounded() / scale)
    }
}
