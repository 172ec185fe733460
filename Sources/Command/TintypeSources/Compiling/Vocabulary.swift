import Foundation
import SwiftSyntax
import TintypeOptions

/// Tells a slip of the keyboard from API that is missing here, by the names that do exist.
enum Vocabulary {
    /// Shorter words are too often one letter from another real one.
    private static let shortestWord: Int = 5

    /// The names in the modules that previews import. A compiled module ends each with a zero byte.
    private static let apiNames: Set<String> = {
        let modules: [String] =
            SystemModule.alwaysImported + [
                "TintypeCombine", "TintypeControls", "TintypeFoundation", "TintypeGraphics", "TintypeUIKit",
                "TintypeViews",
            ]
        guard let folder = try? Toolchain.modules() else { return [] }
        return Set(modules.flatMap { words(in: folder.appendingPathComponent("\($0).swiftmodule")) })
    }()

    /// The name that was meant by an unknown one. Nil if that exists elsewhere, or is near to none.
    static func correction(of name: String, in file: Int, of index: SourceIndex) -> String? {
        let locals: [String] = index.files[file].tree.tokens(viewMode: .sourceAccurate).filter {
            $0.parent?.is(IdentifierPatternSyntax.self) == true || $0.parent?.is(FunctionParameterSyntax.self) == true
        }.map(\.text)
        let vocabularies: [Set<String>] = [Set(locals), index.declaredNames, apiNames]
        guard !vocabularies.contains(where: { $0.contains(name) }) else { return nil }
        return vocabularies.lazy.compactMap { $0.filter { isSlip(name, for: $0) }.min() }.first
    }

    /// Whether one keystroke tells two words apart, and not in a way that real names do: `CIImage` and `CGImage`,
    /// `title2` and `title3`, `scaleX` and `scaleY`, `item` and `items`, `update` and `updated`.
    static func isSlip(_ word: String, for name: String) -> Bool {
        guard word.utf8.count >= shortestWord, abs(word.utf8.count - name.utf8.count) <= 1,
            word.utf8.starts(with: name.utf8.prefix(2)), Spelling.distance(Array(word), Array(name)) == 1
        else { return false }
        let differing: Set<Character> = Set(word).symmetricDifference(name)
        let isEnding: Bool = ["s", "d", "r"].contains { word == name + $0 || name == word + $0 }
        let isAxis: Bool = [word, name].contains { $0.last?.isUppercase == true }
        return !differing.contains(where: \.isNumber) && !isEnding && !isAxis
    }

    private static func words(in file: URL) -> [String] {
        let letters: String = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_"
        let bytes: [CChar] = ((try? Data(contentsOf: file)) ?? Data()).withUnsafeBytes {
            Array($0.bindMemory(to: CChar.self)) + [0]
        }
        return bytes.withUnsafeBufferPointer { buffer in
            guard var start = buffer.baseAddress else { return [] }
            let end: UnsafePointer<CChar> = start + buffer.count
            var words: [String] = []
            while start < end {
                let length: Int = strlen(start)
                if length >= shortestWord - 1, strspn(start, letters) == length { words.append(String(cString: start)) }
                start += length + 1
            }
            return words
        }
    }
}
