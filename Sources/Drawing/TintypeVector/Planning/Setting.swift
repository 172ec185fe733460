import Foundation
import TintypeGraphics
import TintypeRaster

/// Where an item is drawn, and what the groups around it hand down without a layer of their own.
struct Setting {
    /// Cairo's fixed-point numbers wrap some way beyond this many points.
    static let reach: Box = Box(minX: -1e6, minY: -1e6, maxX: 1e6, maxY: 1e6)

    /// From the item's points to the page's.
    var transform: CGAffineTransform = .identity
    var clips: [Mark.Clip] = []
    /// The part of the page that may be touched.
    var visible: Box
    var opacity: Double = 1
    var blendMode: BlendMode = .normal
    /// Outermost first. They are handed down only to an item of one colour.
    var filters: [ColorFilter] = []

    /// Whether drawing two overlapping things one by one would differ from drawing them as a group.
    var needsSingleItem: Bool { opacity < 1 || blendMode != .normal }

    var isSlanted: Bool { transform.b != 0 || transform.c != 0 }

    /// For the items of a layer that is drawn here.
    var withinLayer: Setting { Setting(transform: transform, visible: visible, filters: filters) }

    /// The setting of a group's items. Nil if the effect needs them drawn together.
    func entering(_ effect: Effect, around items: [DisplayItem]) -> Setting? {
        guard effect.fault == nil else { return self }
        var inner: Setting = self
        switch effect {
        case .transform(let projection):
            guard let affine = projection.affine else { return nil }
            inner.transform = affine.concatenating(transform)
            if !inner.transform.determinant.isNormal { inner.visible = .empty }
        case .clip(let path, let style):
            // What a material sees of a slanted shadow depends on the clip, so they go to the rasteriser together.
            if isSlanted, items.contains(where: \.isShadowOfMaterial) { return nil }
            let placed: Path = path.applying(transform)
            inner.visible = visible.intersection(placed.controlBox)
            if let rectangle = placed.rectangle {
                if !rectangle.holds(visible) {
                    inner.clips.append(Mark.Clip(path: Path(inner.visible.rect), isEvenOdd: false))
                }
            } else {
                guard Self.reach.holds(placed.controlBox) || !inner.visible.hasArea else { return nil }
                inner.clips.append(Mark.Clip(path: placed, isEvenOdd: style.isEOFilled))
            }
        case .opacity(let opacity):
            inner.opacity *= min(opacity, 1)
            if inner.opacity <= 0 { inner.visible = .empty }
        case .blend(let mode) where blendMode == .normal: inner.blendMode = mode
        case .colorFilter(let filter) where items.areOneColor: inner.filters.append(filter)
        case .blur(let radius, _) where radius <= 0: break
        case .shadow(let shadow) where shadow.color.alpha <= 0: if shadow.kind == .alone { inner.visible = .empty }
        case .unit: break
        default: return nil
        }
        return inner
    }

    /// An item of the page that draws as `item` does here.
    func placing(_ item: DisplayItem) -> DisplayItem {
        var effects: [Effect] = filters.reversed().map(Effect.colorFilter)
        effects.append(.transform(ProjectionTransform(transform)))
        if opacity < 1 { effects.append(.opacity(opacity)) }
        if blendMode != .normal { effects.append(.blend(blendMode)) }
        effects += clips.map { .clip($0.path, FillStyle(eoFill: $0.isEvenOdd)) }
        return effects.reduce(item) { .group($1, [$0]) }
    }

    func filtered(_ color: RGBA) -> RGBA {
        filters.reversed().reduce(color) { $0.alpha > 0 ? $1.applied(to: $0) : $0 }.clamped
    }
}
