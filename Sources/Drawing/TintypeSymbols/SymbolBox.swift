import Foundation
import TintypeGraphics

/// The room that an SF Symbol was measured to take, on the grid of `SymbolLayer`.
struct SymbolBox: Equatable, Sendable {
    /// How much wider or narrower than it was drawn a stand-in may become.
    private static let distortionLimit: CGFloat = 1.16

    let frame: CGRect

    /// Reads an entry of `Catalog/boxes.txt`.
    init?(_ entry: Substring) {
        let units: [CGFloat] = entry.split(separator: " ").compactMap { Int($0) }.map {
            CGFloat($0) * SymbolLayer.unitsPerEm / 1000
        }
        guard units.count == 3 else { return nil }
        let bottom: CGFloat = SymbolLayer.center.y + Symbol.halfCapHeight * SymbolLayer.unitsPerEm + units[2]
        frame = CGRect(x: SymbolLayer.center.x - units[0] / 2, y: bottom - units[1], width: units[0], height: units[1])
    }

    /// Scales a stand-in to the ink that the box leaves room for.
    func fitting(_ layers: [SymbolLayer]) -> [SymbolLayer] {
        let room: CGRect = frame.insetBy(
            dx: Symbol.measuredBearing * SymbolLayer.unitsPerEm, dy: Symbol.margin * SymbolLayer.unitsPerEm)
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
