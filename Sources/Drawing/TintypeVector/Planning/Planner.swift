import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster

/// Turns the items of one layer into marks, by the rasteriser's rules for what makes a layer.
struct Planner {
    let page: Page
    /// What lies under this layer, where a material can see it.
    let beneath: [DisplayItem]
    private(set) var marks: [Mark] = []
    /// The layer so far, in the page's coordinates, for the bitmaps that depend on it.
    private(set) var drawn: [DisplayItem] = []

    static func marks(of list: DisplayList, on page: Page) throws(TintypeError) -> [Mark] {
        let ground: DisplayItem = .fill(Path(page.bounds.rect), FillStyle(), .color(list.background))
        var planner = Planner(page: page, beneath: [])
        try planner.add([ground] + list.items, in: Setting(visible: page.bounds))
        return planner.marks
    }

    /// All that a material would see now.
    var backdrop: [DisplayItem] { beneath + [.group(.isolate, drawn)] }

    private mutating func add(_ items: [DisplayItem], in setting: Setting) throws(TintypeError) {
        // Transforms and clips nest as deeply as views do, so only a new layer recurses.
        var pending: [(item: DisplayItem, setting: Setting)] = items.reversed().map { ($0, setting) }
        while let (item, setting) = pending.popLast() {
            guard item.fault == nil, setting.visible.hasArea else { continue }
            guard case .group(let effect, let items) = item, let inner = setting.entering(effect, around: items) else {
                try lay(item, in: setting)
                continue
            }
            if inner.needsSingleItem, items.count > 1 {
                try lay(.group(.isolate, items), in: inner)
            } else {
                pending += items.reversed().map { ($0, inner) }
            }
        }
    }

    /// Adds a shape, or a group that is drawn as one.
    private mutating func lay(_ item: DisplayItem, in setting: Setting) throws(TintypeError) {
        // A bitmap's smoothed edge may reach a pixel beyond the outline.
        let region: Box = [item].inkBox.applying(setting.transform).expanded(by: 1 / page.scale)
            .intersection(setting.visible)
        guard region.hasArea, setting.opacity > 0 else { return }
        if page.expresses(setting.blendMode), !item.blendsWithItsLayer {
            if let mark = try mark(for: item, in: setting, region: region) { marks.append(mark) }
        } else {
            try blend(item, in: setting, region: region)
        }
        drawn.append(setting.placing(item))
    }

    /// Nil for an item that shows nothing.
    private func mark(for item: DisplayItem, in setting: Setting, region: Box) throws(TintypeError) -> Mark? {
        var inner: Setting = setting.withinLayer
        inner.visible = region
        guard var mark = try ownMark(for: item, in: inner) else { return nil }
        mark.clips = setting.clips + mark.clips
        mark.opacity *= setting.opacity
        mark.blendMode = setting.blendMode
        if case .shape(let shape, .color(let color)) = mark.content {
            mark.content = .shape(shape, .color(color.multiplyingAlpha(by: mark.opacity)))
            mark.opacity = 1
        }
        return mark
    }

    private func ownMark(for item: DisplayItem, in setting: Setting) throws(TintypeError) -> Mark? {
        guard case .group(let effect, let items) = item else { return try shapeMark(for: item, in: setting) }
        switch effect {
        case .isolate, .blend:
            return Mark(content: .group(try layer(items, in: setting)), region: setting.visible)
        case .mask(let mask, inverted: false):
            return masking(try layer(items, in: setting), by: try layer(mask, in: setting), in: setting.visible)
        case .mask(let mask, inverted: true):
            guard let holes = try layer(mask, in: setting).all({ $0.hole(in: page.bounds) }) else { break }
            return Mark(content: .group(try layer(items, in: setting)), region: setting.visible, clips: holes)
        case .shadow(var shadow) where shadow.kind == .drop:
            // When the rasteriser has to resample a shadow, it lets materials see the one that they cast.
            if setting.isSlanted, item.isShadowOfMaterial { break }
            shadow.kind = .alone
            let cast: Mark = try bitmapMark(for: .group(.shadow(shadow), items), in: setting)
            let content = Mark(content: .group(try layer(items, in: setting)), region: setting.visible)
            return Mark(content: .group([cast, content]), region: setting.visible)
        default: break
        }
        return try bitmapMark(for: item, in: setting)
    }

    private func layer(_ items: [DisplayItem], in setting: Setting) throws(TintypeError) -> [Mark] {
        var planner = Planner(page: page, beneath: backdrop)
        try planner.add(items, in: setting)
        return planner.marks
    }

    /// A symbol is a colour seen through its shapes. Painting them in that colour spares viewers a soft mask.
    private func masking(_ content: [Mark], by mask: [Mark], in region: Box) -> Mark {
        guard content.count == 1, let only = content.first, only.clips.isEmpty, only.blendMode == .normal,
            case .shape(.fill(let path, _), .color(var color)) = only.content,
            let cover = path.applying(only.transform).rectangle
        else { return Mark(content: .masked(content, by: mask), region: region) }
        let opacity: Double = color.alpha
        color.alpha = 1
        guard let painted = mask.all({ $0.repainted(in: color) }) else {
            return Mark(content: .masked(content, by: mask), region: region)
        }
        let edge = Mark.Clip(path: Path(cover.intersection(page.bounds).rect), isEvenOdd: false)
        return Mark(content: .group(painted), region: region, clips: [edge], opacity: opacity)
    }

    /// Adds an item that mixes with the layer in a way that the format lacks.
    private mutating func blend(_ item: DisplayItem, in setting: Setting, region: Box) throws(TintypeError) {
        if setting.blendMode == .destinationOut {
            var plain: Setting = setting
            plain.blendMode = .normal
            if let hole = try mark(for: item, in: plain, region: region)?.hole(in: page.bounds) {
                return cut(hole, within: region)
            }
        }
        if let mark = try blendedShapeMark(for: item, in: setting, region: region) { return marks.append(mark) }
        let patch: Patch = try rasterize(drawn + [setting.placing(item)], in: region, over: beneath)
        if !patch.bitmap.isOpaque { cut(Mark.Clip(outside: Path(patch.frame.rect), in: page.bounds), within: region) }
        marks.append(Mark(patch.bitmap, over: patch.frame))
    }

    private mutating func cut(_ hole: Mark.Clip, within region: Box) {
        for index in marks.indices where !marks[index].region.intersection(region).isEmpty {
            marks[index].clips.append(hole)
        }
    }
}
