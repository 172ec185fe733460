import Foundation

/// Writes the declarations behind `Image(.logo)`, `Color(.brand)` and `Color.brand` for one asset catalog.
struct AssetSymbols {
    /// A colour with one of these names gets no `Color` member, which would hide SwiftUI's own.
    private static let systemStyles: Set<String> = [
        "accentColor", "primary", "secondary", "tertiary", "quaternary", "quinary", "background", "foreground", "tint",
        "selection", "separator", "link", "placeholder", "fill", "bar", "clear", "black", "white", "gray", "red",
        "orange", "yellow", "green", "mint", "teal", "cyan", "blue", "indigo", "purple", "pink", "brown",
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
        var lines: [String] = []
        for (type, isColor) in [("ColorResource", true), ("ImageResource", false)] {
            let members: [String] = Self.members(of: type, for: assets.filter { $0.isColor == isColor }, depth: 0)
            lines += ["extension \(type) {"] + members + ["}"]
        }
        var seen: Set<String> = Self.systemStyles
        for asset in assets where asset.isColor && asset.path.count == 1 {
            let name: String = Self.symbol(for: asset.path[0], suffix: "Color")
            guard seen.insert(name).inserted else { continue }
            let literal: String = asset.path[0].debugDescription
            lines += [
                "extension Color { static var `\(name)`: SwiftUI.Color { SwiftUI.Color(\(literal)) } }",
                "extension ShapeStyle where Self == Color { static var `\(name)`: SwiftUI.Color { SwiftUI.Color(\(literal)) } }",
            ]
        }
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

    private static func typeName(for name: String) -> String {
        let joined: String = name.split { !$0.isLetter && !$0.isNumber }.map {
            $0.prefix(1).uppercased() + $0.dropFirst()
        }.joined()
        return joined.first?.isLetter == true ? joined : "_" + joined
    }

    private static func members(of type: String, for assets: [Asset], depth: Int) -> [String] {
        var seen: Set<String> = ["_"]
        return assets.flatMap { asset -> [String] in
            guard asset.path.count == depth + 1 else {
                let namespace: String = typeName(for: asset.path[depth])
                guard seen.insert(namespace).inserted else { return [] }
                let inner: [Asset] = assets.filter {
                    $0.path.count > depth + 1 && typeName(for: $0.path[depth]) == namespace
                }
                return ["enum `\(namespace)` {"] + members(of: type, for: inner, depth: depth + 1) + ["}"]
            }
            let name: String = symbol(for: asset.path[depth], suffix: asset.isColor ? "Color" : "Image")
            guard seen.insert(name).inserted else { return [] }
            let literal: String = asset.path.joined(separator: "/").debugDescription
            return ["static var `\(name)`: \(type) { \(type)(name: \(literal), bundle: .main) }"]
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
                collect(in: url, namespace: namespace + (Self.providesNamespace(url) ? [name] : []), depth: depth + 1)
            }
        }
    }

    private static func providesNamespace(_ folder: URL) -> Bool {
        struct Contents: Decodable {
            let properties: [String: Bool]?
        }
        let data: Data = FileManager.default.contents(atPath: folder.path + "/Contents.json") ?? Data()
        return (try? JSONDecoder().decode(Contents.self, from: data))?.properties?["provides-namespace"] == true
    }
}
