import SwiftUI
import Testing
import Tintype
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging

@testable import SupportForTests

/// A temporary folder of assets, and a renderer that looks there.
@MainActor final class AssetFolder {
    nonisolated let url: URL = FileManager.default.temporaryDirectory.appendingPathComponent("assets-\(UUID())")

    deinit { try? FileManager.default.removeItem(at: url) }

    func write(_ path: String, _ data: Data) throws {
        let file: URL = url.appendingPathComponent(path)
        try FileManager.default.createDirectory(at: file.deletingLastPathComponent(), withIntermediateDirectories: true)
        try data.write(to: file)
    }

    func write(_ path: String, _ text: String) throws { try write(path, Data(text.utf8)) }

    /// Writes a PNG with a letter for each pixel: red, green, blue, or a space for none.
    func write(_ path: String, pixels rows: [String]) throws {
        let colors: [Character: [UInt8]] = ["r": [255, 0, 0, 255], "g": [0, 255, 0, 255], "b": [0, 0, 255, 255]]
        let bytes: [UInt8] = rows.joined().flatMap { colors[$0] ?? [0, 0, 0, 0] }
        try write(path, PNG.encode(Bitmap(width: rows[0].count, height: rows.count, bytes: bytes)))
    }

    func renderer(scale: CGFloat = 1, colorScheme: ColorScheme = .light, locale: String = "en_US") -> Renderer {
        var renderer: Renderer = SupportForTests.renderer(on: .fit, scale: scale, colorScheme: colorScheme)
        (renderer.assetFolders, renderer.locale) = ([url], Locale(identifier: locale))
        return renderer
    }

    func render(_ view: some View) throws -> Snapshot { try renderer().render(view) }
}

extension Snapshot {
    /// The picture in the letters that `AssetFolder` writes, with ? for any other colour.
    var letters: [String] {
        let known: [Bitmap.Pixel: Character] = [
            .init(red: 255, green: 0, blue: 0): "r", .init(red: 0, green: 255, blue: 0): "g",
            .init(red: 0, green: 0, blue: 255): "b",
        ]
        return (0..<bitmap.height).map { y in
            String((0..<bitmap.width).map { bitmap[$0, y].alpha == 0 ? " " : known[bitmap[$0, y]] ?? "?" })
        }
    }

    func expectDiagnostic(
        _ kind: Diagnostic.Kind, saying parts: String..., sourceLocation: Testing.SourceLocation = #_sourceLocation
    ) {
        #expect(diagnostics.map(\.kind) == [kind], "\(diagnostics)", sourceLocation: sourceLocation)
        #expect(
            parts.allSatisfy { diagnostics.first?.message.contains($0) == true }, "\(diagnostics)",
            sourceLocation: sourceLocation)
    }
}
