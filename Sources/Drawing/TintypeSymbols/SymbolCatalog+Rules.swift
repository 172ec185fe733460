import Foundation
import TintypeGraphics

/// Composes the names that the table lacks from those that it has, as SF Symbols' own names are composed.
extension SymbolCatalog {
    /// For each shape that can hold another symbol: how much room it has, and the height of that room's centre.
    private static let enclosures: [Substring: (room: CGFloat, y: CGFloat)] = [
        "circle": (9.2, 8), "square": (9, 8), "app": (9, 8), "rectangle": (9, 8), "diamond": (7.6, 8), "seal": (8.4, 8),
        "octagon": (9, 8), "hexagon": (8.6, 8), "shield": (7.8, 7.6), "triangle": (7.4, 9.6), "bubble": (7.6, 6.8),
        "message": (7.6, 7.3), "icloud": (6.8, 8.6), "bin": (6.6, 10), "doc": (7, 10.2), "clipboard": (7.5, 9.4),
        "viewfinder": (9, 8), "capsule": (8, 8), "house": (6.5, 10), "tv": (7.5, 7), "iphone": (6.4, 8),
    ]
    private static let badgeShapes: [Substring: Substring] = ["badge": "circle", "trianglebadge": "triangle"]
    /// Newer and direction-neutral spellings.
    private static let synonyms: [Substring: Substring] = [
        "forward": "right", "backward": "left", "leading": "left", "trailing": "right", "document": "doc",
        "microphone": "mic", "trianglehead": "triangle",
    ]

    func layers(for words: [Substring], isFilled: Bool) -> [SymbolLayer]? {
        guard let last = words.last else { return nil }
        let name: Substring = words.joined(separator: ".")[...]
        if let recipe = (isFilled ? recipes[name + ".fill"] : nil) ?? recipes[name] {
            return layers(following: recipe, isFilled: isFilled)
        }
        if words.contains("fill") {
            let plain: [Substring] = words.filter { $0 != "fill" }
            let filled: [SymbolLayer]? = layers(for: plain, isFilled: true)
            // A symbol that is all lines has no filled form, on iOS either.
            return filled?.allSatisfy { $0.form == .line } == true ? nil : filled
        }
        let respelled: [Substring] = words.map { Self.synonyms[$0] ?? $0 }
        if let index = words.lastIndex(where: { $0.hasSuffix("badge") }),
            let base = fittedLayers(for: Array(words[..<index]), isFilled: isFilled)
        {
            return badged(base, with: Array(words[(index + 1)...]), in: Self.badgeShapes[words[index]])
        }
        if Self.enclosures[last] != nil, let content = content(of: words.dropLast()) {
            return enclosing(content, in: last, isFilled: isFilled)
        }
        if last == "slash", let base = fittedLayers(for: words.dropLast(), isFilled: isFilled) { return slashed(base) }
        return respelled == words ? nil : layers(for: respelled, isFilled: isFilled)
    }

    /// A filled symbol takes the room of its outline, and an enclosed one that of its enclosure.
    func box(for words: [Substring]) -> SymbolBox? {
        let plain: [Substring] = words.filter { $0 != "fill" }
        let spellings: [Substring] = [words, plain, plain.map { Self.synonyms[$0] ?? $0 }].map {
            $0.joined(separator: ".")[...]
        }
        if let entry = spellings.lazy.compactMap({ self.boxes[$0] }).first { return SymbolBox(entry) }
        guard let last = plain.last, Self.enclosures[last] != nil, !spellings.contains(where: { recipes[$0] != nil }),
            !plain.contains(where: { $0.hasSuffix("badge") })
        else { return nil }
        return boxes[last].flatMap(SymbolBox.init)
    }

    /// A symbol's layers in its room. A badge hangs out of the side of its base's room, and only adds to the height.
    func placing(_ layers: [SymbolLayer], of words: [Substring]) -> (layers: [SymbolLayer], frame: CGRect) {
        let measured: SymbolBox? = box(for: words)
        guard let index = words.lastIndex(where: { $0.hasSuffix("badge") }),
            recipes[words.joined(separator: ".")[...]] == nil,
            let base = self.layers(for: Array(words[..<index]), isFilled: false)
        else { return (measured?.fitting(layers) ?? layers, measured?.frame ?? layers.estimatedFrame) }
        let across: CGRect = placing(base, of: Array(words[..<index])).frame
        let down: CGRect = measured?.frame ?? layers.estimatedFrame
        return (layers, CGRect(x: across.minX, y: down.minY, width: across.width, height: down.height))
    }

    private func fittedLayers(for words: [Substring], isFilled: Bool) -> [SymbolLayer]? {
        layers(for: words, isFilled: isFilled).map { box(for: words)?.fitting($0) ?? $0 }
    }

    /// Letters and numbers exist only inside something.
    private func content(of words: [Substring]) -> [SymbolLayer]? {
        if let symbol = layers(for: words, isFilled: true) { return symbol }
        guard words.count == 1, words[0].count == 1 || words[0].count == 2 && (0...50).contains(Int(words[0]) ?? -1)
        else { return nil }
        let glyphs: [[SymbolLayer]] = words[0].compactMap { layers(for: ["_\($0)"[...]], isFilled: false) }
        guard glyphs.count == 2 else { return glyphs.first }
        return zip(glyphs, [-4.4, 4.4] as [CGFloat]).flatMap {
            $0.applying(CGAffineTransform(translationX: $1, y: 0).scaledBy(x: 0.75, y: 0.9))
        }
    }

    private func enclosing(_ content: [SymbolLayer], in shape: Substring, isFilled: Bool) -> [SymbolLayer]? {
        guard let space = Self.enclosures[shape], let frame = layers(for: [shape], isFilled: isFilled) else {
            return nil
        }
        let color: String? = content.first?.appearance.color
        let mark: [SymbolLayer] = content.fitted(in: space.room, at: CGPoint(x: 8, y: space.y)).atLevel(0)
        let ground: [SymbolLayer] = frame.atLevel(isFilled && shape != "viewfinder" ? 2 : 1).changing {
            $0.appearance.color = color
        }
        guard isFilled, shape != "viewfinder" else { return ground + mark }
        // On a solid ground, whatever the content leaves open shows the ground again.
        return ground
            + mark.changing { layer in
                let isInk: Bool = layer.role == .paint
                layer.appearance = isInk ? Symbol.Appearance(color: color.map { _ in "white" }) : ground[0].appearance
                if layer.role == .clearance { layer.lineFactor *= 2 }
                layer.role = isInk ? .knockout : .paint
            }
    }

    private func badged(_ base: [SymbolLayer], with words: [Substring], in shape: Substring?) -> [SymbolLayer]? {
        guard let shape else { return nil }
        let ink: CGRect = base.bounds()
        guard !words.isEmpty else {
            let dot = Path(ellipseIn: CGRect(x: ink.maxX - 5, y: ink.minY + 0.8, width: 4, height: 4))
            return base.atLevel(1)
                + [SymbolLayer(path: dot, form: .area, appearance: .init(color: "red"))].withClearance
        }
        let isBare: Bool = ["gearshape", "key", "clock", "shield"].contains(words[0])
        guard let badge = layers(for: isBare ? [words[0]] : words + [shape], isFilled: true) else { return nil }
        let center = CGPoint(x: ink.maxX - 1.2, y: max(ink.maxY - 3, 11))
        return base.atLevel(1) + badge.fitted(in: 9.6, at: center).changing { $0.lineFactor = 0.9 }.withClearance
    }

    private func slashed(_ base: [SymbolLayer]) -> [SymbolLayer] {
        let ink: CGRect = base.bounds()
        let reach: CGFloat = (ink.width + ink.height) / 4 - 1
        let ends: [CGPoint] = [-reach, reach].map { CGPoint(x: ink.midX + $0, y: ink.midY + $0) }
        return base.atLevel(1) + [SymbolLayer(path: Path { $0.addLines(ends) }, form: .line)].withClearance
    }
}
