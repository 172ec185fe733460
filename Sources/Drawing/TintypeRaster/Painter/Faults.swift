import Foundation
import TintypeGraphics

extension DisplayItem {
    /// Why the item must be left out, not counting the items of a group.
    package var fault: String? {
        switch self {
        case .fill(let path, _, let paint): return path.fault ?? paint.fault
        case .stroke(let path, let style, let paint, _):
            guard style.lineWidth >= 0, style.lineWidth < Box.limit else {
                return "a stroke whose width is negative, not finite or enormous is not drawn"
            }
            return path.fault ?? paint.fault
        case .glyphs(let run, let paint):
            guard run.size >= 0, run.size < Box.limit else {
                return "text whose size is negative, not finite or enormous is not drawn"
            }
            return paint.fault
        case .glass(let pane):
            guard pane.smoothing >= 0, pane.smoothing < Box.limit, pane.pieces.allSatisfy(\.tint.isFinite) else {
                return "glass whose tint or spacing is not finite is not drawn"
            }
            return pane.pieces.lazy.compactMap(\.outline.fault).first
        case .group(.transform(let transform), _):
            guard transform.isFinite, transform.determinant.isFinite else {
                return "content whose transform is not finite, or is enormous, is not drawn"
            }
            return transform.determinant == 0
                ? "content whose transform is singular has no area, and is not drawn" : nil
        case .group(.clip(let path, _), _):
            return path.fault.map { _ in "content whose clip is not finite, or is enormous, is not drawn" }
        case .group: return nil
        }
    }
}

extension Effect {
    /// Why the effect must be ignored, and its items drawn without it.
    package var fault: String? {
        switch self {
        case .opacity(let opacity) where opacity.isNaN:
            "an opacity that is not a number is ignored"
        case .colorFilter(let filter)
        where !(filter.red + filter.green + filter.blue + filter.alpha + filter.bias).sum().isFinite:
            "a colour effect whose amount is not finite is ignored"
        case .blur(let radius, _) where !radius.isFinite:
            "a blur whose radius is not finite is ignored"
        case .shadow(let shadow)
        where !areFinite(shadow.radius, shadow.offset.width, shadow.offset.height) || !shadow.color.isFinite:
            "a shadow whose radius, offset or colour is not finite is ignored"
        default: nil
        }
    }
}

extension Path {
    fileprivate var fault: String? {
        controlBox.isBounded ? nil : "a shape with a point that is not finite, or is enormous, is not drawn"
    }
}

extension Paint {
    var isClear: Bool {
        if case .color(let color) = self { color.alpha <= 0 } else { false }
    }

    fileprivate var fault: String? {
        switch self {
        case .color(let color):
            color.isFinite ? nil : "a colour with a component that is not finite is not drawn"
        case .gradient(let gradient):
            gradient.geometry.isFinite && gradient.stops.allSatisfy { $0.location.isFinite && $0.color.isFinite }
                ? nil : "a gradient with a position, angle or colour that is not finite is not drawn"
        case .image(let pattern):
            pattern.frame.isFinite ? nil : "an image whose frame is not finite is not drawn"
        case .material(let material):
            areFinite(material.blurRadius, material.saturation, material.blackLevel, material.whiteLevel)
                ? nil : "a material with a value that is not finite is not drawn"
        }
    }
}

extension GradientPaint.Geometry {
    fileprivate var isFinite: Bool {
        switch self {
        case .linear(let start, let end): areFinite(start.x, start.y, end.x, end.y)
        case .radial(let center, let start, let end): areFinite(center.x, center.y, start, end)
        case .elliptical(let center, let size, let start, let end):
            areFinite(center.x, center.y, size.width, size.height, start, end)
        case .angular(let center, let start, let end): areFinite(center.x, center.y, start.radians, end.radians)
        }
    }
}

extension RGBA {
    package var isFinite: Bool { components.sum().isFinite }
}

private func areFinite(_ values: CGFloat...) -> Bool { values.allSatisfy(\.isFinite) }
