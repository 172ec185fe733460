import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging

/// The images, colours and strings in some folders. Files are read when first needed, and only once.
package final class AssetLibrary: Sendable {
    private struct Request: Hashable {
        let name: String
        let traits: AssetTraits
    }

    private let folders: [URL]
    private let indexes: Memo<Bool, AssetIndex> = Memo()
    private let images: Memo<Request, Result<AssetImage, TintypeError>> = Memo()
    private let colors: Memo<Request, Result<AssetColor?, TintypeError>> = Memo()
    private let tables: Memo<[String], Result<StringTable, TintypeError>> = Memo()
    private let bitmaps: Memo<URL, Result<Bitmap, TintypeError>> = Memo()
    private let extensions: Memo<URL, AssetLibrary> = Memo()

    package init(folders: [URL]) {
        self.folders = folders
    }

    /// A library that also looks in a bundle's folder, after these.
    package func adding(_ folder: URL?) -> AssetLibrary {
        guard let folder, !folders.contains(where: { $0.path == folder.path }) else { return self }
        return extensions.value(for: folder) { AssetLibrary(folders: folders + [folder]) }
    }

    package func bitmap(at file: URL) throws(TintypeError) -> Bitmap {
        try bitmaps.value(for: file) {
            reading("image", file.path) { () throws(TintypeError) in try ImageFile.decode(file.contents()).bitmap }
        }.get()
    }

    private var index: AssetIndex { indexes.value(for: true) { AssetIndex(folders: folders) } }

    package func image(named name: String, traits: AssetTraits) throws(TintypeError) -> AssetImage {
        try images.value(for: Request(name: name, traits: traits)) {
            let index: AssetIndex = index
            let stem: String = [".png", ".jpg"].contains(where: name.hasSuffix) ? String(name.dropLast(4)) : name
            if let set = index.imageSets[name] ?? (index.looseImages[name] == nil ? index.imageSets[stem] : nil) {
                return reading("image", name) { () throws(TintypeError) in try AssetImage(set: set, traits: traits) }
            }
            guard let variant = index.looseImages[name].flatMap(traits.best), let path = variant.filename else {
                return .failure(absence(of: "image", name, among: Array(index.imageSets.keys) + index.looseImages.keys))
            }
            return reading("image", name) { () throws(TintypeError) in
                try AssetImage(file: URL(fileURLWithPath: path), variant: variant, traits: traits)
            }
        }.get()
    }

    package func hasColor(named name: String) -> Bool { index.colorSets[name] != nil }

    /// Nil for a colour set that is still empty, as a new project's AccentColor is.
    package func color(named name: String, traits: AssetTraits) throws(TintypeError) -> AssetColor? {
        try colors.value(for: Request(name: name, traits: traits)) {
            guard let set = index.colorSets[name] else {
                return .failure(absence(of: "colour", name, among: Array(index.colorSets.keys)))
            }
            return reading("colour", name) { () throws(TintypeError) in
                try traits.best(of: AssetSet(folder: set).colors?.filter { $0.color != nil } ?? [])?.color?.resolved()
            }
        }.get()
    }

    /// The translation of a key, as a printf format. `numbers` has the value of each argument that is a number.
    package func format(for key: String, table name: String?, locale: Locale, numbers: [Double?]) throws(TintypeError)
        -> String?
    {
        let name: String = name ?? "Localizable"
        guard !folders.isEmpty, let files = index.stringFiles[name.lowercased()] else { return nil }
        let table: StringTable = try tables.value(for: [name, locale.identifier]) {
            reading("string table", name) { () throws(TintypeError) in try StringTable(files: files, locale: locale) }
        }.get()
        return table.phrases[key]?.format(numbers: numbers, language: table.language)
    }

    private func reading<Value>(_ kind: String, _ name: String, _ read: () throws(TintypeError) -> Value)
        -> Result<Value, TintypeError>
    {
        Result(catching: read).mapError { TintypeError("cannot read the \(kind) \"\(name)\": \($0)") }
    }

    private func absence(of kind: String, _ name: String, among known: [String]) -> TintypeError {
        guard !folders.isEmpty else {
            return TintypeError(
                "there is no \(kind) \"\(name)\": no folder was searched; name one with --assets or Renderer.assetFolders"
            )
        }
        let lowered: String = name.lowercased()
        let near: String? = known.filter { $0.lowercased() == lowered || $0.lowercased().hasSuffix("/" + lowered) }
            .min()
        let places: String = folders.map(\.path).joined(separator: ", ")
        return TintypeError(
            "there is no \(kind) \"\(name)\" in \(places)" + (near.map { "; did you mean \"\($0)\"?" } ?? ""))
    }
}
