import TintypeAssets
import TintypeDiagnostics
import TintypeGraphics

nonisolated extension Color {
    public init(_ name: String, bundle: Bundle? = nil) {
        self.init(source: NamedColor(asset: AssetName(name, bundle: bundle)))
    }

    public init(_ resource: ColorResource) {
        self.init(source: NamedColor(asset: resource.asset))
    }
}

/// A colour set in an asset catalog.
struct NamedColor: ColorSource, CustomStringConvertible {
    /// By UIKit's names, in lower case and without "system" and "color".
    private static let systemColors: [String: Color] = {
        let colors: [SystemColor] = [
            .red, .orange, .yellow, .green, .mint, .teal, .cyan, .blue, .indigo, .purple, .pink, .brown, .gray, .gray2,
            .gray3, .gray4, .gray5, .gray6, .link, .label, .secondaryLabel, .tertiaryLabel, .quaternaryLabel, .fill,
            .secondaryFill, .tertiaryFill, .quaternaryFill, .separator, .opaqueSeparator, .background,
            .secondaryBackground, .tertiaryBackground, .groupedBackground, .secondaryGroupedBackground,
            .tertiaryGroupedBackground,
        ]
        let others: [String: Color] = [
            "placeholdertext": Color(system: .placeholder), "darktext": .black, "lighttext": Color.white.opacity(0.6),
            "black": .black, "white": .white, "tint": .blue,
        ]
        return others.merging(colors.map { ("\($0)".lowercased(), Color(system: $0)) }) { first, _ in first }
    }()

    let asset: AssetName

    var description: String { "NamedColor(name: \(asset.name.debugDescription))" }

    func rgba(in environment: EnvironmentValues) -> RGBA {
        do {
            return try color(in: environment).rgba(in: environment)
        } catch {
            // Gradients, shadows and underlines ask only for components.
            SceneContext.current?.report(Diagnostic(.missingAsset, error.description))
            return .missingAsset
        }
    }

    private func color(in environment: EnvironmentValues) throws(TintypeError) -> Color {
        switch try environment.assets.adding(asset.bundleFolder).color(
            named: asset.name, traits: environment.assetTraits)
        {
        case .components(let color): return Color(source: color)
        case .system(let name):
            let key: String = name.lowercased().replacing("system", with: "").replacing("color", with: "")
            if let color = Self.systemColors[key] { return color }
            throw TintypeError("the colour \"\(asset.name)\" refers to \(name), which is not an iOS system colour")
        case nil:
            if ["AccentColor", environment.assets.accentName].contains(asset.name) { return .blue }
            throw TintypeError("the colour \"\(asset.name)\" has no value for this device and appearance")
        }
    }
}
