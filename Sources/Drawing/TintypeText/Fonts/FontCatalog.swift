internal import CHarfBuzz
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// The faces in a user's font files, found by name.
struct FontCatalog: Sendable {
    /// A static face, or a named instance of a variable one.
    struct Entry: Sendable {
        let file: FontFile
        let coordinates: [Float]
        let family: String
        /// Its PostScript and full names, folded.
        let names: Set<String>
        /// The names of its family, folded.
        var familyNames: Set<String>
        let weight: Float
        /// As a percentage of the normal width.
        let width: Float
        let isItalic: Bool
    }

    private enum NameID {
        static let family: UInt32 = 1
        static let full: UInt32 = 4
        static let postScript: UInt32 = 6
        static let typographicFamily: UInt32 = 16
    }

    private(set) var entries: [Entry] = []

    var families: [String] { Set(entries.map(\.family)).sorted() }

    init() {}

    init(files: [URL]) throws(TintypeError) {
        for url: URL in files {
            guard FileManager.default.isReadableFile(atPath: url.path) else {
                throw TintypeError("cannot read the font file \(url.path)")
            }
            let faceCount: Int = FontFile(FontFile.Location(path: url.path))?.faceCount ?? 1
            for index: Int in 0..<faceCount {
                let location = FontFile.Location(path: url.path, index: index)
                guard let file: FontFile = FontFile(location), FreeTypeFace(location, coordinates: []) != nil else {
                    throw TintypeError("\(url.path) is damaged, or is not a TrueType or OpenType font")
                }
                entries += Self.entries(in: file)
            }
        }
    }

    /// The face of that name, or the member of its family that is nearest to the request.
    func match(_ name: String, for request: FontRequest) -> (key: Typeface.Key, isItalic: Bool)? {
        let folded: String = Self.fold(name)
        let family: [Entry] = entries.filter { $0.familyNames.contains(folded) }
        guard
            let named: Entry = Self.nearest(in: family, weight: 400, width: 100, isItalic: false)
                ?? entries.first(where: { $0.names.contains(folded) })
        else { return nil }
        let weight: Float = request.weight.map(Float.init) ?? named.weight
        let width: Float =
            request.width == 0 ? named.width : Float(100 * SystemFontFit.stretch(forWidth: request.width))
        let relatives: [Entry] = [named] + entries.filter { $0.family == named.family }
        let chosen: Entry =
            Self.nearest(in: relatives, weight: weight, width: width, isItalic: request.isItalic || named.isItalic)
            ?? named
        let wanted: [UInt32: Float] = [
            openTypeTag("wght"): weight, openTypeTag("wdth"): width, openTypeTag("opsz"): Float(request.size.rounded()),
        ]
        let coordinates: [Float] = zip(chosen.file.axes, chosen.coordinates).map { axis, own in
            min(max(wanted[axis.tag] ?? own, axis.range.lowerBound), axis.range.upperBound)
        }
        return (Typeface.Key(location: chosen.file.location, coordinates: coordinates), chosen.isItalic)
    }

    private static func nearest(in entries: [Entry], weight: Float, width: Float, isItalic: Bool) -> Entry? {
        func distance(_ entry: Entry) -> (Int, Float, Float, Float) {
            // Between two weights, a bold request goes up and a regular one down.
            let tieBreak: Float = weight > 500 ? -entry.weight : entry.weight
            return (entry.isItalic == isItalic ? 0 : 1, abs(entry.width - width), abs(entry.weight - weight), tieBreak)
        }
        return entries.min { distance($0) < distance($1) }
    }

    private static func entries(in file: FontFile) -> [Entry] {
        let family: String = file.name(NameID.typographicFamily) ?? file.name(NameID.family) ?? file.identity
        let ownNames: [String?] = [file.name(NameID.postScript), file.name(NameID.full)]
        var found: [Entry] = [entry(in: file, at: file.axes.map(\.standard), family: family, names: ownNames)]
        // The older kind of family name can include a weight, so it is the default instance's alone.
        found[0].familyNames.insert(fold(file.name(NameID.family) ?? family))
        for instance: UInt32 in 0..<hb_ot_var_get_named_instance_count(file.face) {
            var coordinates: [Float] = file.axes.map(\.standard)
            var count = UInt32(coordinates.count)
            hb_ot_var_named_instance_get_design_coords(file.face, instance, &count, &coordinates)
            let style: String = file.name(hb_ot_var_named_instance_get_subfamily_name_id(file.face, instance)) ?? ""
            // Core Text names an instance that has no PostScript name after the default one: "Family-Regular_Bold".
            let names: [String?] = [
                file.name(hb_ot_var_named_instance_get_postscript_name_id(file.face, instance)), family + style,
                file.name(NameID.postScript).map { $0 + style },
            ]
            found.append(entry(in: file, at: coordinates, family: family, names: names))
        }
        return found
    }

    private static func entry(in file: FontFile, at coordinates: [Float], family: String, names: [String?]) -> Entry {
        let font: OpaquePointer = hb_font_create(file.face)
        defer { hb_font_destroy(font) }
        if !coordinates.isEmpty { hb_font_set_var_coords_design(font, coordinates, UInt32(coordinates.count)) }
        return Entry(
            file: file, coordinates: coordinates, family: family, names: Set(names.compactMap { $0.map(fold) }),
            familyNames: [fold(family)],
            weight: hb_style_get_value(font, HB_STYLE_TAG_WEIGHT), width: hb_style_get_value(font, HB_STYLE_TAG_WIDTH),
            isItalic: hb_style_get_value(font, HB_STYLE_TAG_ITALIC) != 0
                || hb_style_get_value(font, HB_STYLE_TAG_SLANT_ANGLE) != 0)
    }

    private static func fold(_ name: String) -> String {
        name.lowercased().filter { $0.isLetter || $0.isNumber }
    }
}
