import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster

extension Planner {
    /// Pixels from the rasteriser, and the part of the page that they cover.
    struct Patch {
        let bitmap: Bitmap
        let frame: Box

        func ink(under transform: CGAffineTransform) -> Mark.Ink {
            .bitmap(bitmap, placement: bitmap.placement(over: frame.rect).concatenating(transform.inverted()))
        }
    }

    /// More points than any material's blur reaches.
    private static let backdropReach: Double = 150

    /// An item that the format cannot express, as a bitmap of that item alone.
    func bitmapMark(for item: DisplayItem, in setting: Setting) throws(TintypeError) -> Mark {
        let patch: Patch = try rasterize([setting.placing(item)], in: setting.visible, over: backdrop)
        return Mark(patch.bitmap, over: patch.frame)
    }

    func rasterize(_ items: [DisplayItem], in region: Box, over backdrop: [DisplayItem]) throws(TintypeError) -> Patch {
        let block: Box = page.pixels(covering: region)
        let seesBackdrop: Bool = items.seeTheirBackdrop
        let surroundings: Box = seesBackdrop ? page.pixels(covering: region.expanded(by: Self.backdropReach)) : block
        let bitmap: Bitmap = try Rasterizer.rasterize(
            items, in: block, scale: page.scale, over: seesBackdrop ? backdrop : [], within: surroundings)
        return Patch(bitmap: bitmap, frame: page.points(of: block))
    }
}

extension [DisplayItem] {
    /// Whether any of them, at any depth, takes its colours from what lies beneath.
    var seeTheirBackdrop: Bool {
        var pending: [DisplayItem] = self
        while let item = pending.popLast() {
            if case .group(let effect, let items) = item {
                pending += items
                if case .mask(let mask, _) = effect { pending += mask }
            } else if item.paint?.isSelfContained != true {
                return true
            }
        }
        return false
    }
}

extension DisplayItem {
    fileprivate var paint: Paint? {
        switch self {
        case .fill(_, _, let paint), .stroke(_, _, let paint, _), .glyphs(_, let paint): paint
        default: nil
        }
    }

    var isShadowOfMaterial: Bool {
        guard case .group(.shadow, let items) = self else { return false }
        return items.seeTheirBackdrop
    }

    /// Whether it is a group that leaves its items on the layer, and one of those has a blend mode.
    var blendsWithItsLayer: Bool {
        var pending: [(item: DisplayItem, isInside: Bool)] = [(self, false)]
        while let (item, isInside) = pending.popLast() {
            switch item {
            case .group(.blend(let mode), _) where isInside && mode != .normal: return true
            case .group(.transform, let items), .group(.clip, let items), .group(.unit, let items):
                pending += items.map { ($0, true) }
            case .group(.opacity(let opacity), let items) where items.count == 1 || opacity >= 1:
                pending += items.map { ($0, true) }
            default: break
            }
        }
        return false
    }
}

extension Paint {
    fileprivate var isSelfContained: Bool {
        switch self {
        case .color, .gradient, .image: true
        default: false
        }
    }
}
