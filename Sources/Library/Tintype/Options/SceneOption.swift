import Foundation
import TintypeOptions
import TintypeScenes

/// All that is known of one option: how it is written, where it can be varied, and what it does. The command line, the
/// config file, figure blocks, matrices, sheets and the runner all derive from the tables of these.
package struct SceneOption: Sendable {
    typealias Effect = @Sendable (inout SceneSetup, SceneOptions.Setting) throws -> Void
    typealias Sheet = @Sendable ([Renderer]) -> FigureStyle.Variation

    package let name: String
    package let value: OptionValue
    package let summary: String
    let excludes: [String]
    let isRepeatable: Bool
    let acceptsText: Bool
    /// Whether `tintype test` takes a list of values, each with a reference of its own.
    package let isAxis: Bool
    /// Makes one direction of a contact sheet, from a renderer for each value.
    let sheet: Sheet?
    /// Throws `InvalidValue` to refuse the text. Choices and paths have been checked already.
    let effect: Effect

    init(
        _ name: String, _ value: OptionValue, _ summary: String, excludes: [String] = [], isRepeatable: Bool = false,
        acceptsText: Bool = false, isAxis: Bool = false, sheet: Sheet? = nil, effect: @escaping Effect
    ) {
        (self.name, self.value, self.summary, self.excludes) = (name, value, summary, excludes)
        (self.isRepeatable, self.acceptsText, self.isAxis) = (isRepeatable, acceptsText, isAxis)
        self.sheet = sheet
        self.effect = effect
    }

    /// The option for a parser, which checks a value by trying its effect. Relative paths start from `folder`.
    package func parsing(relativeTo folder: URL? = nil) -> Option<SceneOptions> {
        Option(name, value, summary, excludes: excludes, isRepeatable: isRepeatable, acceptsText: acceptsText) {
            $0.settings.append(try setting($1, relativeTo: folder))
            _ = try SceneSetup($0)
        }
    }

    /// `options` with this one set, or an error that names it.
    package func adding(_ text: String, to options: SceneOptions) throws -> SceneOptions {
        var parser = OptionParser([parsing()], startingFrom: options, prefix: "")
        try parser.set(name, to: text)
        return parser.target
    }

    /// What this axis adds to a reference's name: the standard spelling, so "iPhone 15" and "iphone-15" name one file.
    package func word(in options: SceneOptions) -> String {
        let text: String = options[name] ?? ""
        if name == "ios" { return Self.iosWord(in: options) }
        return name == "device" ? Device.word(for: text, isLandscape: options["landscape"] != nil) : text
    }

    /// The version that the device has by default adds nothing, so its references keep their names.
    package static func iosWord(in options: SceneOptions) -> String {
        options["ios"].flatMap { $0 == options.deviceIOS.optionWord ? nil : "ios" + $0 } ?? ""
    }

    private func setting(_ text: String, relativeTo folder: URL?) throws(InvalidValue) -> SceneOptions.Setting {
        func existing(_ path: String, isFolder: Bool = false) -> String? {
            let absolute: String = URL(fileURLWithPath: path, relativeTo: folder).standardizedFileURL.path
            var foundFolder: ObjCBool = false
            let exists: Bool = FileManager.default.fileExists(atPath: absolute, isDirectory: &foundFolder)
            return exists && foundFolder.boolValue == isFolder ? absolute : nil
        }
        switch value {
        case .none, .text, .choice:
            return SceneOptions.Setting(name, text: text)
        case .file:
            guard let path = existing(text) else { throw InvalidValue(expected: "a file that exists") }
            return SceneOptions.Setting(name, path: path)
        case .folder:
            guard let path = existing(text, isFolder: true) else {
                throw InvalidValue(expected: "a folder that exists")
            }
            return SceneOptions.Setting(name, path: path)
        case .keyedFile(let placeholder):
            guard let (key, file) = text.keyAndFile, let path = existing(file) else {
                throw InvalidValue(expected: "\(placeholder)=FILE, with a file that exists")
            }
            return SceneOptions.Setting(name, text: key, path: path)
        }
    }
}

extension SceneOptions {
    /// The version of iOS that the chosen device has by default.
    package var deviceIOS: IOSVersion { self["device"].flatMap(Device.init(named:))?.defaultIOS ?? .v18 }

    /// The options that set a scene, wherever they are written. Relative paths start from `folder`.
    package static func table(relativeTo folder: URL? = nil) -> [Option<SceneOptions>] {
        SceneOption.scene.map { $0.parsing(relativeTo: folder) }
    }

    /// The rest, for wherever a scene becomes a picture for people to look at.
    package static let figureTable: [Option<SceneOptions>] = SceneOption.figure.map { $0.parsing() }

    /// The moments that can be asked for, in seconds.
    package static let times: ClosedRange<Double> = 0...1_000_000
}
