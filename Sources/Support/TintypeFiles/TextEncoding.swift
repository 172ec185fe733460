import Foundation

/// The encodings in which editors save text. Decoding and encoding again gives the same bytes.
package enum TextEncoding: Sendable {
    case utf8
    case utf16(isBigEndian: Bool)

    /// With no byte order mark, UTF-16 shows in the zero byte of its first character.
    package init(of bytes: some Sequence<UInt8>) {
        let start: [UInt8] = Array(bytes.prefix(2))
        let isBigEndian: Bool = start == [0xFE, 0xFF] || start.first == 0
        self = isBigEndian || start == [0xFF, 0xFE] || start.last == 0 ? .utf16(isBigEndian: isBigEndian) : .utf8
    }

    /// A byte order mark is kept. Nil if the bytes are not in this encoding.
    package func decode(_ bytes: [UInt8]) -> String? {
        guard case .utf16(let isBigEndian) = self else { return String(validating: bytes, as: UTF8.self) }
        guard bytes.count.isMultiple(of: 2) else { return nil }
        let units: [UInt16] = stride(from: 0, to: bytes.count, by: 2).map {
            let unit: UInt16 = UInt16(bytes[$0]) << 8 | UInt16(bytes[$0 + 1])
            return isBigEndian ? unit : unit.byteSwapped
        }
        return String(validating: units, as: UTF16.self)
    }

    package func encode(_ text: String) -> [UInt8] {
        guard case .utf16(let isBigEndian) = self else { return Array(text.utf8) }
        return text.utf16.flatMap { withUnsafeBytes(of: isBigEndian ? $0.bigEndian : $0.littleEndian, Array.init) }
    }
}

extension String {
    /// The text of a UTF-8 or UTF-16 file, without its byte order mark. Nil for anything else.
    package init?(fileContents data: Data) {
        guard let text = TextEncoding(of: data).decode(Array(data)), !text.utf8.contains(0) else { return nil }
        self.init(text.unicodeScalars.drop { $0 == "\u{FEFF}" })
    }
}
