/// Finds what a mistyped name was meant to be.
package enum Spelling {
    /// "did you mean …?", if a candidate is close.
    package static func hint(for word: String, among candidates: [String]) -> String? {
        let typed: [Character] = Array(folded(word))
        let distances: [(name: String, distance: Int)] = candidates.map { ($0, distance(typed, Array(folded($0)))) }
        let nearest: String? = distances.filter { $0.distance <= max(1, typed.count / 3) }
            .min { $0.distance < $1.distance }?.name
        let longer: String? = typed.count < 3 ? nil : candidates.first { folded($0).contains(folded(word)) }
        return (nearest ?? longer).map { "did you mean '\($0)'?" }
    }

    /// The choices, and the one that was probably meant.
    package static func advice(for word: String, among candidates: [String]) -> String {
        hint(for: word, among: candidates).map { "\($0) The choices are: \(list(candidates))" }
            ?? "the choices are: \(list(candidates))"
    }

    /// The names with commas between them, cut short if there are many.
    package static func list(_ names: [String], limit: Int = 30) -> String {
        names.prefix(limit).joined(separator: ", ") + (names.count > limit ? " and \(names.count - limit) more" : "")
    }

    /// The word without case or punctuation, so that "iPhone 15" is "iphone-15".
    static func folded(_ word: String) -> String {
        word.lowercased().filter { $0.isLetter || $0.isNumber }
    }

    /// The fewest insertions, deletions, substitutions and swaps of neighbours that turn one word into the other.
    package static func distance(_ first: [Character], _ second: [Character]) -> Int {
        var older: [Int] = []
        var previous: [Int] = Array(0...second.count)
        for (row, letter) in first.enumerated() {
            var current: [Int] = [row + 1]
            for (column, other) in second.enumerated() {
                var best: Int = min(
                    previous[column + 1] + 1, current[column] + 1, previous[column] + (letter == other ? 0 : 1))
                if row > 0, column > 0, letter == second[column - 1], first[row - 1] == other {
                    best = min(best, older[column - 1] + 1)
                }
                current.append(best)
            }
            (older, previous) = (previous, current)
        }
        return previous[second.count]
    }
}
