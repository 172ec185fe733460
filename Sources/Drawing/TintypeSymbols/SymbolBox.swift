import Foundation
import TintypeGraphics

/// The room that an SF Symbol was measured to take, on the grid of `SymbolLayer`.
struct SymbolBox: Equatable, Sendable {
    /// As a share of the font size.
    private static let usualBearing: CGFloat = 0.103
    /// How much wider or narrower than it was drawn a stand-in may become.
    private static let distortionLimit: CGFloat = 1.16

    let frame: CGRect
    /// Where the ink lies. It can reach out of the frame at a side.
    private let room: CGRect

    /// Reads an entry of `Catalog/boxes.txt`.
    init?(_ entry: Substring) {
        let units: [CGFloat] = entry.split(separator: " ").compactMap { Int($0) }.map {
            CGFloat($0) * SymbolLayer.unitsPerEm / 1000
        }
        guard units.count == 3 || units.count == 5 else { return nil }
        let bottom: CGFloat = SymbolLayer.center.y + Symbol.halfCapHeight * SymbolLayer.unitsPerEm + units[2]
        frame = CGRect(x: SymbolLayer.center.x - units[0] / 2, y: bottom - units[1], width: units[0], height: units[1])
        let sides: [CGFloat] =
            units.count == 5
            ? Array(units[3...]) : Array(repeating: Self.usualBearing * SymbolLayer.unitsPerEm, count: 2)
        room = CGRect(
            x: frame.minX + sides[0], y: frame.minY, width: frame.width - sides[0] - sides[1], height: frame.height
        )
        .insetBy(dx: 0, dy: Symbol.margin * SymbolLayer.unitsPerEm)
    }

    /// Scales a stand-in to the ink that the box leaves room for.
    func fitting(_ layers: [SymbolLayer]) -> [SymbolLayer] {
        let ink: CGRect = layers.bounds()
        // Lines keep their width, so only what lies between their middles grows.
        let line: CGFloat = SymbolLayer.regularLineWidth
        func factor(_ wanted: CGFloat, _ drawn: CGFloat) -> CGFloat? {
            drawn > 2 * line ? max(wanted - line, line) / (drawn - line) : nil
        }
        let (across, down): (CGFloat?, CGFloat?) = (factor(room.width, ink.width), factor(room.height, ink.height))
        let (x, y): (CGFloat, CGFloat) = (across ?? down ?? 1, down ?? across ?? 1)
        return layers.applying(
            CGAffineTransform(scaleX: min(x, y * Self.distortionLimit), y: min(y, x * Self.distortionLimit))
        ).centered(at: CGPoint(x: room.midX, y: room.midY))
    }
}
