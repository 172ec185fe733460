internal import CHarfBuzz
import Foundation

/// One face of a font file, mapped into memory. HarfBuzz's faces are immutable, so any thread may read it.
final class FontFile: @unchecked Sendable {
    struct Location: Hashable, Sendable {
        var path: String
        /// The face's place in a collection.
        var index: Int = 0
    }

    /// An axis of a variable font.
    struct Axis {
        let tag: UInt32
        let range: ClosedRange<Float>
        let standard: Float
    }

    let location: Location
    let face: OpaquePointer
    let axes: [Axis]
    /// The file's name and the checksum in its header, the same wherever the file lies.
    let identity: String
    /// The number of faces in the whole file.
    let faceCount: Int

    init?(_ location: Location) {
        guard let blob: OpaquePointer = hb_blob_create_from_file_or_fail(location.path) else { return nil }
        defer { hb_blob_destroy(blob) }
        faceCount = Int(hb_face_count(blob))
        guard location.index < faceCount else { return nil }
        let face: OpaquePointer = hb_face_create(blob, UInt32(location.index))
        guard hb_face_get_glyph_count(face) > 0 else {
            hb_face_destroy(face)
            return nil
        }
        hb_face_make_immutable(face)
        self.location = location
        self.face = face
        axes = Self.axes(of: face)
        let name: Substring = location.path.split(separator: "/").last ?? ""
        identity = "\(name)\(faceCount > 1 ? "#\(location.index)" : "") \(Self.checksum(of: face))"
    }

    deinit {
        hb_face_destroy(face)
    }

    /// An entry of the naming table, in English where there is a choice.
    func name(_ id: UInt32) -> String? {
        var bytes: [CChar] = Array(repeating: 0, count: 256)
        var count = UInt32(bytes.count)
        hb_ot_name_get_utf8(face, id, nil, &count, &bytes)
        return count == 0 ? nil : String(decoding: bytes.prefix(Int(count)).map(UInt8.init(bitPattern:)), as: UTF8.self)
    }

    func hasTable(_ name: String) -> Bool {
        let table: OpaquePointer = hb_face_reference_table(face, openTypeTag(name))
        defer { hb_blob_destroy(table) }
        return hb_blob_get_length(table) > 0
    }

    private static func axes(of face: OpaquePointer) -> [Axis] {
        var count: UInt32 = hb_ot_var_get_axis_count(face)
        var infos: [hb_ot_var_axis_info_t] = Array(repeating: hb_ot_var_axis_info_t(), count: Int(count))
        hb_ot_var_get_axis_infos(face, 0, &count, &infos)
        return infos.map { info in
            Axis(
                tag: info.tag, range: info.min_value...max(info.min_value, info.max_value), standard: info.default_value
            )
        }
    }

    private static func checksum(of face: OpaquePointer) -> String {
        let table: OpaquePointer = hb_face_reference_table(face, openTypeTag("head"))
        defer { hb_blob_destroy(table) }
        var length: UInt32 = 0
        guard let bytes: UnsafePointer<CChar> = hb_blob_get_data(table, &length), length >= 12 else { return "0" }
        return String(UnsafeRawPointer(bytes).loadUnaligned(fromByteOffset: 8, as: UInt32.self).bigEndian, radix: 16)
    }
}

/// The number that OpenType makes of a four-letter name.
func openTypeTag(_ name: String) -> UInt32 {
    name.utf8.reduce(0) { $0 << 8 | UInt32($1) }
}
