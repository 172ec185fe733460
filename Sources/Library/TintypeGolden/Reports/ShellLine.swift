import Foundation

extension [String] {
    /// The words as a line that a POSIX shell splits into the same words.
    package var shellLine: String {
        map { word in
            let isPlain: Bool = word.allSatisfy {
                $0.isASCII && ($0.isLetter || $0.isNumber || "_-./,=:@%+".contains($0))
            }
            return isPlain && !word.isEmpty ? word : "'" + word.replacingOccurrences(of: "'", with: #"'\''"#) + "'"
        }.joined(separator: " ")
    }
}
