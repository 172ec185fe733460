import Foundation

/// What each character of Inter lacks of SF Pro's advance, once `SystemFontFit` has fitted the font as a whole.
struct CharacterFit: Sendable {
    /// Characters that are stretched to their advance, since room at their sides would look wrong.
    static let stretched: Set<Unicode.Scalar> = ["%", "…", "–", "—", "_"]
    /// SF Pro's percent sign reaches this much further into its side bearings, in ems.
    private static let percentOverhang: CGFloat = 0.118
    /// At text sizes smaller differences cancel within a word, so those characters keep Inter's rhythm.
    private static let negligible: CGFloat = 0.03
    /// SF Pro Display's italic has wider spaces than its roman.
    private static let italicSpace: CGFloat = 0.035

    let opticalSize: CGFloat
    let weight: Int
    let isItalic: Bool
    let hasMonospacedDigits: Bool

    /// The room to add, in ems. An accented letter takes its base letter's.
    func correction(for scalar: Unicode.Scalar) -> CGFloat {
        let isTabular: Bool = hasMonospacedDigits && ("0"..."9").contains(scalar)
        guard let row: SIMD4<Int16> = Self.differences[isTabular ? "0" : scalar] ?? Self.row(ofAccented: scalar) else {
            return 0
        }
        let boldness: CGFloat = CGFloat(min(max(weight, 400), 700) - 400) / 300
        func ems(_ regular: Int16, _ bold: Int16) -> CGFloat {
            (CGFloat(regular) + CGFloat(bold - regular) * boldness) / 1000
        }
        let slant: CGFloat = isItalic && scalar == " " ? Self.italicSpace : 0
        let difference: CGFloat = SystemFontFit.blend(
            text: ems(row[0], row[1]), display: ems(row[2], row[3]) + slant, atSize: opticalSize)
        return opticalSize <= SystemFontFit.largestTextSize && abs(difference) < Self.negligible ? 0 : difference
    }

    /// The factor that fits the outline of a stretched character, whose advance in ems is `natural`.
    func stretch(for scalar: Unicode.Scalar, natural: CGFloat) -> CGFloat {
        1 + (correction(for: scalar) + (scalar == "%" ? Self.percentOverhang : 0)) / natural
    }

    private static func row(ofAccented scalar: Unicode.Scalar) -> SIMD4<Int16>? {
        guard (0xC0..<0x250).contains(scalar.value) else { return nil }
        return String(scalar).decomposedStringWithCanonicalMapping.unicodeScalars.first.flatMap { differences[$0] }
    }

    /// In thousandths of an em, for SF Pro Text regular and bold, then Display regular and bold.
    private static let differences: [Unicode.Scalar: SIMD4<Int16>] = [
        " ": [-11, 4, 53, 30], "!": [22, 14, 31, 21], "\"": [68, 161, 48, 95], "#": [2, 17, 31, 31],
        "$": [-4, 12, 24, 35], "%": [123, 180, 60, 82], "&": [76, 66, 87, 71], "'": [62, 116, 73, 86],
        "(": [12, 5, 6, 6], ")": [12, 5, 6, 6], "*": [-30, -89, -48, -76], "+": [-25, -12, 3, 11],
        ",": [6, 26, -22, -34], "-": [8, 3, 18, 7], ".": [10, 31, -18, -28], "/": [-60, -71, -31, -55],
        "0": [8, -7, 38, 12], "1": [-4, 11, 29, 27], "2": [1, 7, 17, 15], "3": [-6, 5, 12, 13], "4": [5, 5, 20, 13],
        "5": [13, 14, 33, 23], "6": [16, 19, 50, 35], "7": [-1, 2, 30, 18], "8": [25, 28, 39, 31],
        "9": [16, 19, 50, 35], ":": [10, 31, -18, -28], ";": [6, 26, -22, -34], "<": [-25, -12, 3, 11],
        "=": [-25, -12, 3, 11], ">": [-25, -12, 3, 11], "?": [4, -14, 34, 10], "@": [-3, -93, 7, -85],
        "A": [3, -17, 18, -9], "B": [11, 28, 11, 22], "C": [-4, -12, 19, 7], "D": [15, 18, 20, 18], "E": [0, 3, 10, 1],
        "F": [-13, 5, -4, 3], "G": [11, -1, 25, 13], "H": [10, 36, 20, 30], "I": [-8, 18, 2, 12], "J": [-5, 23, 6, 27],
        "K": [11, 16, 6, 8], "L": [6, 19, 16, 15], "M": [-2, -3, 9, -1], "N": [-3, 31, 8, 25], "O": [19, 5, 32, 18],
        "P": [4, 21, 0, 12], "Q": [19, 4, 32, 17], "R": [18, 33, 17, 27], "S": [3, 15, 13, 19],
        "T": [-5, -12, -4, -24], "U": [3, 29, 16, 24], "V": [3, -28, 13, -23], "W": [35, -16, 44, -13],
        "X": [40, 13, 50, 16], "Y": [-5, -18, 6, -14], "Z": [40, 4, 48, 7], "[": [12, 5, 6, 6],
        "\\": [-60, -71, -31, -55], "]": [12, 5, 6, 6], "^": [158, 172, 186, 195], "_": [128, 139, 125, 135],
        "`": [1, -8, 54, 39], "a": [-12, 2, -8, 7], "b": [-4, 10, -11, 3], "c": [2, -7, -3, -3], "d": [-4, 10, -11, 2],
        "e": [-10, -4, -15, -2], "f": [-7, 7, -11, 2], "g": [2, 6, -5, 2], "h": [-1, 2, 3, 1], "i": [-3, -5, 10, -4],
        "j": [-3, -5, 9, -4], "k": [-1, 12, -5, -4], "l": [3, 3, 8, -2], "m": [14, 26, 0, 4], "n": [0, -1, -3, -4],
        "o": [-4, 0, -10, 0], "p": [3, 9, -4, 3], "q": [2, 9, -5, 2], "r": [2, 12, -18, -12], "s": [0, -4, -5, -8],
        "t": [-8, 9, -16, -1], "u": [4, -1, 1, -4], "v": [-15, -11, -20, -18], "w": [-28, 0, -33, -10],
        "x": [-16, -1, -18, -7], "y": [-14, 4, -17, -7], "z": [-2, -13, -20, -27], "{": [12, 5, 6, 6],
        "|": [-77, -90, -66, -100], "}": [12, 5, 6, 6], "~": [-25, -12, 3, 11], "°": [13, 12, -4, 25],
        "·": [10, 31, -18, -28], "×": [-25, -12, 3, 11], "–": [81, 116, 78, 112], "—": [-108, -85, -97, -82],
        "‘": [84, 84, 55, 25], "’": [98, 98, 69, 38], "“": [72, 118, 30, 37], "”": [72, 118, 30, 38],
        "•": [-90, 8, -80, 12], "…": [-5, 156, -165, -70], "‹": [80, 49, 90, 55], "›": [80, 49, 90, 55],
        "→": [-33, -4, 21, 44],
    ]
}
