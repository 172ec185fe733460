import Foundation
import Synchronization
import TintypeDiagnostics
import TintypeFiles

/// The symbols that ship with Tintype: a table of recipes, the icons that they use, and rules for the other names.
package final class SymbolCatalog: Sendable {
    package static let installed: Result<SymbolCatalog, TintypeError> = Result { () throws(TintypeError) in
        try SymbolCatalog(folder: Installation.resource("Catalog", of: "TintypeSymbols", purpose: "the symbols"))
    }

    let recipes: [Substring: Substring]
    let icons: [Substring: Substring]
    let boxes: [Substring: Substring]
    private let known: Mutex<[String: Symbol]> = Mutex([:])

    init(folder: URL) throws(TintypeError) {
        recipes = try Self.table(at: folder.appendingPathComponent("recipes.txt"))
        icons = try Self.table(at: folder.appendingPathComponent("icons.txt"))
        boxes = try Self.table(at: folder.appendingPathComponent("boxes.txt"))
    }

    /// Nil if neither the table nor the rules know the name.
    package func symbol(named name: String) -> Symbol? {
        if let symbol = known.withLock({ $0[name] }) { return symbol }
        let words: [Substring] = name.split(separator: ".", omittingEmptySubsequences: false)
        guard words.count <= 14, !name.hasPrefix("_"), let layers = layers(for: words, isFilled: false) else {
            return nil
        }
        let isDirectional: Bool =
            words.dropFirst().contains { ["forward", "backward", "leading", "trailing"].contains($0) }
            || name.hasPrefix("list.bullet")
        let (fitted, frame): ([SymbolLayer], CGRect) = placing(layers, of: words)
        let symbol = Symbol(layers: fitted, frame: frame, followsLayoutDirection: isDirectional)
        known.withLock { $0[name] = symbol }
        return symbol
    }

    /// The room, in ems, of a symbol that was measured. It serves for those that have no stand-in.
    package func size(ofUndrawn name: String) -> CGSize? {
        box(for: name.split(separator: ".")).map {
            CGSize(width: $0.frame.width / SymbolLayer.unitsPerEm, height: $0.frame.height / SymbolLayer.unitsPerEm)
        }
    }

    /// Each line holds names, parted by commas, then a space and their entry.
    private static func table(at url: URL) throws(TintypeError) -> [Substring: Substring] {
        guard let data = FileManager.default.contents(atPath: url.path), data.starts(with: "# version 1\n".utf8) else {
            throw TintypeError("cannot read the symbols at \(url.path); build or install Tintype again")
        }
        var entries: [Substring: Substring] = [:]
        for line in String(decoding: data, as: UTF8.self).utf8.split(separator: UInt8(ascii: "\n")) {
            guard line.first != UInt8(ascii: "#"), let gap = line.firstIndex(of: UInt8(ascii: " ")) else { continue }
            for name in line[..<gap].split(separator: UInt8(ascii: ",")) {
                entries[Substring(name)] = Substring(line[gap...].dropFirst())
            }
        }
        return entries
    }
}
