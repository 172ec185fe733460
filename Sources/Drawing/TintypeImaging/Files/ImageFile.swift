import CImageCoders
import Foundation
import TintypeDiagnostics
import TintypeGraphics

package struct DecodedImage: Equatable, Sendable {
    package var bitmap: Bitmap
    /// A PNG's text chunks, by key.
    package var text: [String: String] = [:]
}

/// Reads an image by its contents, whatever its file is called. Errors leave the caller to name the file.
package enum ImageFile {
    package static func decode(_ data: Data) throws(TintypeError) -> DecodedImage {
        switch FileFormat(of: data) {
        case .png: try PNG.decode(data)
        case .jpeg: try JPEG.decode(data)
        case .webp: DecodedImage(bitmap: try Bitmap(decoding: data, as: "WebP", with: tt_webp_decode))
        case .gif: DecodedImage(bitmap: try Bitmap(decoding: data, as: "GIF", with: tt_gif_decode))
        case .heic: try HEIC.decode(data)
        case let other: throw other.refusal(expecting: "a PNG, JPEG, WebP, GIF or HEIC image")
        }
    }
}

/// What a file's first bytes say that it is.
enum FileFormat: Equatable {
    case png, jpeg, webp, gif, heic, empty, largeFilePointer, unknown
    /// A format that is not read, with its article.
    case other(String)

    private static let marks: [(offset: Int, bytes: [UInt8], format: FileFormat)] = [
        (0, Array(PNG.signature.prefix(4)), .png), (0, [0xFF, 0xD8], .jpeg),
        (0, Array("version https://git-lfs".utf8), .largeFilePointer), (0, Array("GIF8".utf8), .gif),
        (8, Array("WEBP".utf8), .webp), (4, Array("ftypavi".utf8), .other("an AVIF image")),
        (4, Array("ftyphe".utf8), .heic), (4, Array("ftypmif".utf8), .heic),
        (0, Array("%PDF".utf8), .other("a PDF document")), (0, Array("II*\0".utf8), .other("a TIFF image")),
        (0, Array("MM\0*".utf8), .other("a TIFF image")), (0, Array("BM".utf8), .other("a BMP image")),
        (0, Array("8BPS".utf8), .other("a Photoshop document")), (0, Array("icns".utf8), .other("an ICNS icon")),
    ]

    init(of data: Data) {
        if let mark = Self.marks.first(where: { data.dropFirst($0.offset).starts(with: $0.bytes) }) {
            self = mark.format
        } else if String(decoding: data.prefix(1024), as: UTF8.self).contains("<svg") {
            self = .other("an SVG drawing")
        } else {
            self = data.isEmpty ? .empty : .unknown
        }
    }

    func refusal(expecting expected: String) -> TintypeError {
        switch self {
        case .empty: TintypeError("the file is empty")
        case .largeFilePointer: TintypeError("the file is a Git LFS pointer, not an image; run `git lfs pull`")
        case .unknown: TintypeError("the file is not \(expected)")
        case .webp: TintypeError("the file is a WebP image, not \(expected)")
        case .png, .jpeg, .gif, .heic: TintypeError("the file is a \("\(self)".uppercased()) image, not \(expected)")
        case .other(let name): TintypeError("the file is \(name), not \(expected); convert it to PNG")
        }
    }
}

extension Bitmap {
    /// Gives a file's size and, unless the pointer to them is nil, its pixels.
    typealias Coder = (
        UnsafePointer<UInt8>?, Int, UnsafeMutablePointer<UInt8>?, UnsafeMutablePointer<Int32>?,
        UnsafeMutablePointer<Int32>?
    ) -> TTCoderStatus

    /// The size is read and checked before any memory is taken for it.
    init(decoding data: Data, as format: String, with coder: Coder) throws(TintypeError) {
        let file = [UInt8](data)
        var (width, height): (Int32, Int32) = (0, 0)
        func read(into pixels: UnsafeMutablePointer<UInt8>?) throws(TintypeError) {
            try coder(file, file.count, pixels, &width, &height).check(format: format)
        }
        try read(into: nil)
        try Self.checkLimits(
            width: Double(width), height: Double(height), of: "a \(format) of \(width) x \(height) pixels")
        try self.init(width: Int(width), height: Int(height), fill: read)
    }
}

extension TTCoderStatus {
    var libraryMessage: String {
        withUnsafeBytes(of: message) { String(decoding: $0.prefix { $0 != 0 }, as: UTF8.self) }
    }

    /// Throws if decoding failed.
    func check(format: String) throws(TintypeError) {
        guard failed else { return }
        throw is_truncated ? .truncated(format) : .corrupt(format, libraryMessage)
    }
}

extension TintypeError {
    static func truncated(_ format: String) -> TintypeError {
        TintypeError("the \(format) file is truncated: it ends before the image does")
    }

    static func corrupt(_ format: String, _ cause: String) -> TintypeError {
        TintypeError("the \(format) file is corrupt (\(cause))")
    }
}

extension Data {
    /// An unsigned number of `size` bytes; nil if it does not lie within the data.
    func number(at offset: Int, size: Int, bigEndian: Bool = true) -> Int? {
        guard offset >= 0, offset + size <= count else { return nil }
        let bytes: Data = dropFirst(offset).prefix(size)
        return (bigEndian ? Array(bytes) : bytes.reversed()).reduce(0) { $0 << 8 | Int($1) }
    }
}
