import TintypeFiles

/// What drew a reference. It lies in the PNG's text chunks, explains a failure, and never causes one.
package struct Provenance: Equatable, Sendable {
    private static let rendererKey: String = "Tintype Renderer"
    private static let fontsKey: String = "Tintype Fonts"
    private static let viewKey: String = "Tintype View"
    private static let matrixKey: String = "Tintype Matrix"

    package let renderer: String
    /// The name and checksum of each font file.
    package let fonts: [String]
    /// The type that was drawn, if it was a view by itself and not a preview.
    package var view: String?
    /// What asked for this variant, if the project's usual settings did not.
    package var matrix: String?

    package init(renderer: String, fonts: [String]) {
        self.renderer = renderer
        self.fonts = fonts
    }

    /// Nil for a file that something else wrote, that an optimiser stripped, or that has a later format.
    package init?(text: [String: String]) {
        let mark: PictureMark = .reference
        guard text[mark.key] == mark.value, let renderer = text[Self.rendererKey] else { return nil }
        self.init(renderer: renderer, fonts: text[Self.fontsKey, default: ""].split(separator: "\n").map(String.init))
        (view, matrix) = (text[Self.viewKey], text[Self.matrixKey])
    }

    var text: [String: String] {
        let chunks: [String: String?] = [
            PictureMark.reference.key: PictureMark.reference.value, Self.rendererKey: renderer,
            Self.fontsKey: fonts.joined(separator: "\n"), Self.viewKey: view, Self.matrixKey: matrix,
        ]
        return chunks.compactMapValues { $0 }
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
