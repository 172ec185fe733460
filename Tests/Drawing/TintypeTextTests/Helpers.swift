import Foundation
import TintypeGraphics

@testable import TintypeText

let loremIpsum: String = """
    Lorem ipsum dolor sit amet, consectetur adipiscing elit, sed do eiusmod tempor incididunt ut labore et dolore \
    magna aliqua. Ut enim ad minim veniam, quis nostrud exercitation ullamco laboris nisi ut aliquip ex ea commodo \
    consequat. Duis aute irure dolor in reprehenderit in voluptate velit esse cillum dolore eu fugiat nulla pariatur. \
    Excepteur sint occaecat cupidatat non proident, sunt in culpa qui officia deserunt mollit anim id est laborum.
    """

extension FontRequest {
    static let body: FontRequest = .style(17, pitch: 22)
    static let title: FontRequest = .style(28, pitch: 34)
    static let footnote: FontRequest = .style(13, pitch: 18)

    static func style(_ size: CGFloat, pitch: CGFloat) -> FontRequest {
        FontRequest(size: size).with { $0.linePitch = pitch }
    }
}

protocol Adjustable {}
extension FontRequest: Adjustable {}
extension TextRun: Adjustable {}
extension ParagraphStyle: Adjustable {}

extension Adjustable {
    func with(_ change: (inout Self) -> Void) -> Self {
        var copy: Self = self
        change(&copy)
        return copy
    }
}

/// A paragraph at three pixels to the point, unless `change` says otherwise.
func paragraph(
    _ runs: [TextRun], fonts: FontLibrary? = nil, _ change: (inout ParagraphStyle) -> Void = { _ in }
) throws -> Paragraph {
    Paragraph(
        runs: runs, style: ParagraphStyle().with { $0.pixelsPerPoint = 3 }.with(change), fonts: try fonts ?? .standard()
    )
}

func paragraph(
    _ string: String, font: FontRequest = .body, fonts: FontLibrary? = nil,
    _ change: (inout ParagraphStyle) -> Void = { _ in }
) throws -> Paragraph {
    try paragraph([TextRun(string: string, font: font)], fonts: fonts, change)
}

/// The unrounded width of one line.
func advance(of string: String, font: FontRequest = .body, fonts: FontLibrary? = nil) throws -> CGFloat {
    try paragraph(string, font: font, fonts: fonts).unbounded.stack.width
}

extension Paragraph {
    var unbounded: TextLayout { layout(width: nil, height: nil) }

    func layout(width: CGFloat) -> TextLayout { layout(width: width, height: nil) }
}

extension TextLayout {
    /// The text of each line, for strings in which every character is a cluster.
    var lines: [String] {
        let characters: [Character] = Array(stack.text.input.runs.map(\.string).joined())
        return stack.lines.map { line in
            String(characters[line.range]) + (line.mark?.text.input.runs[0].string ?? "")
                + String(characters[line.tail ?? 0..<0])
        }
    }

    var glyphIndices: [UInt32] { fragments.flatMap { $0.glyphs?.glyphs.map(\.index) ?? [] } }
}

extension CGFloat {
    func isNear(_ other: CGFloat, within tolerance: CGFloat = 0.01) -> Bool { Swift.abs(self - other) <= tolerance }
}

/// SplitMix64, so that a failure can be repeated.
struct SeededGenerator: RandomNumberGenerator {
    var state: UInt64

    mutating func next() -> UInt64 {
        state &+= 0x9E37_79B9_7F4A_7C15
        let first: UInt64 = (state ^ state >> 30) &* 0xBF58_476D_1CE4_E5B9
        let second: UInt64 = (first ^ first >> 27) &* 0x94D0_49BB_1331_11EB
        return second ^ second >> 31
    }

    mutating func pick<Element>(_ choices: [Element]) -> Element {
        choices[Int.random(in: choices.indices, using: &self)]
    }

    mutating func string(of pieces: [String], upTo count: Int) -> String {
        (0..<Int.random(in: 0...count, using: &self)).map { _ in pick(pieces) }.joined()
    }
}
