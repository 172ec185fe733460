import Foundation
import TintypeDiagnostics
import TintypeImaging
import TintypePages
import TintypeProcesses
import TintypeScenes

/// The files of a gallery. A picture's name holds its checksum, so no browser shows a stale one, and an open page keeps
/// working until the next list of previews is in place.
struct GalleryFolder: Sendable {
    private enum Shelf: String, CaseIterable {
        case pictures, thumbnails, views

        var ending: String { self == .views ? "js" : "png" }
    }

    private static let generator: String = "Tintype gallery 1"

    private let url: URL

    /// Refuses a folder whose page is somebody else's.
    init(_ path: String) throws(TintypeError) {
        url = try URL(folder: path, purpose: "the gallery's folder")
        guard let old = FileManager.default.contents(atPath: page.path) else { return }
        guard old.range(of: Data(Self.generator.prefix { !$0.isNumber }.utf8)) != nil else {
            throw TintypeError(
                "Tintype did not write \(page.relativePath); delete it, or choose another folder with -o")
        }
    }

    var page: URL { url.appendingPathComponent("index.html") }

    func file(at address: String) -> URL { url.appendingPathComponent(address.removingPercentEncoding ?? address) }

    /// Writes the files of one variant. `name` must be safe as a file's.
    func store(_ png: Data, with inspection: Inspection, as name: String) throws -> Gallery.Picture {
        let views: String = try inspection.views.jsonLine
        let viewsAddress: String = address(of: Data(views.utf8), named: name, on: .views)
        try write(Data("tintype.views(\(try viewsAddress.jsonLine), \(views));\n".utf8), at: viewsAddress)
        let (path, thumbnail): (String, String) = (
            address(of: png, named: name, on: .pictures),
            address(of: inspection.thumbnail, named: name, on: .thumbnails)
        )
        try write(png, at: path)
        try write(inspection.thumbnail, at: thumbnail)
        return Gallery.Picture(
            path: path, thumbnail: thumbnail, views: viewsAddress, width: inspection.size.width.native,
            height: inspection.size.height.native, isDark: inspection.isDark, isScreen: inspection.isScreen)
    }

    /// Writes the page and its list, and then removes the pictures that only an earlier list had.
    func publish(_ gallery: Gallery) throws {
        let slots: [String: Markup] = ["generator": "\(Self.generator)", "title": "\(gallery.title)"]
        try write(Data(Markup(file: "gallery.html", filling: slots).source.utf8), at: page.lastPathComponent)
        let list: String = try gallery.jsonLine
        let revision: UInt32 = Data(list.utf8).checksum
        try write(Data("tintype.previews(\(list), \(revision));\n".utf8), at: "previews.js")
        try write(Data("tintype.revision(\(revision));\n".utf8), at: "revision.js")
        let pictures: [Gallery.Picture] = gallery.previews.flatMap(\.variants).compactMap(\.picture)
        guard gallery.errors.isEmpty else { return }
        let used = Set(pictures.flatMap { [$0.path, $0.thumbnail, $0.views] }.map { file(at: $0).path })
        for folder in Shelf.allCases.map({ url.appendingPathComponent($0.rawValue).path }) {
            for name in (try? FileManager.default.contentsOfDirectory(atPath: folder)) ?? []
            where !used.contains("\(folder)/\(name)") && name.contains(/\.[0-9a-f]{8}\.(png|js)$/) {
                unlink("\(folder)/\(name)")
            }
        }
    }

    private func address(of contents: Data, named name: String, on shelf: Shelf) -> String {
        let plain: CharacterSet = CharacterSet.alphanumerics.union(CharacterSet(charactersIn: "-_."))
        let stem: String = name.addingPercentEncoding(withAllowedCharacters: plain) ?? ""
        return "\(shelf.rawValue)/\(stem).\(String(format: "%08x", contents.checksum)).\(shelf.ending)"
    }

    private func write(_ contents: Data, at address: String) throws(TintypeError) {
        try Cleanup.publish(contents, as: file(at: address))
    }
}
