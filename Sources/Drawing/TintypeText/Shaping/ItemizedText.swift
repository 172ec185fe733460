internal import CICU
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Runs joined into one UTF-16 string and cut wherever the face, script or direction changes.
struct ItemizedText {
    struct Item {
        var range: Range<Int>
        let run: Int
        let face: SizedFace
        /// An ICU script code, or negative while only shared characters such as digits have been seen.
        var script: Int32
        var level: UInt8 = 0
        var paragraphLevel: UInt8 = 0
    }

    static let attachmentUnit: UInt16 = 0xFFFC
    private static let firstRightToLeftUnit: UInt16 = 0x590

    private(set) var units: [UInt16] = []
    private(set) var items: [Item] = []
    /// For each unit and the end, whether a line may start there.
    private(set) var canStartLine: [Bool] = []
    private(set) var diagnostics: [Diagnostic] = []

    init(_ input: ShapedText.Input, fonts: [ResolvedFont], library: FontLibrary) {
        var fallback = FontFallback(library: library, language: input.language)
        for (index, run): (Int, TextRun) in input.runs.enumerated() {
            if run.attachment != nil {
                append([Self.attachmentUnit], run: index, face: fonts[index].face, script: -1)
            } else {
                append(run.string, run: index, font: fonts[index], fallback: &fallback)
            }
        }
        diagnostics = fallback.diagnostics
        canStartLine = Array(repeating: false, count: units.count + 1)
        guard !units.isEmpty else { return }
        if !tintype_find_line_breaks(units, Int32(clamping: units.count), input.language, &canStartLine) {
            diagnostics.append(
                Diagnostic(.invalidValue, "ICU cannot break lines in the language \"\(input.language)\""))
        }
        if input.isRightToLeft || units.contains(where: { $0 >= Self.firstRightToLeftUnit }) {
            splitByDirection(defaultsToRightToLeft: input.isRightToLeft)
        }
    }

    private static func isOrdinary(_ byte: UInt8) -> Bool {
        (0x20..<0x7F).contains(byte) && !CharacterFit.stretched.contains(Unicode.Scalar(byte))
    }

    private mutating func append(_ string: String, run: Int, font: ResolvedFont, fallback: inout FontFallback) {
        let isPlain: Bool = font.face.hidesPrivateUse && font.smallCapitalsFace == nil
        if isPlain && !string.isEmpty && string.utf8.allSatisfy(Self.isOrdinary) {
            // Every bundled face has all of printable ASCII.
            return append(string.utf16, run: run, face: font.face, script: tintype_script(0x41))
        }
        var faces: [Character: SizedFace] = [:]
        for character: Character in string {
            guard let first: Unicode.Scalar = character.unicodeScalars.first else { continue }
            let own: Int32 = tintype_script(first.value)
            let script: Int32 = own >= 0 ? own : items.last?.script ?? -1
            if character.isNewline || character == "\t" {
                let unit: UInt16 = character == "\t" ? 0x09 : character == "\u{2028}" ? 0x2028 : 0x0A
                append([unit], run: run, face: font.face, script: script)
            } else if first.properties.generalCategory == .control || first.value == UInt32(Self.attachmentUnit) {
                continue
            } else if let face: SizedFace = font.smallCapitalsFace, font.request.smallCaps.apply(to: character),
                character.uppercased().allSatisfy(face.covers)
            {
                append(character.uppercased().utf16, run: run, face: face, script: script)
            } else {
                let face: SizedFace =
                    faces[character] ?? fallback.fittedFace(for: character, script: script, font: font)
                faces[character] = face
                let isHidden: Bool = face.hidesPrivateUse && first.properties.generalCategory == .privateUse
                // No font maps a noncharacter, so it shows the box for a missing glyph.
                append(isHidden ? [0xFDD0] : Array(character.utf16), run: run, face: face, script: script)
            }
        }
    }

    private mutating func append(_ added: some Sequence<UInt16>, run: Int, face: SizedFace, script: Int32) {
        let start: Int = units.count
        units.append(contentsOf: added)
        if let last: Item = items.last, last.run == run, last.face.isSame(as: face),
            last.script == script || last.script < 0
        {
            items[items.count - 1].range = last.range.lowerBound..<units.count
            items[items.count - 1].script = script
        } else {
            items.append(Item(range: start..<units.count, run: run, face: face, script: script))
        }
    }

    private mutating func splitByDirection(defaultsToRightToLeft: Bool) {
        var levels: [UInt8] = Array(repeating: 0, count: units.count)
        var paragraphLevels: [UInt8] = levels
        guard
            tintype_find_bidi_levels(
                units, Int32(clamping: units.count), defaultsToRightToLeft, &levels, &paragraphLevels)
        else {
            return diagnostics.append(
                Diagnostic(.unsupported, "ICU cannot order this text; it runs from left to right"))
        }
        var pieces: [Item] = []
        for item: Item in items {
            var rest: Range<Int> = item.range
            while let start: Int = rest.first {
                var piece: Item = item
                (piece.level, piece.paragraphLevel) = (levels[start], paragraphLevels[start])
                piece.range = rest.prefix {
                    levels[$0] == levels[start] && paragraphLevels[$0] == paragraphLevels[start]
                }
                pieces.append(piece)
                rest = piece.range.upperBound..<rest.upperBound
            }
        }
        items = pieces
    }
}

extension FontRequest.SmallCaps {
    fileprivate func apply(to character: Character) -> Bool {
        (contains(.lowercase) && character.isLowercase) || (contains(.uppercase) && character.isUppercase)
    }
}
