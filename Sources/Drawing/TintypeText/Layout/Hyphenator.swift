internal import CHyphen
import Foundation
import TintypeDiagnostics

/// Finds syllables with libhyphen and one of Debian's dictionaries. A dictionary is only read, so threads can share it.
final class Hyphenator: @unchecked Sendable {
    /// The languages that iOS hyphenates and Debian has a dictionary for: the file's name, and its package's.
    private static let dictionaries: [Substring: (file: String, package: String)] = [
        "ca": ("ca_ES", "ca"), "cs": ("cs_CZ", "cs"), "da": ("da_DK", "da"), "de": ("de_DE", "de"),
        "el": ("el_GR", "el"), "en": ("en_US", "en-us"), "es": ("es_ES", "es"), "fr": ("fr", "fr"),
        "hr": ("hr_HR", "hr"), "hu": ("hu_HU", "hu"), "it": ("it_IT", "it"), "nb": ("nb_NO", "no"),
        "nl": ("nl_NL", "nl"), "pl": ("pl_PL", "pl"), "pt": ("pt_BR", "pt-br"), "ro": ("ro_RO", "ro"),
        "ru": ("ru_RU", "ru"), "sk": ("sk_SK", "sk"), "sv": ("sv_SE", "sv"), "uk": ("uk_UA", "uk"),
    ]
    /// No word is longer, and the limit keeps an endless run of letters from being searched again for each line.
    private static let longestWord: Int = 100
    private static let loaded: BoundedCache<String, Hyphenator?> = BoundedCache(budget: 8)

    private let dictionary: UnsafeMutableRawPointer

    /// Nil for a language that is not hyphenated.
    static func of(language: String, folder: String = "/usr/share/hyphen") throws(TintypeError) -> Hyphenator? {
        guard let entry = dictionaries[language.prefix { $0 != "-" }] else { return nil }
        let path: String = "\(folder)/hyph_\(entry.file).dic"
        guard let hyphenator: Hyphenator = loaded.value(for: path, make: { Hyphenator(path: path) }) else {
            throw TintypeError("a word that is too wide is not hyphenated; install hyphen-\(entry.package)")
        }
        return hyphenator
    }

    private init?(path: String) {
        guard let dictionary: UnsafeMutableRawPointer = tintype_open_hyphens(path) else { return nil }
        self.dictionary = dictionary
    }

    deinit {
        tintype_close_hyphens(dictionary)
    }

    /// The offsets at which a syllable starts, in the words that reach into `range`.
    func breaks(in units: [UInt16], within range: Range<Int>) -> Set<Int> {
        let context: ArraySlice<UInt16> = units[
            max(0, range.lowerBound - Self.longestWord)..<min(units.count, range.upperBound + Self.longestWord)]
        var found: Set<Int> = []
        for word: ArraySlice<UInt16> in context.split(whereSeparator: { !Self.isLetter($0) })
        where word.indices.overlaps(range) && word.count <= Self.longestWord {
            var starts: [Bool] = Array(repeating: false, count: word.count)
            tintype_find_syllables(dictionary, Array(word), Int32(word.count), &starts)
            found.formUnion(zip(word.indices, starts).filter(\.1).map(\.0))
        }
        return found
    }

    private static func isLetter(_ unit: UInt16) -> Bool {
        Unicode.Scalar(unit)?.properties.isAlphabetic == true
    }
}
