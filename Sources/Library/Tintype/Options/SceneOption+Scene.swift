import Foundation
import TintypeOptions
import TintypeScenes
import TintypeViews

extension SceneOption {
    /// The options that set a scene. Axes name references in this order, so released ones keep their places.
    package static let scene: [SceneOption] = canvas + environment + accessibility + resources

    package static let all: [SceneOption] = scene + figure

    private static let lengths: ClosedRange<Double> = 0.001...1_000_000

    private static let canvas: [SceneOption] = [
        SceneOption(
            "device", .choice("NAME", Device.all.map(\.name)), "Draw on this device's screen (default: iphone-15)",
            isAxis: true, sheet: { .devices($0.compactMap(\.canvas.device)) },
            effect: { setup, setting in
                guard let device = Device(named: setting.text) else { throw InvalidValue(expected: "a device's name") }
                setup.upright.canvas = .device(device)
            }),
        SceneOption("landscape", .none, "Turn the device on its side", excludes: ["size", "width", "fit"]) { setup, _ in
            setup.isLandscape = true
        },
        SceneOption("size", .text("WxH"), "Centre the view in this size, in points", excludes: ["device"]) {
            $0.upright.canvas = .size(try size($1.text))
        },
        SceneOption(
            "width", .text("POINTS"), "Use this width and the height it needs", excludes: ["device", "size"],
            sheet: { .widths($0.compactMap(\.canvas.proposal.width)) },
            effect: { $0.upright.canvas = .width(try $1.points(in: lengths, "a positive number of points")) }),
        SceneOption("fit", .none, "Use the view's ideal size", excludes: ["device", "size", "width"]) { setup, _ in
            setup.upright.canvas = .fit
        },
        SceneOption("scale", .text("N"), "Pixels per point") {
            $0.upright.scale = try $1.points(in: 0.01...64, "a number from 0.01 to 64")
        },
        SceneOption("background", .text("COLOR"), "A colour's name, #RRGGBB, #RRGGBBAA, or system for the scheme's own")
        {
            $0.upright.background = try color($1.text)
        },
    ]

    private static let environment: [SceneOption] = [
        choice(
            "color-scheme", "SCHEME", "Light or dark appearance", of: ColorScheme.self,
            sheet: { .colorSchemes($0.map(\.colorScheme)) }, set: { $0.colorScheme = $1 }),
        choice(
            "type-size", "SIZE", "The Dynamic Type size (default: large)", of: DynamicTypeSize.self,
            sheet: { .typeSizes($0.map(\.dynamicTypeSize)) }, set: { $0.dynamicTypeSize = $1 }),
        choice(
            "direction", "DIRECTION", "The layout direction (default: the locale's)", of: LayoutDirection.self,
            set: { $0.layoutDirection = $1 }),
        SceneOption("locale", .text("ID"), "The locale (default: en_US)", isAxis: true) {
            $0.upright.locale = try locale($1.text)
        },
        SceneOption(
            "time", .text("SECONDS"), "Show the moment this long after first appearance",
            sheet: { .times($0.compactMap(\.time)) },
            effect: { $0.upright.time = try $1.text.number(in: SceneOptions.times, "a number of seconds, from 0") }),
        SceneOption(
            "scroll", .text("POINTS"), "The offset of the outermost scroll view",
            sheet: { .scrollOffsets($0.compactMap(\.scrollOffset)) },
            effect: { $0.upright.scrollOffset = try $1.points(in: -1e12...1e12, "a number of points") }),
        SceneOption("full-content", .none, "Capture all of the outermost scroll view", excludes: ["scroll"]) {
            setup, _ in setup.upright.capturesFullContent = true
        },
        choice(
            "ios", "VERSION", "The version of iOS (default: 18, or 26 if the device or the target needs it)",
            of: IOSVersion.self, sheet: { .iosVersions($0.map(\.effectiveIOS)) }, set: { $0.ios = $1 }),
        SceneOption(
            "compatible-design", .none, "Keep the look of iOS 18 on iOS 26, as UIDesignRequiresCompatibility does"
        ) {
            setup, _ in setup.upright.requiresCompatibleDesign = true
        },
        SceneOption(
            "step", .text("'ACTION ...'"), "Act before the picture, as in 'tap Save'; may be repeated",
            isRepeatable: true
        ) {
            $0.upright.steps.append(try Step($1.text))
        },
    ]

    private static let accessibility: [SceneOption] = [
        SceneOption("bold-text", .none, "Turn on Bold Text") { setup, _ in setup.upright.boldText = true },
        SceneOption("increase-contrast", .none, "Turn on Increase Contrast") { setup, _ in
            setup.upright.increaseContrast = true
        },
        SceneOption("reduce-motion", .none, "Turn on Reduce Motion") { setup, _ in setup.upright.reduceMotion = true },
        SceneOption("reduce-transparency", .none, "Turn on Reduce Transparency") { setup, _ in
            setup.upright.reduceTransparency = true
        },
    ]

    private static let resources: [SceneOption] = [
        SceneOption("font", .file, "Make a font file available; may be repeated", isRepeatable: true) {
            $0.upright.fontFiles.append($1.file)
        },
        SceneOption("system-font", .text("FAMILY"), "Draw the system font with a family given by --font") {
            $0.upright.systemFontFamily = $1.text
        },
        SceneOption("assets", .folder, "Look for images and colours here; may be repeated", isRepeatable: true) {
            $0.upright.assetFolders.append($1.file)
        },
        SceneOption(
            "remote-image", .keyedFile("URL"), "Show this file for an image's URL; * matches anything; may be repeated",
            isRepeatable: true
        ) { setup, setting in
            guard let url = URL(string: setting.text) else {
                throw InvalidValue(expected: "URL=FILE, with a file that exists")
            }
            setup.upright.remoteImages[url] = setting.file
        },
    ]

    private static let namedColors: [(name: String, color: Color)] = [
        ("clear", .clear), ("black", .black), ("white", .white), ("gray", .gray), ("red", .red), ("orange", .orange),
        ("yellow", .yellow), ("green", .green), ("mint", .mint), ("teal", .teal), ("cyan", .cyan), ("blue", .blue),
        ("indigo", .indigo), ("purple", .purple), ("pink", .pink), ("brown", .brown),
        ("system", Color(system: .background)),
    ]

    private static func size(_ text: String) throws -> CGSize {
        let expected: String = "a positive width and height, such as 300x200"
        let sides: [Substring] = text.split(omittingEmptySubsequences: false) { "xX×".contains($0) }
        guard sides.count == 2 else { throw InvalidValue(expected: expected) }
        let numbers: [Double] = try sides.map { try String($0).number(in: lengths, expected) }
        return CGSize(width: numbers[0], height: numbers[1])
    }

    private static func color(_ text: String) throws(InvalidValue) -> Color {
        if let named = namedColors.first(where: { $0.name == text.lowercased() }) { return named.color }
        let digits: Substring = text.trimmingPrefix("#")
        guard [6, 8].contains(digits.count), digits.allSatisfy(\.isHexDigit), let value = UInt32(digits, radix: 16)
        else { throw InvalidValue(expected: "#RRGGBB or a name (\(Spelling.list(namedColors.map(\.name))))") }
        let rgba: UInt32 = digits.count == 6 ? value << 8 | 0xFF : value
        func channel(_ shift: UInt32) -> Double { Double(rgba >> shift & 0xFF) / 255 }
        return Color(red: channel(24), green: channel(16), blue: channel(8), opacity: channel(0))
    }

    private static func locale(_ text: String) throws(InvalidValue) -> Locale {
        let language: Substring = text.prefix { $0.isASCII && $0.isLetter }
        let isWellFormed: Bool = text.allSatisfy { $0.isASCII && ($0.isLetter || $0.isNumber || "_-@=;".contains($0)) }
        guard isWellFormed, Locale.LanguageCode(language.lowercased()).isISOLanguage else {
            throw InvalidValue(expected: "an identifier such as en_US or ar")
        }
        return Locale(identifier: text)
    }
}

extension SceneOptions.Setting {
    fileprivate var file: URL { URL(fileURLWithPath: path ?? text) }

    func points(in range: ClosedRange<Double>, _ expected: String) throws(InvalidValue) -> CGFloat {
        CGFloat(try text.number(in: range, expected))
    }
}
