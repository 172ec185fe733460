import Foundation

/// A custom symbol as the SF Symbols app exports it: many weights and scales on one sheet, drawn for 100 points.
///
/// Its style sheet shows each path as a wireframe. The asset compiler ignores that, and fills the paths of each layer
/// together, so that one can cut a hole in another.
struct SymbolTemplate {
    /// The regular weight, which stands for all.
    let variant: String
    /// The size of font that the variant is drawn for.
    let fontSize: CGFloat
    private let text: String

    init(_ text: String) {
        let hasMedium: Bool = text.contains("\"Regular-M\"")
        (self.text, variant, fontSize) = (text, hasMedium ? "Regular-M" : "Regular-S", hasMedium ? 100 : 79)
    }

    /// An SVG document in which the variant looks as it does in one colour on iOS.
    var filled: String {
        guard let opening = text.firstRange(of: "<g id=\"\(variant)\""),
            let group = text[opening.upperBound...].prefixMatch(of: #/[^>]*>((?:\s*<path\b[^>]*\/>)+)\s*<\/g>/#),
            group.1.contains("class="), !group.1.contains("transform=")
        else { return text.replacing(#/\.SFSymbolsPreviewWireframe\s*\{[^}]*\}/#, with: "") }
        var layers: [(name: Substring, outline: String)] = []
        for path in group.1.split(separator: "<path") {
            guard let outline = path.firstMatch(of: #/\sd="([^"]*)"/#)?.1 else { continue }
            let name: Substring = path.firstMatch(of: #/monochrome-\d+/#)?.0 ?? ""
            if layers.last?.name != name { layers.append((name, "")) }
            // A path that starts with a relative move starts from the origin.
            layers[layers.count - 1].outline += (outline.hasPrefix("m") ? "M0 0" : "") + outline + " "
        }
        let drawing: String = layers.enumerated().reduce("") { draw($1.element, number: $1.offset, over: $0) }
        return text.replacingCharacters(in: group.1.startIndex..<group.1.endIndex, with: drawing)
    }

    private func draw(_ layer: (name: Substring, outline: String), number: Int, over below: String) -> String {
        let rule: Range<String.Index>? = layer.name.isEmpty ? nil : text.firstRange(of: ".\(layer.name) {")
        let style: Substring = rule.map { text[$0.upperBound...].prefix { $0 != "}" } } ?? ""
        let opacity: Double = style.firstMatch(of: #/opacity:\s*([\d.]+)/#).flatMap { Double($0.1) } ?? 1
        let outline: String = layer.outline
        let ink: String = opacity > 0 ? "<path fill-opacity=\"\(opacity)\" d=\"\(outline)\"/>" : ""
        guard style.contains(#/clear-behind:\s*true/#) else { return below + ink }
        let everywhere: String = "M-1000 -1000h3000v3000h-3000z"
        return
            "<clipPath id=\"eraser\(number)\"><path clip-rule=\"evenodd\" d=\"\(everywhere) \(outline)\"/></clipPath>"
            + "<g clip-path=\"url(#eraser\(number))\">\(below)</g>" + ink
    }
}
