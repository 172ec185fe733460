import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Text laid out for one proposal. Positions are in points from its top left.
package final class TextLayout {
    package let size: CGSize
    package let firstBaseline: CGFloat
    package let lastBaseline: CGFloat
    package let scaleFactor: CGFloat

    let stack: LineStack
    private let grid: PixelGrid
    /// How far the drawing moves down to put the first baseline on a pixel.
    private let shift: CGFloat

    package var lineCount: Int { stack.lines.count }
    package var isTruncated: Bool { stack.isTruncated }
    package var diagnostics: [Diagnostic] { stack.lines.compactMap(\.complaint) }

    /// What to draw, line by line and from left to right. Most layouts are only measured, so it is built on demand.
    package private(set) lazy var fragments: [TextFragment] = fragmentsByLine.flatMap { $0 }
    package private(set) lazy var fragmentsByLine: [[TextFragment]] = stack.lines.indices.map { index in
        let line: Line = stack.lines[index]
        let slack: CGFloat = max(0, size.width - line.width)
        let origin = CGPoint(x: slack * stack.style.alignment.share, y: stack.baselines[index] + shift)
        return FragmentBuilder(text: stack.text, line: line, extent: stack.extents[index], origin: origin, grid: grid)
            .fragments()
    }

    init(_ stack: LineStack, scaleFactor: CGFloat, grid: PixelGrid) {
        self.stack = stack
        self.scaleFactor = scaleFactor
        self.grid = grid
        size = CGSize(width: grid.roundedUp(stack.width), height: grid.roundedUp(stack.height))
        firstBaseline = grid.rounded(stack.baselines[0])
        shift = firstBaseline - stack.baselines[0]
        lastBaseline = grid.roundedUp(stack.baselines[stack.baselines.count - 1] + shift)
    }
}

/// The part of a run that lies on one line in one face and direction.
package struct TextFragment: Sendable {
    package var runIndex: Int
    /// Nil for an attachment.
    package var glyphs: GlyphRun?
    /// The box of its advances, as tall as the line, or the attachment's box.
    package var frame: CGRect
    package var underline: CGRect
    package var strikethrough: CGRect
    /// From the baseline to the top of a capital, which is what redaction covers.
    package internal(set) var capitals: CGRect = .zero

    package init(runIndex: Int, glyphs: GlyphRun?, frame: CGRect, underline: CGRect, strikethrough: CGRect) {
        (self.runIndex, self.glyphs, self.frame) = (runIndex, glyphs, frame)
        (self.underline, self.strikethrough) = (underline, strikethrough)
    }
}
