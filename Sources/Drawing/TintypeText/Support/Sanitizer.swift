import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Replaces numbers that layout cannot use, and says so. Nothing after it meets a NaN or an infinity.
struct Sanitizer {
    private static let longest: CGFloat = 1_000_000
    private static let signed: ClosedRange<CGFloat> = -longest...longest
    private static let unsigned: ClosedRange<CGFloat> = 0...longest

    private(set) var diagnostics: [Diagnostic] = []

    mutating func clean(_ request: FontRequest) -> FontRequest {
        var font: FontRequest = request
        font.size = clean(font.size, named: "font size", within: Self.unsigned, otherwise: 17)
        font.weight = font.weight.map { min(max($0, 100), 900) }
        font.width = clean(font.width, named: "font width", within: -0.5...0.5)
        font.linePitch = font.linePitch.flatMap { Self.unsigned.contains($0) ? $0 : nil }
        return font
    }

    mutating func clean(_ original: TextRun) -> TextRun {
        var run: TextRun = original
        run.font = clean(run.font)
        run.kerning = clean(run.kerning, named: "kerning", within: Self.signed)
        run.tracking = clean(run.tracking, named: "tracking", within: Self.signed)
        run.baselineOffset = clean(run.baselineOffset, named: "baseline offset", within: Self.signed)
        if let box: TextRun.Attachment = run.attachment {
            let width: CGFloat = clean(box.size.width, named: "inline image width", within: Self.unsigned)
            let height: CGFloat = clean(box.size.height, named: "inline image height", within: Self.unsigned)
            let descent: CGFloat = clean(box.descent, named: "inline image descent", within: Self.signed)
            run.attachment = TextRun.Attachment(size: CGSize(width: width, height: height), descent: descent)
        }
        return run
    }

    mutating func clean(_ original: ParagraphStyle) -> ParagraphStyle {
        var style: ParagraphStyle = original
        style.maximumLines = style.maximumLines.map { max($0, 1) }
        style.minimumLines = min(max(style.minimumLines, 0), style.maximumLines ?? .max)
        style.lineSpacing = clean(style.lineSpacing, named: "line spacing", within: Self.signed)
        style.minimumScaleFactor = clean(
            style.minimumScaleFactor, named: "minimum scale factor", within: 0...1, otherwise: 1)
        let tag: [UInt8] = style.languageCode.utf8.prefix(32).map { $0 == UInt8(ascii: "_") ? UInt8(ascii: "-") : $0 }
        style.languageCode = String(decoding: tag.prefix { $0 != UInt8(ascii: "@") }, as: UTF8.self)
        return style
    }

    private mutating func clean(
        _ value: CGFloat, named name: String, within range: ClosedRange<CGFloat>, otherwise standIn: CGFloat = 0
    ) -> CGFloat {
        if range.contains(value) { return value }
        let used: CGFloat = value.isFinite ? min(max(value, range.lowerBound), range.upperBound) : standIn
        diagnostics.append(Diagnostic(.invalidValue, "the \(name) \(value) is out of range; using \(used)"))
        return used
    }
}
