import TintypeGraphics
import TintypeText

/// What an audit looks at in a scene: the texts, the touch targets and the controls. Rectangles are global.
package struct AuditSurvey {
    /// What leads back from a finding to the code.
    package struct Origin {
        package var identifier: String?
        /// The named views around it, innermost first.
        package var views: [String] = []
        /// The first string or image name in it, as that is written in the code.
        package var literal: String?

        init(of box: ViewBox, identifier: String?) {
            self.identifier = identifier
            views = box.owner.map { sequence(first: $0, next: \.parent).compactMap(\.nameInLayoutTree) } ?? []
            box.forEachPlacedBox { literal = literal ?? ($0 as? TextBox)?.view.literal ?? ($0 as? ImageBox)?.view.name }
        }
    }

    /// A part of a text that has one colour and one line.
    package struct Piece {
        /// Around the glyphs' ink.
        package let rect: CGRect
        /// Nil for a gradient or the like.
        package let color: RGBA?
    }

    package struct PlacedText {
        package let string: String
        package let origin: Origin
        package let pieces: [Piece]
        package let isTruncated: Bool
        package let surroundings: Surroundings
        package let environment: EnvironmentValues
        /// Whether it is a part of one of iOS's controls, and no text of the user's.
        package let isSystems: Bool
        fileprivate let box: TextBox

        /// Whether iOS, and not the user, chooses its font and colour, as for a bar's title.
        package var hasImposedStyle: Bool { environment.imposedStyle != nil }

        /// Draws it in one flat colour, or with nil as it should be.
        package func paint(_ color: RGBA?) { box.probeColor = color }
    }

    package struct TouchTarget {
        package let label: String?
        package let origin: Origin
        package let frame: CGRect
    }

    /// What the views around one do to it.
    package struct Surroundings {
        /// Beyond this it is lost for good. It is open along the axes of a scroll view.
        package var limit: CGRect
        /// What can be seen now.
        package var sight: CGRect
        package var opacity: Double = 1
        /// The scroll view that moves it. Texts with different ones pass over each other by design.
        package var scrollView: ObjectIdentifier?
        /// Whether an offset or a transform has moved it, as is done to park a view off the screen.
        package var isDisplaced: Bool = false
        package var isRotated: Bool = false
        fileprivate var identifier: String?
        /// The limit, but for the edges of the canvas.
        fileprivate var clip: CGRect = AuditSurvey.open

        /// Whether a view, and not the canvas, takes some of a rectangle away.
        package func isClipped(_ rect: CGRect) -> Bool { !clip.encloses(rect) }
    }

    fileprivate static let open: CGRect = CGRect(x: -1e9, y: -1e9, width: 2e9, height: 2e9)

    /// Back to front.
    package private(set) var texts: [PlacedText] = []
    /// Those whose size is the user's choice, and which hold no text.
    package private(set) var targets: [TouchTarget] = []
    package private(set) var controls: [(element: AccessibilityNode, origin: Origin)] = []

    fileprivate init() {}

    fileprivate init(of root: ViewBox, canvas: CGRect, cutsOff: Bool) {
        let elements: [AccessibilityNode] = root.accessibilityElements
        controls = elements.filter(\.isControl).map { ($0, Origin(of: $0.box, identifier: $0.identifier)) }
        visit(root, in: Surroundings(limit: cutsOff ? canvas : Self.open, sight: canvas), elements: elements)
    }

    private mutating func visit(_ box: ViewBox, in outer: Surroundings, elements: [AccessibilityNode]) {
        guard !box.isInvisible, box.ownTrait(ObjectIdentifier(UnauditedTrait.self)) as? Bool != true else { return }
        var around: Surroundings = outer
        around.identifier = box.identifier ?? outer.identifier
        around.opacity *= (box as? ModifierBox<PixelEffect>)?.modifier.opacity ?? 1
        let toGlobal: ProjectionTransform = box.context.transformToGlobal
        if let scroll = box as? ScrollBox {
            let bounds: CGRect = scroll.visibleBounds.bounds(under: toGlobal)
            if box.environment.scrollSettings.isClipped { around.narrow(to: bounds) }
            for axis in scroll.axes.members {
                (around.limit, around.clip) = (around.limit.opened(along: axis), around.clip.opened(along: axis))
            }
            around.scrollView = ObjectIdentifier(scroll)
        } else if let clip = box as? any ClippingBox {
            around.narrow(to: clip.clipPath.boundingRect.bounds(under: toGlobal))
        } else if let text = box as? TextBox {
            around.isRotated = !toGlobal.isAxisAligned
            add(text, in: around)
        } else if let source = box as? any GestureSource {
            add(source, in: around, elements: elements)
        } else if let content = box.wrappedBox, content.globalFrame.size == box.globalFrame.size,
            content.globalFrame.origin != box.globalFrame.origin
        {
            around.isDisplaced = true
        }
        for child in box.reachableChildren { visit(child, in: around, elements: elements) }
    }

    private mutating func add(_ box: TextBox, in around: Surroundings) {
        guard let resolved = box.resolved, !box.environment.hidesContent, !around.limit.isNull,
            let layout = box.layout(in: box.proposal)
        else { return }
        let toGlobal: ProjectionTransform = box.context.transformToGlobal
        let pieces: [Piece] = layout.fragments.compactMap { fragment in
            guard let ink = fragment.glyphs.map({ DisplayItem.glyphs($0, .color(.black)).inkBounds }), !ink.isEmpty
            else { return nil }
            let style: any ShapeStyle =
                resolved.runs[fragment.runIndex].attributes.foreground?.style ?? ForegroundStyle()
            var color: RGBA?
            if case .color(let flat) = style.fill(in: box.environment).source { color = flat }
            return Piece(
                rect: ink.offsetBy(dx: box.frame.minX, dy: box.frame.minY).bounds(under: toGlobal), color: color)
        }
        guard !pieces.isEmpty else { return }
        texts.append(
            PlacedText(
                string: resolved.string, origin: Origin(of: box, identifier: around.identifier), pieces: pieces,
                isTruncated: layout.isTruncated, surroundings: around, environment: box.environment,
                isSystems: box.environment.isHiddenFromLayoutTree, box: box))
    }

    private mutating func add(_ source: any GestureSource, in around: Surroundings, elements: [AccessibilityNode]) {
        let handler: GestureHandler = source.handler
        let isButton: Bool = source.takes(.press)
        guard handler.recognizer.directTaps.contains(1), source.environment.isEnabled, !handler.isSizedBySystem,
            !handler.fillsRow, isButton || !source.environment.isHiddenFromLayoutTree
        else { return }
        var frame: CGRect = .null
        var holdsText: Bool = false
        source.forEachPlacedBox { box in
            holdsText = holdsText || (box as? TextBox)?.resolved?.runs.contains { $0.image == nil } == true
            let area: CGRect = (box as? ContentShapeBox)?.path?.boundingRect ?? box.frame
            if box.summary?.type != "offset" { frame = frame.union(area.bounds(under: box.context.transformToGlobal)) }
        }
        guard !holdsText, !frame.isEmpty, frame.intersects(around.sight) else { return }
        let element: AccessibilityNode? = elements.first { $0.frame == source.globalFrame }
        targets.append(
            TouchTarget(label: element?.label, origin: Origin(of: source, identifier: around.identifier), frame: frame))
    }
}

extension AuditSurvey.Surroundings {
    fileprivate mutating func narrow(to rect: CGRect) {
        (limit, sight, clip) = (limit.intersection(rect), sight.intersection(rect), clip.intersection(rect))
    }
}

extension CGRect {
    /// `contains` compares a union with this rectangle, which rounding can spoil.
    package func encloses(_ other: CGRect) -> Bool {
        !isNull && minX <= other.minX && minY <= other.minY && other.maxX <= maxX && other.maxY <= maxY
    }

    fileprivate func opened(along axis: Axis) -> CGRect {
        guard !isNull else { return self }
        var rect: CGRect = self
        (rect.origin[axis], rect.size[axis]) = (AuditSurvey.open.origin[axis], AuditSurvey.open.size[axis])
        return rect
    }
}

extension Image {
    fileprivate var name: String? {
        switch source {
        case .symbol(let name, _): name
        case .asset(let asset, _): asset.name
        case .bitmap: nil
        }
    }
}

extension PixelEffect {
    fileprivate var opacity: Double { kind == .opacity ? min(amount, 1) : 1 }
}

private enum UnauditedTrait: TraitKey {
    typealias Value = Bool
}

extension View {
    /// Marks a part of a control that cuts off or fades its text by design, such as a wheel.
    nonisolated package func leftOutOfAudits(_ isLeftOut: Bool = true) -> some View {
        trait(UnauditedTrait.self, isLeftOut)
    }
}

extension ViewHost {
    /// `cutsOff` is whether the canvas's edge is a real one, and not just the view's own.
    package func auditSurvey(cutsOff: Bool) -> AuditSurvey {
        reading { AuditSurvey(of: $0, canvas: CGRect(origin: .zero, size: canvasSize), cutsOff: cutsOff) }
            ?? AuditSurvey()
    }
}
