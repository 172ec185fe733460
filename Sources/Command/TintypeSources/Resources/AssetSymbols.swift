import Foundation
import TintypeAssets

/// Writes the declarations behind `Image(.logo)`, `Color(.brand)` and `Color.brand` for one asset catalog.
struct AssetSymbols {
    /// A colour with one of these names gets no `Color` member, which would hide SwiftUI's own.
    private static let standardColors: Set<String> = [
        "accentColor", "primary", "secondary", "clear", "black", "white", "gray", "red", "orange", "yellow", "green",
        "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown",
    ]
    /// Likewise for `ShapeStyle`.
    private static let systemStyles: Set<String> = standardColors.union([
        "tertiary", "quaternary", "quinary", "background", "foreground", "tint", "selection", "separator", "link",
        "placeholder", "fill", "bar",
    ])
    /// Likewise for `UIColor`, whose other names start with "system".
    private static let systemColors: Set<String> = [
        "label", "secondaryLabel", "tertiaryLabel", "quaternaryLabel", "placeholderText", "darkText", "lightText",
        "link", "separator", "darkGray", "lightGray", "magenta", "opaqueSeparator", "secondarySystemBackground",
        "tertiarySystemBackground",
        "secondarySystemGroupedBackground", "tertiarySystemGroupedBackground", "secondarySystemFill",
        "tertiarySystemFill", "quaternarySystemFill",
    ]

    private struct Asset {
        /// The folders that provide a namespace, and then the asset's own name.
        let path: [String]
        let isColor: Bool
    }

    private let catalog: URL
    private var assets: [Asset] = []

    init(catalog: URL) {
        self.catalog = catalog
        collect(in: catalog, namespace: [], depth: 0)
    }

    /// It is sliced like the user's own code, so only the symbols in use are compiled. It lies inside the catalog,
    /// so that a declaration of the user's with the same name is always nearer.
    var sourceFile: SourceFile? {
        guard !assets.isEmpty else { return nil }
        let colors: [Asset] = assets.filter(\.isColor)
        let images: [Asset] = assets.filter { !$0.isColor }
        func block(_ type: String, _ assets: [Asset], besides taken: Set<String> = [], value: (String) -> String)
            -> [String]
        {
            ["extension \(type) {"] + Self.members(of: type, for: assets, depth: 0, besides: taken, value: value) + [
                "}"
            ]
        }
        var lines: [String] = block("ColorResource", colors) { "ColorResource(name: \($0), bundle: #bundle)" }
        lines += block("ImageResource", images) { "ImageResource(name: \($0), bundle: #bundle)" }
        lines += block("Color", colors, besides: Self.standardColors) { "SwiftUI.Color(\($0), bundle: #bundle)" }
        lines += block("UIColor", colors, besides: Self.standardColors.union(Self.systemColors)) {
            "UIColor(resource: ColorResource(name: \($0), bundle: #bundle))"
        }
        lines += block("UIImage", images) { "UIImage(resource: ImageResource(name: \($0), bundle: #bundle))" }
        let styles: [String] = Self.members(
            of: "Color", for: colors.filter { $0.path.count == 1 }, depth: 0, besides: Self.systemStyles
        ) { "SwiftUI.Color(\($0), bundle: #bundle)" }
        lines += ["extension ShapeStyle where Self == Color {"] + styles + ["}"]
        return SourceFile(
            path: catalog.path + "/GeneratedAssetSymbols.swift", text: lines.joined(separator: "\n"), role: .supporting)
    }

    /// An asset's name in lower camel case, without a last word that only repeats its kind.
    static func symbol(for name: String, suffix: String) -> String {
        var symbol: String = typeName(for: name)
        if symbol.count > suffix.count, symbol.hasSuffix(suffix) { symbol.removeLast(suffix.count) }
        let capitals: Int = symbol.prefix(while: \.isUppercase).count
        let startsWord: Bool = capitals > 1 && symbol.dropFirst(capitals).first?.isLowercase == true
        let lowered: Int = startsWord ? capitals - 1 : capitals
        return symbol.prefix(lowered).lowercased() + symbol.dropFirst(lowered)
    }

    static func typeName(for name: String) -> String {
        let joined: String = name.split { !$0.isLetter && !$0.isNumber }.map {
            $0.prefix(1).uppercased() + $0.dropFirst()
        }.joined()
        return joined.first?.isLetter == true ? joined : "_" + joined
    }

    /// `value` makes a member's value from the literal of its asset's name.
    private static func members(
        of type: String, for assets: [Asset], depth: Int, besides taken: Set<String> = [], value: (String) -> String
    ) -> [String] {
        var seen: Set<String> = taken.union(["_"])
        return assets.flatMap { asset -> [String] in
            guard asset.path.count == depth + 1 else {
                let namespace: String = typeName(for: asset.path[depth])
                guard seen.insert(namespace).inserted else { return [] }
                let inner: [Asset] = assets.filter {
                    $0.path.count > depth + 1 && typeName(for: $0.path[depth]) == namespace
                }
                return ["enum `\(namespace)` {"] + members(of: type, for: inner, depth: depth + 1, value: value) + ["}"]
            }
            let name: String = symbol(for: asset.path[depth], suffix: asset.isColor ? "Color" : "Image")
            guard seen.insert(name).inserted, !(type == "UIColor" && name.hasPrefix("system")) else { return [] }
            let literal: String = asset.path.joined(separator: "/").debugDescription
            return ["static var `\(name)`: SwiftUI.\(type) { \(value(literal)) }"]
        }
    }

    private mutating func collect(in folder: URL, namespace: [String], depth: Int) {
        guard depth < 32 else { return }
        for name in ((try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []).sorted() {
            let url: URL = folder.appendingPathComponent(name)
            let kind: String = url.pathExtension.lowercased()
            if ["colorset", "imageset", "symbolset"].contains(kind) {
                let path: [String] = namespace + [url.deletingPathExtension().lastPathComponent]
                assets.append(Asset(path: path, isColor: kind == "colorset"))
            } else if url.hasDirectoryPath, !kind.hasSuffix("set") {
                collect(in: url, namespace: namespace + (url.providesAssetNamespace ? [name] : []), depth: depth + 1)
            }
        }
    }
}
