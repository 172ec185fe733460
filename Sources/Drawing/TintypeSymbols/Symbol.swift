import Foundation
import TintypeGraphics

/// A stand-in for an SF Symbol.
package struct Symbol: Equatable, Sendable {
    /// What decides the colour of one part.
    package struct Appearance: Hashable, Sendable {
        /// 0 for the primary layer, 1 for the secondary and 2 for the tertiary.
        package var level: Int = 0
        /// The name of the system colour that it has in multicolour mode.
        package var color: String?
        /// Its place, from zero, among the parts that a variable value lights in turn.
        package var step: Int?

        package init(color: String? = nil) {
            self.color = color
        }
    }

    /// A part in opaque ink, to be used as a mask.
    package struct Part {
        package let appearance: Appearance
        package fileprivate(set) var silhouette: [DisplayItem]
    }

    /// A symbol's geometry beside text, in points from the top left of its box.
    package struct Metrics: Equatable, Sendable {
        package let size: CGSize
        package let ink: CGRect
        package let baseline: CGFloat
        fileprivate let lineWidth: CGFloat
    }

    /// How far above the baseline a symbol is centred, as a share of the font size.
    package static let halfCapHeight: CGFloat = 0.3525
    /// The room above and below the ink, as a share of the font size.
    static let margin: CGFloat = 0.06
    /// Line widths in grid units, for the weights 100 to 900.
    private static let lineWidths: [CGFloat] = [
        0.4, 0.6, 0.95, SymbolLayer.regularLineWidth, 1.5, 1.7, 1.95, 2.25, 2.55,
    ]

    let layers: [SymbolLayer]
    /// The room that it takes at the regular weight, on the grid.
    let frame: CGRect
    /// Whether it points the other way in a right-to-left layout.
    package let followsLayoutDirection: Bool

    package var stepCount: Int { layers.compactMap(\.appearance.step).max().map { $0 + 1 } ?? 0 }

    /// `weight` runs from 100 to 900. `scale` enlarges the shapes but hardly their lines, as an image scale does.
    package func metrics(fontSize: CGFloat, weight: Int, scale: CGFloat = 1) -> Metrics {
        let lineWidth: CGFloat = Self.lineWidths[min(max(weight / 100, 1), 9) - 1] / pow(scale, 0.7)
        let grid: CGRect = layers.bounds(forLines: lineWidth)
        let unit: CGFloat = fontSize * scale / SymbolLayer.unitsPerEm
        let ink = CGSize(width: grid.width * unit, height: grid.height * unit)
        // The room around the ink stays as it is when a heavier weight adds ink.
        let regular: CGRect = layers.bounds()
        let origin = CGPoint(x: (regular.minX - frame.minX) * unit, y: (regular.minY - frame.minY) * unit)
        return Metrics(
            size: CGSize(
                width: ink.width + (frame.width - regular.width) * unit,
                height: ink.height + (frame.height - regular.height) * unit),
            ink: CGRect(origin: origin, size: ink),
            baseline: origin.y + (SymbolLayer.center.y - grid.minY) * unit + Self.halfCapHeight * fontSize,
            lineWidth: lineWidth)
    }

    /// The parts from back to front, with the ink stretched over `rect`.
    ///
    /// `appearance` reduces each layer's appearance to what matters to the caller, so that like layers are merged.
    /// It returns nil for a knockout that stays a hole.
    package func parts(
        _ metrics: Metrics, in rect: CGRect, appearance: (Appearance, _ isKnockout: Bool) -> Appearance?
    ) -> [Part] {
        var parts: [Part] = []
        var ground: Appearance?
        for layer in layers {
            let shape: [DisplayItem] = layer.silhouette(forLines: metrics.lineWidth)
            guard layer.role != .clearance, let look = appearance(layer.appearance, layer.role == .knockout),
                layer.role == .paint || look != ground
            else {
                for index in parts.indices {
                    parts[index].silhouette = [.group(.mask(shape, inverted: true), parts[index].silhouette)]
                }
                continue
            }
            if layer.role == .paint { ground = look }
            if parts.last?.appearance != look { parts.append(Part(appearance: look, silhouette: [])) }
            parts[parts.count - 1].silhouette += shape
        }
        let grid: CGRect = layers.bounds(forLines: metrics.lineWidth)
        let placement: CGAffineTransform = CGAffineTransform(translationX: rect.minX, y: rect.minY)
            .scaledBy(x: rect.width / grid.width, y: rect.height / grid.height).translatedBy(
                x: -grid.minX, y: -grid.minY)
        return parts.map {
            Part(
                appearance: $0.appearance,
                silhouette: [.group(.transform(ProjectionTransform(placement)), $0.silhouette)])
        }
    }
}
