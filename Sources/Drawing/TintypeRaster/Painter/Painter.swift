import CRasterKernels
import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// Draws the items of one display list.
final class Painter {
    let allocator: PlaneAllocator = PlaneAllocator()
    private(set) var diagnostics: [Diagnostic] = []
    /// The mean luma behind each probing pane, by its tag.
    var probedLumas: [Int: Double] = [:]
    private var hasErased: Bool = false

    /// Leaves the picture in the plane, with straight alpha.
    func paint(_ list: DisplayList, on plane: Plane) throws(TintypeError) {
        if !list.background.isFinite { report("the background colour is not a number, and is left clear") }
        let background: RGBA = list.background.isFinite ? list.background : .clear
        plane.fill(with: background)
        let scale = ProjectionTransform(CGAffineTransform(scaleX: list.scale, y: list.scale))
        try draw(list.items, in: DrawingState(layer: Layer(plane), transform: scale))
        if background.alpha < 1 || hasErased { plane.withWindow(nil, tt_unpremultiply) }
    }

    /// Records an invalid value, once however often it is met.
    func report(_ message: String) {
        let diagnostic = Diagnostic(.invalidValue, message)
        if !diagnostics.contains(diagnostic) { diagnostics.append(diagnostic) }
    }

    func draw(_ items: [DisplayItem], in state: DrawingState) throws(TintypeError) {
        // Transforms and clips nest as deeply as views do, so only a new layer recurses.
        var pending: [(item: DisplayItem, state: DrawingState)] = items.reversed().map { ($0, state) }
        while let (item, state) = pending.popLast() {
            if let fault = item.fault {
                report(fault)
                continue
            }
            switch item {
            case .fill(let path, let style, let paint): try fill(path, style: style, with: paint, in: state)
            case .stroke(let path, let style, let paint, let antialiased):
                try stroke(path, style: style, antialiased: antialiased, with: paint, in: state)
            case .glyphs(let run, let paint): try draw(run, with: paint, in: state)
            case .glass(let pane): try draw(pane, in: state)
            case .group(let effect, let items):
                guard !items.isEmpty, let inner = try apply(effect, to: items, in: state), !inner.visible.isEmpty
                else { continue }
                if inner.needsSingleItem, items.count > 1 {
                    inner.composite(.pixels(try flatten(items, in: inner)))
                } else {
                    for item in items.reversed() { pending.append((item, inner)) }
                }
            }
        }
    }

    /// Returns the state in which to draw the items, or nil when they have been dealt with.
    private func apply(_ effect: Effect, to items: [DisplayItem], in state: DrawingState) throws(TintypeError)
        -> DrawingState?
    {
        if let fault = effect.fault {
            report(fault)
            return state
        }
        var inner: DrawingState = state
        switch effect {
        case .transform(let transform):
            inner.transform = transform.concatenating(state.transform)
            // Valid transforms can multiply to one so small or large that nothing of the items is in sight.
            return inner.transform.isFinite && inner.transform.determinant.isNormal ? inner : nil
        case .unit:
            return state
        case .clip(let path, let style):
            return try clip(state, to: path, style: style, around: items)
        case .opacity(let opacity):
            inner.opacity *= min(opacity, 1)
            return inner.opacity > 0 ? inner : nil
        case .blend(let mode) where state.blendMode == .normal:
            if mode == .destinationOut { hasErased = true }
            inner.blendMode = mode
            return inner
        case .colorFilter(let filter) where items.areOneColor:
            inner.filters.append(filter)
            return inner
        case .colorFilter(let filter):
            let plane: Plane = try flatten(items, in: state)
            plane.apply(filter)
            state.composite(.pixels(plane))
        case .blend, .isolate:
            state.composite(.pixels(try flatten(items, in: state)))
        case .mask(let mask, let inverted):
            try draw(items, maskedBy: mask, inverted: inverted, in: state)
        case .blur(let radius, let opaque):
            guard radius > 0 else { return state }
            try draw(items, blurredBy: radius, opaque: opaque, in: state)
        case .shadow(let shadow):
            guard shadow.color.alpha > 0 else { return shadow.kind == .alone ? nil : state }
            try draw(items, casting: shadow, in: state)
        }
        return nil
    }
}
