import Foundation
import TintypeOptions

extension SceneOptions {
    private static let lengths: ClosedRange<Double> = 0.001...1_000_000

    /// The moments that can be asked for, in seconds.
    package static let times: ClosedRange<Double> = 0...1_000_000

    /// The options that set a scene, wherever they are written. Relative paths start from `folder`.
    package static func table(devices: [String], relativeTo folder: URL? = nil) -> [Option<SceneOptions>] {
        canvasOptions(devices: devices) + environmentOptions + resourceOptions(relativeTo: folder)
    }

    private static func canvasOptions(devices: [String]) -> [Option<SceneOptions>] {
        [
            Option("device", .choice("NAME", devices), "Draw on this device's screen (default: iphone-15)") {
                $0.canvas = .device($1)
            },
            Option("landscape", .none, "Turn the device on its side", excludes: ["size", "width", "fit"]) { scene, _ in
                scene.isLandscape = true
            },
            Option("size", .text("WxH"), "Centre the view in this size, in points", excludes: ["device"]) {
                let expected: String = "a positive width and height, such as 300x200"
                let sides: [Substring] = $1.split(omittingEmptySubsequences: false) { "xX×".contains($0) }
                guard sides.count == 2 else { throw InvalidValue(expected: expected) }
                let numbers: [Double] = try sides.map { try String($0).number(in: lengths, expected) }
                $0.canvas = .size(width: numbers[0], height: numbers[1])
            },
            Option("width", .text("POINTS"), "Use this width and the height it needs", excludes: ["device", "size"]) {
                $0.canvas = .width(try $1.number(in: lengths, "a positive number of points"))
            },
            Option("fit", .none, "Use the view's ideal size", excludes: ["device", "size", "width"]) { scene, _ in
                scene.canvas = .fit
            },
            Option("scale", .text("N"), "Pixels per point") {
                $0.scale = try $1.number(in: 0.01...64, "a number from 0.01 to 64")
            },
            Option("background", .text("COLOR"), "A colour's name, #RRGGBB or #RRGGBBAA") {
                $0.background = try background($1)
            },
        ]
    }

    private static let environmentOptions: [Option<SceneOptions>] = [
        choice("color-scheme", "SCHEME", "Light or dark appearance", \.colorScheme),
        choice("type-size", "SIZE", "The Dynamic Type size (default: large)", \.typeSize),
        Option("locale", .text("ID"), "The locale (default: en_US)") {
            let language: Substring = $1.prefix { $0.isASCII && $0.isLetter }
            let isWellFormed: Bool = $1.allSatisfy {
                $0.isASCII && ($0.isLetter || $0.isNumber || "_-@=;".contains($0))
            }
            guard isWellFormed, Locale.LanguageCode(language.lowercased()).isISOLanguage else {
                throw InvalidValue(expected: "an identifier such as en_US or ar")
            }
            $0.locale = $1
        },
        choice("direction", "DIRECTION", "The layout direction (default: the locale's)", \.direction),
        Option("time", .text("SECONDS"), "Show the moment this long after first appearance") {
            $0.time = try $1.number(in: times, "a number of seconds, from 0")
        },
        Option("scroll", .text("POINTS"), "The offset of the outermost scroll view") {
            $0.scroll = try $1.number(in: -1e12...1e12, "a number of points")
        },
        Option("full-content", .none, "Capture all of the outermost scroll view", excludes: ["scroll"]) { scene, _ in
            scene.capturesFullContent = true
        },
    ]

    private static func resourceOptions(relativeTo folder: URL?) -> [Option<SceneOptions>] {
        [
            Option("font", .file, "Make a font file available; may be repeated", isRepeatable: true) {
                $0.fontFiles.append(try existingPath($1, relativeTo: folder, isFolder: false))
            },
            Option("system-font", .text("FAMILY"), "Draw the system font with a family given by --font") {
                $0.systemFontFamily = $1
            },
            Option("assets", .folder, "Look for images and colours here; may be repeated", isRepeatable: true) {
                $0.assetFolders.append(try existingPath($1, relativeTo: folder, isFolder: true))
            },
            Option(
                "remote-image", .keyedFile("URL"), "Show this file for an AsyncImage's URL; may be repeated",
                isRepeatable: true
            ) {
                guard let (key, file) = $1.keyAndFile, let url = URL(string: key),
                    let path = try? existingPath(file, relativeTo: folder, isFolder: false)
                else { throw InvalidValue(expected: "URL=FILE, with a file that exists") }
                $0.remoteImages[url] = path
            },
        ]
    }

    private static func choice<Choice: RawRepresentable<String> & CaseIterable & Sendable>(
        _ name: String, _ placeholder: String, _ summary: String,
        _ path: any WritableKeyPath<SceneOptions, Choice?> & Sendable
    ) -> Option<SceneOptions> {
        Option(name, .choice(placeholder, Choice.allCases.map(\.rawValue)), summary) {
            $0[keyPath: path] = Choice(rawValue: $1)
        }
    }

    private static func background(_ text: String) throws(InvalidValue) -> Background {
        if let name = ColorName(rawValue: text.lowercased()) { return .named(name) }
        let digits: Substring = text.trimmingPrefix("#")
        guard [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit), let value = UInt32(digits, radix: 16)
        else {
            throw InvalidValue(expected: "#RRGGBB or a name (\(Spelling.list(ColorName.allCases.map(\.rawValue))))")
        }
        return .rgba(digits.count == 6 ? value << 8 | 0xFF : value)
    }

    private static func existingPath(
        _ path: String, relativeTo folder: URL?, isFolder: Bool
    ) throws(InvalidValue) -> String {
        let absolute: String = URL(fileURLWithPath: path, relativeTo: folder).standardizedFileURL.path
        var foundFolder: ObjCBool = false
        guard FileManager.default.fileExists(atPath: absolute, isDirectory: &foundFolder),
            foundFolder.boolValue == isFolder
        else {
            throw InvalidValue(expected: isFolder ? "a folder that exists" : "a file that exists")
        }
        return absolute
    }
}
