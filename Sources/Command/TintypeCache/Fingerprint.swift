/// A 128-bit FNV-1a hash of some texts, which is the same in every run.
package struct Fingerprint: Hashable, Sendable, CustomStringConvertible {
    private var value: UInt128 = 0x6C62_272E_07BB_0142_62B8_2175_6295_C58D

    package init(of texts: [String]) {
        for text in texts {
            for byte in text.utf8 { mix(byte) }
            // No UTF-8 text has this byte, so the boundaries count too.
            mix(0xFF)
        }
    }

    package init(bytes: [UInt8]) {
        for byte in bytes { mix(byte) }
    }

    package var description: String { String(value, radix: 36) }

    /// A positive number of fifteen digits or fewer, for where the whole would not fit.
    package var number: Int { Int((value ^ value >> 64) % 999_999_999_999_989) + 1 }

    private mutating func mix(_ byte: UInt8) {
        value = (value ^ UInt128(byte)) &* 0x0000_0000_0100_0000_0000_0000_0000_013B
    }
}
