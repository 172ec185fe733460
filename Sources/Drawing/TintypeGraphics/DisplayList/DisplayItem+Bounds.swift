import Foundation

extension DisplayItem {
    /// A rectangle that holds all that the item draws; null when it draws nothing. It is enormous when the item has no
    /// definite place, as with an invalid number or a plane that passes the eye.
    package var inkBounds: CGRect { [self].inkBox.rect }
}

extension [DisplayItem] {
    /// The items' `inkBounds`, together.
    package var inkBox: Box {
        // Groups nest as deeply as views do, so they are walked without recursion.
        var outer: [(rest: ArraySlice<DisplayItem>, box: Box, effect: Effect)] = []
        var rest: ArraySlice<DisplayItem> = self[...]
        var box: Box = .empty
        while true {
            switch rest.popFirst() {
            case .fill(let path, _, _): box = box.union(path.controlBox)
            case .stroke(let path, let style, _, _): box = box.union(path.controlBox.expanded(by: style.reach))
            case .glyphs(let run, _): box = box.union(run.inkBox)
            case .glass(let pane): box = box.union(pane.inkBox)
            case .group(let effect, let items):
                outer.append((rest, box, effect))
                (rest, box) = (items[...], .empty)
            case nil:
                guard let group = outer.popLast() else { return box }
                (rest, box) = (group.rest, group.box.union(group.effect.inkBox(ofContent: box)))
            }
        }
    }
}

extension Effect {
    /// How many standard deviations a blur spreads before it is too faint to see.
    package static let blurReach: Double = 3

    package func inkBox(ofContent content: Box) -> Box {
        switch self {
        case .transform(let transform): return content.applying(transform)
        case .clip(let path, _): return content.intersection(path.controlBox)
        case .blur(let radius, opaque: false): return content.expanded(by: Self.blurReach * max(radius.native, 0))
        case .shadow(let shadow) where shadow.kind != .inner:
            let cast: Box = content.expanded(by: Self.blurReach * max(shadow.radius.native, 0))
                .offset(by: Vector2(shadow.offset.width, shadow.offset.height))
            return shadow.kind == .alone ? cast : cast.union(content)
        case .mask, .opacity, .blend, .colorFilter, .blur, .shadow, .isolate, .unit: return content
        }
    }
}

extension StrokeStyle {
    /// The farthest that ink can lie from the path.
    package var reach: Double {
        let mitre: Double = lineJoin == .miter && miterLimit > 1 ? miterLimit.native : 1
        return max(lineWidth.native, 0) / 2 * max(mitre, lineCap == .square ? 2.squareRoot() : 1)
    }
}

extension GlyphRun {
    package var inkBox: Box {
        var box: Box = .empty
        for glyph in glyphs {
            let ink = Box(face.bounds(ofGlyph: glyph.index))
            guard !ink.isEmpty else { continue }
            let position: Vector2 = Vector2(origin) + Vector2(glyph.position)
            box.include(position + Vector2(ink.minX, ink.minY) * size.native)
            box.include(position + Vector2(ink.maxX, ink.maxY) * size.native)
        }
        return box
    }
}
