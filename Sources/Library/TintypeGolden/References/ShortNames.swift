import Foundation

extension String {
    /// Eight hexadecimal digits that are the same in every run (FNV-1a).
    package var checksum: String {
        String(format: "%08x", utf8.reduce(2_166_136_261 as UInt32) { ($0 ^ UInt32($1)) &* 16_777_619 })
    }

    /// Texts that differ only in the part that is cut off stay different.
    package func shortened(toBytes limit: Int) -> String {
        guard utf8.count > limit else { return self }
        let ending: String = "-" + checksum
        var start: Substring = prefix(limit)
        while start.utf8.count + ending.utf8.count > limit { start.removeLast() }
        return start + ending
    }
}
