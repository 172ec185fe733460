/// What drew a reference. It lies in the PNG's text chunks, explains a failure, and never causes one.
package struct Provenance: Equatable, Sendable {
    private static let formatVersion: String = "1"
    private static let formatKey: String = "Tintype Reference"
    private static let rendererKey: String = "Tintype Renderer"
    private static let fontsKey: String = "Tintype Fonts"

    package let renderer: String
    /// The name and checksum of each font file.
    package let fonts: [String]

    package init(renderer: String, fonts: [String]) {
        self.renderer = renderer
        self.fonts = fonts
    }

    /// Nil for a file that something else wrote, that an optimiser stripped, or that has a later format.
    package init?(text: [String: String]) {
        guard text[Self.formatKey] == Self.formatVersion, let renderer = text[Self.rendererKey] else { return nil }
        self.init(renderer: renderer, fonts: text[Self.fontsKey, default: ""].split(separator: "\n").map(String.init))
    }

    var text: [String: String] {
        [Self.formatKey: Self.formatVersion, Self.rendererKey: renderer, Self.fontsKey: fonts.joined(separator: "\n")]
    }

    /// A sentence for each thing that is not as it was.
    package func changes(since old: Provenance) -> [String] {
        func list(_ fonts: [String]) -> String { fonts.isEmpty ? "none" : fonts.joined(separator: ", ") }
        var changes: [String] = []
        if renderer != old.renderer { changes.append("The renderer changed from \(old.renderer) to \(renderer).") }
        if fonts != old.fonts { changes.append("The fonts changed from \(list(old.fonts)) to \(list(fonts)).") }
        return changes
    }
}
