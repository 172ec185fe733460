import TintypeAssets
import TintypeDiagnostics
import TintypeGraphics
import TintypeSymbols

/// An asset's name, and the folder of the bundle that was given with it.
struct AssetName: Hashable, Sendable {
    let name: String
    let bundleFolder: URL?

    init(_ name: String, bundle: Bundle?) {
        self.name = name
        bundleFolder = bundle?.assetFolder
    }
}

extension Bundle {
    /// The main bundle has none: in a test it is the whole build folder.
    var assetFolder: URL? { self === Bundle.main ? nil : bundleURL }
}

public struct ImageResource: Hashable, Sendable {
    let asset: AssetName

    package var name: String { asset.name }

    public init(name: String, bundle: Bundle) {
        asset = AssetName(name, bundle: bundle)
    }
}

public struct ColorResource: Hashable, Sendable {
    let asset: AssetName

    public init(name: String, bundle: Bundle) {
        asset = AssetName(name, bundle: bundle)
    }
}

nonisolated extension Image {
    public init(_ name: String, bundle: Bundle? = nil) {
        self.init(source: .asset(AssetName(name, bundle: bundle), variableValue: nil))
    }

    public init(_ name: String, bundle: Bundle? = nil, label: Text) {
        self.init(name, bundle: bundle)
        caption = .words(label)
    }

    public init(decorative name: String, bundle: Bundle? = nil) {
        self.init(name, bundle: bundle)
        caption = .decorative
    }

    public init(_ name: String, variableValue: Double?, bundle: Bundle? = nil) {
        self.init(source: .asset(AssetName(name, bundle: bundle), variableValue: variableValue))
    }

    public init(_ resource: ImageResource) {
        self.init(source: .asset(resource.asset, variableValue: nil))
    }
}

extension EnvironmentValues {
    private enum AssetsKey: EnvironmentKey {
        static let defaultValue: AssetLibrary = AssetLibrary(folders: [])
    }

    package var assets: AssetLibrary { self[AssetsKey.self] }

    package var assetTraits: AssetTraits {
        var traits = AssetTraits()
        (traits.scale, traits.isDark, traits.isRightToLeft) = (displayScale, colorScheme == .dark, isRightToLeft)
        (traits.hasRegularWidth, traits.hasRegularHeight) = (
            horizontalSizeClass == .regular, verticalSizeClass != .compact
        )
        traits.locale = locale.identifier
        traits.hasIncreasedContrast = colorSchemeContrast == .increased
        return traits
    }

    /// Without asking the locale, which would load its data.
    var languageCode: String { String(locale.identifier.prefix { $0 != "_" && $0 != "-" && $0 != "@" }) }

    /// Has images, colours and strings looked up in these folders, and takes the accent colour from them.
    package mutating func useAssets(in folders: [URL]) {
        self[AssetsKey.self] = AssetLibrary(folders: folders)
        if assets.hasColor(named: assets.accentName) { accentColor = Color(assets.accentName) }
    }
}

extension ResolvedBitmap {
    init(_ image: Image, asset name: AssetName, in environment: EnvironmentValues) throws(TintypeError) {
        let asset: AssetImage = try environment.assets.adding(name.bundleFolder)
            .image(named: name.name, traits: environment.assetTraits)
        self.init(image, bitmap: asset.bitmap, scale: asset.scale)
        isTemplate = image.templateMode.map { $0 == .template } ?? asset.isTemplate
        isMirrored = asset.isMirrored
        let scale: CGFloat = environment.displayScale
        redraw = { asset.vectors?.bitmap(pixels: CGSize(width: $0.width * scale, height: $0.height * scale)) }
        if let slicing = asset.slicing, resizing == nil || resizing?.capInsets == EdgeInsets() {
            let caps = EdgeInsets(
                top: slicing.top, leading: slicing.left, bottom: slicing.bottom, trailing: slicing.right)
            resizing = Image.Resizing(capInsets: caps, mode: slicing.isTiled ? .tile : .stretch)
        }
        guard let drawnSize = asset.symbolFontSize else { return }
        let fontSize: CGFloat = environment.symbolFont.size
        let factor: CGFloat = fontSize * environment.imageScale.factor / drawnSize
        size = CGSize(width: size.width * factor, height: size.height * factor)
        if resizing == nil { baseline = size.height / 2 + Symbol.halfCapHeight * fontSize }
    }
}
