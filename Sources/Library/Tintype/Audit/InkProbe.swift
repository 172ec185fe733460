import TintypeGraphics
import TintypeRaster
import TintypeViews

/// Finds the pixels that some texts decide, by drawing a part of the scene with them in black and in white. Whatever
/// lies behind, over or around a text is then taken as it is drawn.
@MainActor struct InkProbe {
    /// A text's colour and its ground's, at a typical pixel inside its strokes.
    struct Reading {
        let ink: RGBA
        let ground: RGBA

        var contrast: Double { ink.contrast(with: ground) }
    }

    /// Thin strokes cover a whole pixel only at about this scale.
    private static let scale: CGFloat = 3
    private static let pixelLimit: CGFloat = 16_000_000
    /// A text that decides less than this share of its own pixels has something over it.
    private static let leastShare: Double = 0.75

    private let area: CGRect
    private let scale: CGFloat
    private let black: Bitmap
    private let white: Bitmap
    private let without: Bitmap
    private let shown: Bitmap

    init(_ texts: [AuditSurvey.PlacedText], in rect: CGRect, of scene: LiveScene) throws {
        let scale: CGFloat = min(Self.scale, (Self.pixelLimit / max(rect.width * rect.height, 1)).squareRoot())
        let area: CGRect = rect.coveringPixels(scale: scale)
        let plain: RGBA = SystemColor.background.rgba(in: scene.host.environment)
        func draw(_ color: RGBA?) throws -> Bitmap {
            for text in texts { text.paint(color) }
            let list: DisplayList = scene.displayList
            // A view with no ground of its own would lie on the system's.
            return try Drawing(bounds: area, items: [.fill(area, list.background)] + list.items)
                .rasterized(scale: scale, on: plain).bitmap
        }
        defer { for text in texts { text.paint(nil) } }
        (self.area, self.scale) = (area, scale)
        (black, white, without, shown) = (try draw(.black), try draw(.white), try draw(.clear), try draw(nil))
    }

    func showsInk(of text: AuditSurvey.PlacedText) -> Bool {
        text.pieces.contains { !strokes(of: $0, in: text).isEmpty }
    }

    /// Whether the text is in sight, and yet nothing of it shows plainly.
    func isObscured(_ text: AuditSurvey.PlacedText) -> Bool {
        let part: CGRect = text.bounds.intersection(text.surroundings.sight)
        return !part.isNull && part.height > text.pieces[0].rect.height / 2 && part.width > 8 && !showsInk(of: text)
    }

    /// The median by contrast, so that a picture behind the text counts by most of it. Nil if too little shows.
    func reading(of piece: AuditSurvey.Piece, in text: AuditSurvey.PlacedText) -> Reading? {
        let pixels: [(x: Int, y: Int)] = strokes(of: piece, in: text)
        let readings: [Reading] = stride(from: 0, to: pixels.count, by: pixels.count / 100 + 1).map { index in
            let (x, y): (Int, Int) = pixels[index]
            return Reading(ink: RGBA(shown[x, y]), ground: RGBA(without[x, y]))
        }
        return readings.count < 8
            ? nil : readings.map { ($0.contrast, $0) }.sorted { $0.0 < $1.0 }[readings.count / 2].1
    }

    /// The pixels that the glyphs cover most fully, unless something lies over them.
    private func strokes(of piece: AuditSurvey.Piece, in text: AuditSurvey.PlacedText) -> [(x: Int, y: Int)] {
        let rect: CGRect = piece.rect.intersection(text.surroundings.sight).intersection(area)
        guard !rect.isEmpty else { return [] }
        let columns: Range<Int> = Int((rect.minX - area.minX) * scale)..<Int((rect.maxX - area.minX) * scale)
        let rows: Range<Int> = Int((rect.minY - area.minY) * scale)..<Int((rect.maxY - area.minY) * scale)
        var best: (level: Int, pixels: [(x: Int, y: Int)]) = (1, [])
        black.bytes.withUnsafeBufferPointer { dark in
            white.bytes.withUnsafeBufferPointer { light in
                for y in rows.clamped(to: 0..<black.height) {
                    for x in columns.clamped(to: 0..<black.width) {
                        let green: Int = (y * black.width + x) * 4 + 1
                        // In steps of 8, since dithering and rounding vary it a little.
                        let level: Int = (abs(Int(light[green]) - Int(dark[green])) + 4) / 8
                        if level > best.level { best = (level, []) }
                        if level == best.level { best.pixels.append((x, y)) }
                    }
                }
            }
        }
        return Double(best.level * 8) / 255 >= Self.leastShare * text.surroundings.opacity ? best.pixels : []
    }
}

extension RGBA {
    fileprivate init(_ pixel: Bitmap.Pixel) {
        self.init(red: Double(pixel.red) / 255, green: Double(pixel.green) / 255, blue: Double(pixel.blue) / 255)
    }

    /// The ratio that WCAG defines, from 1 to 21.
    func contrast(with other: RGBA) -> Double {
        let levels: [Double] = [self, other].map {
            0.2126 * RGBA.decode($0.red) + 0.7152 * RGBA.decode($0.green) + 0.0722 * RGBA.decode($0.blue) + 0.05
        }
        return max(levels[0], levels[1]) / min(levels[0], levels[1])
    }
}
