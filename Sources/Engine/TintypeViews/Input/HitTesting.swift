import TintypeGraphics

/// A box that stops touches at places where it draws nothing. Points are in the coordinates of its frame.
protocol SolidBox: ViewBox {
    func isSolid(at point: CGPoint) -> Bool
}

/// A box that shows its content only inside a path, in the coordinates of its frame.
protocol ClippingBox: ViewBox {
    var clipPath: Path { get }
}

extension TextBox: SolidBox {
    func isSolid(at point: CGPoint) -> Bool { frame.contains(point) }
}

extension ImageBox: SolidBox {
    func isSolid(at point: CGPoint) -> Bool { frame.contains(point) }
}

extension ScrollBox: SolidBox {
    func isSolid(at point: CGPoint) -> Bool { visibleBounds.contains(point) }
}

struct HitTesting: BoxModifier {
    let isEnabled: Bool

    static var boxType: ModifierBox<Self>.Type { HitTestingBox.self }
}

final class HitTestingBox: ModifierBox<HitTesting> {
    override func modifierDidChange() {}

    override var acceptsTaps: Bool { modifier.isEnabled }
}

struct ContentShape: BoxModifier {
    let shape: (any Shape)?
    let isEvenOdd: Bool

    static var boxType: ModifierBox<Self>.Type { ContentShapeBox.self }
}

final class ContentShapeBox: ModifierBox<ContentShape>, SolidBox {
    override func modifierDidChange() {}

    var path: Path? {
        modifier.shape.map {
            $0.path(in: CGRect(origin: .zero, size: frame.size)).applying($0.transform(to: frame, in: environment))
        }
    }

    func isSolid(at point: CGPoint) -> Bool { path?.contains(point, eoFill: modifier.isEvenOdd) ?? false }
}

struct RowMark: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { RowBox.self }
}

final class RowBox: ModifierBox<RowMark>, SolidBox {
    override func modifierDidChange() {}

    func isSolid(at point: CGPoint) -> Bool { frame.contains(point) }
}

nonisolated extension View {
    public func allowsHitTesting(_ enabled: Bool) -> some View {
        modifyingBoxes(HitTesting(isEnabled: enabled))
    }

    public func contentShape(_ shape: some Shape, eoFill: Bool = false) -> some View {
        takingTouches(in: shape, eoFill: eoFill)
    }

    /// With no shape, it changes nothing.
    package func takingTouches(in shape: (any Shape)?, eoFill: Bool) -> some View {
        modifyingBoxes(ContentShape(shape: shape, isEvenOdd: eoFill))
    }

    /// Marks a list's row, which hands a touch that nothing else wants to the button or link inside it.
    package func actingAsRow() -> some View { modifyingBoxes(RowMark()) }
}

extension ViewBox {
    /// The children that the user can see, touch or hear: not a mask, nor what a presentation shuts off.
    final var reachableChildren: [ViewBox] {
        let children: [ViewBox] = placedChildren
        guard children.count == 2, let content = wrappedBox else { return children }
        if let staged = (self as? any StagingBox)?.stagedBox {
            // What dims the screen reaches its corners, and a sheet that leaves the rest in use does not.
            return staged.hitPath(to: CGPoint(x: 1, y: 1)) == nil ? children : [staged]
        }
        return summary?.type == "mask" ? [content] : children
    }

    /// The boxes from this one down to the front-most that a finger at a global point would land on.
    final func hitPath(to global: CGPoint) -> [ViewBox]? {
        guard acceptsTaps, !context.isDeparting else { return nil }
        let point: CGPoint = global.applying(context.transformToGlobal.inverted())
        guard admits(point) else { return nil }
        for child in reachableChildren.reversed() {
            if let path = child.hitPath(to: global) { return [self] + path }
        }
        return stops(point) ? [self] : nil
    }

    /// As on iOS, the user's clips hide what overflows and leave it touchable. The system's own do not.
    private func admits(_ point: CGPoint) -> Bool {
        switch self {
        case let scroll as ScrollBox: !environment.scrollSettings.isClipped || scroll.isSolid(at: point)
        case let shape as ContentShapeBox: shape.modifier.shape == nil || shape.isSolid(at: point)
        case let clip as any ClippingBox where environment.isHiddenFromLayoutTree: clip.clipPath.contains(point)
        default: true
        }
    }

    private func stops(_ point: CGPoint) -> Bool {
        if let solid = self as? any SolidBox { return solid.isSolid(at: point) }
        if summary?.type == "Canvas" { return frame.contains(point) }
        return placedChildren.isEmpty && drawnItems.contains { $0.covers(point) }
    }

    /// The boxes with gestures among this one and those inside it, outermost first.
    final var gestureSources: [any GestureSource] {
        guard acceptsTaps else { return [] }
        let own: (any GestureSource)? = self as? any GestureSource
        let inner: [any GestureSource] =
            own?.handler.excludesContent == true ? [] : reachableChildren.flatMap(\.gestureSources)
        return (own.map { [$0] } ?? []) + inner
    }
}

extension [ViewBox] {
    /// The gestures that a touch on the last box of this path is offered to, outermost first.
    var gestureSources: [any GestureSource] {
        var sources: [any GestureSource] = []
        var row: (box: ViewBox, sourcesOutside: Int)?
        for box in self {
            if box is RowBox { row = (box, sources.count) }
            guard let source = box as? any GestureSource else { continue }
            sources.append(source)
            if source.handler.excludesContent { return sources }
        }
        guard let row else { return sources }
        let filling: [any GestureSource] = row.box.gestureSources.filter { source in
            source.handler.fillsRow && !sources.contains { $0 === source }
        }
        let isTapTaken: Bool = sources[row.sourcesOutside...].contains { $0.takes(.tap(count: 1)) }
        let button: [any GestureSource] =
            isTapTaken ? [] : [any GestureSource](filling.filter { $0.takes(.tap(count: 1)) }.prefix(1))
        return sources + filling.filter { !$0.takes(.tap(count: 1)) } + button
    }
}

extension DisplayItem {
    fileprivate func covers(_ point: CGPoint) -> Bool {
        switch self {
        case .fill(let path, let style, let paint): !paint.isClear && path.contains(point, eoFill: style.isEOFilled)
        case .stroke(let path, let style, let paint, _): !paint.isClear && path.strokedPath(style).contains(point)
        case .group(_, let items): items.contains { $0.covers(point) }
        default: inkBounds.contains(point)
        }
    }
}

extension Paint {
    fileprivate var isClear: Bool {
        if case .color(let color) = self { color.alpha <= 0 } else { false }
    }
}
