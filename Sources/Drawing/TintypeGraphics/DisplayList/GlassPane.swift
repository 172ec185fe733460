import Foundation

/// One sheet of glass, which shows what was drawn before it: blurred, bent at the edge and toned, with a rim and a
/// shadow. Like a material, it sees through every layer.
package struct GlassPane: Sendable {
    package enum Finish: Sendable {
        case regular, clear
        /// In a bar that content scrolls under.
        case bar
        /// The thick glass of alerts and sheets.
        case panel
        /// Draws nothing. It marks a place whose backdrop is to be measured.
        case probe
    }

    package struct Piece: Sendable {
        package var outline: Path
        package var tint: RGBA

        package init(_ outline: Path, tint: RGBA = .clear) {
            (self.outline, self.tint) = (outline, tint)
        }
    }

    package static let shadowRadius: Double = 17
    package static let shadowDrop: Double = 8
    /// Glass whose shorter side is no longer than this follows the brightness of its backdrop.
    package static let largestAdaptiveSide: Double = 64

    package var pieces: [Piece]
    /// Pieces nearer than this bulge towards each other, and those nearer than half of it fuse.
    package var smoothing: Double = 0
    package var finish: Finish
    package var isDark: Bool
    /// What a transparent backdrop counts as.
    package var ground: RGBA
    /// Says which view drew the pane.
    package var tag: Int?

    package init(_ pieces: [Piece], finish: Finish = .regular, isDark: Bool = false, ground: RGBA = .white) {
        (self.pieces, self.finish, self.isDark, self.ground) = (pieces, finish, isDark, ground)
    }

    /// Holds the glass itself.
    package var bodyBox: Box {
        pieces.reduce(Box.empty) { $0.union($1.outline.controlBox) }.expanded(by: smoothing / 2)
    }

    /// Holds the glass and its shadow.
    package var inkBox: Box {
        let cast: Box = bodyBox.expanded(by: Self.shadowRadius * Effect.blurReach)
        return cast.offset(by: Vector2(0, Self.shadowDrop))
    }

    /// The length that decides how thick the glass looks.
    package var shorterSide: Double {
        pieces.map { min($0.outline.controlBox.width, $0.outline.controlBox.height) }.max() ?? 0
    }
}
