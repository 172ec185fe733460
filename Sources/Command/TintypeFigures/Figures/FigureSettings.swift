import Foundation
import TintypeDiagnostics
import TintypeOptions
import TintypeScenes

/// What a block asks for. The command line's settings are the defaults of every block.
package struct FigureSettings: Sendable {
    package var scene: SceneOptions = SceneOptions()
    package var isPair: Bool = false
    package var isSized: Bool = false
    package var fileType: FileType = .png
    package private(set) var name: String = ""
    /// Which of the block's previews to draw.
    package private(set) var preview: String?
    private(set) var alt: String?

    package init() {}

    /// The options that a block and the command line share, besides the scene's.
    package static let linkOptions: [Option<FigureSettings>] = [
        Option("light-dark", .none, "Write a light and a dark picture, which GitHub switches between") { settings, _ in
            settings.isPair = true
        },
        Option("sized", .none, "Link with an <img> tag, so that the picture shows at its size in points") {
            settings, _ in settings.isSized = true
        },
        Option("file-type", .choice("TYPE", FileType.allCases.map(\.rawValue)), "The kind of file (default: png)") {
            $0.fileType = FileType(rawValue: $1) ?? .png
        },
    ]

    private static let blockOptions: [Option<FigureSettings>] = [
        Option("figure", .text("NAME"), "The name of the picture's file") {
            let isPlain: Bool = $1.allSatisfy { $0.isLetter || $0.isNumber || "-_.".contains($0) }
            guard isPlain, !$1.hasPrefix("."), !$1.contains(".."), $1.utf8.count <= 200 else {
                throw InvalidValue(expected: "a plain name of up to 200 letters, digits, '-', '_' and single dots")
            }
            $0.name = $1.lowercased().hasSuffix(".png") ? String($1.dropLast(4)) : $1
        },
        Option("alt", .text("TEXT"), "What the picture shows") { $0.alt = $1 },
        Option("preview", .text("NAME"), "The preview to draw") { $0.preview = $1 },
    ]

    /// These settings, overridden by a block's.
    func applying(_ info: InfoString, sceneOptions: [Option<SceneOptions>]) throws(TintypeError) -> FigureSettings {
        guard info.language == "swift" else { throw TintypeError("a figure's block must start with ```swift") }
        let options: [Option<FigureSettings>] =
            Self.blockOptions + Self.linkOptions + sceneOptions.map { $0.nested(at: \.scene) }
        var parser: OptionParser<FigureSettings> = OptionParser(options, startingFrom: self, prefix: "")
        for (name, value) in try info.settings() { try parser.set(name, to: value) }
        guard !(info.has("light-dark") && info.has("color-scheme")) else {
            throw TintypeError("light-dark and color-scheme cannot be used together")
        }
        var settings: FigureSettings = parser.target
        guard !info.has("columns") || settings.scene["sheet"] != nil else {
            throw TintypeError("columns needs a sheet, such as sheet=color-scheme")
        }
        if info.has("light-dark") { settings.scene["color-scheme"] = nil }
        return settings
    }
}
