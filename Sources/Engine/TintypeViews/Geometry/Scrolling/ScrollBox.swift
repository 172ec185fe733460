import TintypeGraphics

/// Where a scroll view has been asked to go.
enum ScrollRequest {
    /// As a finger would leave it: the target behaviour decides where it comes to rest.
    case drag(to: CGPoint)
    /// Nil coordinates stay as they are.
    case offset(x: CGFloat?, y: CGFloat?)
    case view(id: AnyHashable, anchor: UnitPoint?)
}

/// The box of a scroll view. Offsets run from the leading edge, and are zero with the content's start at rest.
final class ScrollBox: PrimitiveBox<ScrollContainer> {
    /// The name of the content's own coordinates.
    private struct ContentName: Hashable {}

    /// Lazy content is sized by estimates, so reaching a row can take a few tries.
    private static let attemptLimit: Int = 5

    private lazy var content: ScopedContent<PlaceholderContentView<Never>> = ScopedContent(in: self)
    private var settings: ScrollSettings = ScrollSettings()
    /// Nil until the view has been scrolled. Until then it follows its default anchor.
    private var chosenOffset: CGPoint?
    private var offsetAnimator: Animator<CGPoint> = Animator()
    private var request: (destination: ScrollRequest, attempts: Int)?
    private var linkedPosition: ScrollPosition?
    private var contentOrigin: CGPoint = .zero
    /// Nil until the first placement.
    private var lastMaximumOffset: CGPoint?
    /// Where the finger that is dragging the content found it.
    var offsetAtTouch: CGPoint?

    private(set) var contentSize: CGSize = .zero
    /// How much longer than on the device the scene has made this view, to show all its content.
    var stretch: CGSize = .zero {
        didSet { invalidate() }
    }

    override class var comparesViews: Bool { false }

    var axes: Axis.Set { view.axes }
    /// The axis of a single offset: vertical, unless the view only scrolls sideways.
    var mainAxis: Axis { axes == .horizontal ? .horizontal : .vertical }
    var offset: CGPoint { offsetAnimator.value(at: graph.time) ?? .zero }

    /// The part of the offset that went into collapsing the bar above, and so moved the frame and not the content.
    var absorbedOffset: CGPoint { CGPoint(x: 0, y: isUnderCollapsingBar ? settings.barCollapse.height : 0) }

    private var isUnderCollapsingBar: Bool {
        settings.barCollapse.limit > 0 && axes.includes(.vertical) && touchingInsets.top > 0
    }

    /// The frame less the margins: where content lies at rest.
    var viewport: CGRect { frame.inset(by: settings.margins.mirrored(if: environment.isRightToLeft)) }
    /// The frame and the safe area that content scrolls under.
    var visibleBounds: CGRect { frame.outset(by: touchingInsets) }

    func scroll(to destination: ScrollRequest) {
        request = (destination, 0)
    }

    override func viewDidChange() {
        settings = environment.scrollSettings
        content.update(view.content, environment: environment) { $0.scrollSettings.position = nil }
        invalidate()
        guard let link = settings.position, link.position != linkedPosition else { return }
        if let destination = link.request(isFirst: linkedPosition == nil) { scroll(to: destination) }
        linkedPosition = link.position
    }

    // MARK: Layout

    private func contentBox(in proposal: ProposedViewSize) -> (box: ViewBox, offer: ProposedViewSize)? {
        var offer: ProposedViewSize = proposal.inset(by: settings.margins)
        let container: ProposedViewSize = offer.inset(
            by: EdgeInsets(top: stretch.height, leading: stretch.width, bottom: 0, trailing: 0))
        for axis in axes.members { offer[axis] = nil }
        return content.box(inContainerOf: container).map { ($0, offer) }
    }

    override func measure(_ proposal: ProposedViewSize) -> CGSize {
        let inner: CGSize = contentBox(in: proposal).map { $0.box.size(in: $0.offer) } ?? .zero
        var size: CGSize = CGRect(origin: .zero, size: inner).outset(by: settings.margins).size
        for axis in axes.members { size[axis] = proposal[axis] ?? size[axis] }
        return size
    }

    override func placeContent() {
        guard let (box, offer) = contentBox(in: proposal) else { return }
        trackFrame()
        for reader in settings.readers { reader.add(self) }
        contentSize = box.size(in: offer)
        followSizeChange()
        offsetAnimator.set(restingOffset, at: self)
        contentOrigin = origin(ofContentAt: offset)
        box.place(at: .zero, proposal: offer, context: contentContext)
        if let (destination, attempts) = request.take(), attempts < Self.attemptLimit {
            pursue(destination, attempts: attempts)
        }
    }

    private var contentContext: PlacementContext {
        let names: [AnyHashable] = ([nil] + axes.members).map { ScrollViewportName(axis: $0) }
        var outer: PlacementContext = context.naming(viewport, names)
        var visible: CGRect = context.visibleRect ?? visibleBounds
        for axis in axes.members {
            outer.safeArea = outer.safeArea.removing(axis.edges)
            guard settings.isClipped || context.visibleRect == nil else { continue }
            (visible.origin[axis], visible.size[axis]) = (visibleBounds.origin[axis], visibleBounds.size[axis])
        }
        outer.visibleRect = visible
        return outer.entering(ProjectionTransform(translation: contentOrigin))
            .naming(CGRect(origin: .zero, size: contentSize), [ContentName()])
    }

    private func origin(ofContentAt offset: CGPoint) -> CGPoint {
        let anchor: UnitPoint = settings.alignmentAnchor ?? (axes.members.count == 2 ? .center : .topLeading)
        var local: CGPoint = .zero
        for axis in axes.members {
            local[axis] = max(0, viewport.size[axis] - contentSize[axis]) * anchor[axis] - offset[axis]
            local[axis] += min(absorbedOffset[axis], max(0, offset[axis]))
        }
        if environment.isRightToLeft { local.x = viewport.width - local.x - contentSize.width }
        return CGPoint(x: viewport.origin.x + local.x, y: viewport.origin.y + local.y)
    }

    override var placedChildren: [ViewBox] { content.placedBoxes }

    override func draw(into items: inout [DisplayItem]) {
        let shift = CGPoint(x: contentOrigin.x - frame.origin.x, y: contentOrigin.y - frame.origin.y)
        let scale: CGFloat = environment.displayScale
        let inside: CGPoint = CGRect(origin: shift, size: .zero).snapped(toScale: scale).origin
        let origin = CGPoint(x: drawnFrame.origin.x + inside.x, y: drawnFrame.origin.y + inside.y)
        let moved: DisplayItem = .group(
            .transform(ProjectionTransform(translation: origin)), placedChildren.flatMap(\.drawnItems))
        let clip = Path(drawnFrame.outset(by: touchingInsets).snapped(toScale: scale))
        items.append(settings.isClipped ? .group(.clip(clip, FillStyle(antialiased: false)), [moved]) : moved)
    }

    override var summary: BoxSummary? {
        BoxSummary(
            "ScrollView",
            arguments: ["offsetX": offset.x == 0 ? nil : offset.x, "offsetY": offset.y == 0 ? nil : offset.y])
    }

    // MARK: Offsets

    var maximumOffset: CGPoint {
        var limit: CGPoint = .zero
        for axis in axes.members where contentSize[axis].isFinite {
            limit[axis] = max(0, contentSize[axis] - viewport.size[axis] + absorbedOffset[axis])
        }
        return limit
    }

    private var restingOffset: CGPoint {
        let anchor: UnitPoint = settings.initialAnchor ?? .topLeading
        return clamped(chosenOffset ?? CGPoint(x: maximumOffset.x * anchor.x, y: maximumOffset.y * anchor.y))
    }

    /// Content that rests at the anchor for size changes stays there, and any other keeps its offset.
    private func followSizeChange() {
        let anchor: UnitPoint = settings.sizeChangeAnchor ?? .topLeading
        defer { lastMaximumOffset = maximumOffset }
        guard let limit = lastMaximumOffset else {
            guard anchor != settings.initialAnchor ?? .topLeading else { return }
            // Lazy content is still finding its size, so the opening offset is fixed once layout is over.
            return graph.callbacks.add("defaultScrollAnchor") { [weak self] in self?.chosenOffset = self?.restingOffset
            }
        }
        guard request == nil, var offset = chosenOffset else { return }
        for axis in axes.members where abs(offset[axis] - limit[axis] * anchor[axis]) < 0.5 && anchor[axis] > 0 {
            offset[axis] = maximumOffset[axis] * anchor[axis]
        }
        chosenOffset = offset
    }

    private func clamped(_ point: CGPoint) -> CGPoint {
        CGPoint(x: point.x > 0 ? min(point.x, maximumOffset.x) : 0, y: point.y > 0 ? min(point.y, maximumOffset.y) : 0)
    }

    /// Takes one step towards a request, from what the last placement shows, and asks for another if it moved.
    private func pursue(_ destination: ScrollRequest, attempts: Int) {
        let current: CGPoint = restingOffset
        let wanted: CGPoint
        switch destination {
        case .drag(let point): wanted = point
        case .offset(let x, let y): wanted = CGPoint(x: x ?? current.x, y: y ?? current.y)
        case .view(let id, let anchor):
            guard let target = frame(ofViewWithID: id) else { return }
            wanted = offset(showing: target, anchor: anchor, from: current)
        }
        chosenOffset = clamped(wanted)
        if chosenOffset != current || graph.needsLayout {
            request = (destination, attempts + 1)
            graph.needsLayout = true
        } else if case .drag = destination {
            finishDrag()
        }
    }

    private func offset(showing target: CGRect, anchor: UnitPoint?, from current: CGPoint) -> CGPoint {
        var result: CGPoint = current
        for axis in axes.members {
            // A view gets to the top only after the bar has collapsed.
            let collapsesBar: Bool = axis == .vertical && isUnderCollapsingBar && target.minY > 0
            let alignedAtStart: CGFloat = target.start(axis) + (collapsesBar ? settings.barCollapse.limit : 0)
            let alignedAtEnd: CGFloat = target.end(axis) - viewport.size[axis] + absorbedOffset[axis]
            result[axis] =
                anchor.map { alignedAtStart + (alignedAtEnd - alignedAtStart) * $0[axis] }
                ?? min(max(current[axis], alignedAtEnd), alignedAtStart)
        }
        return result
    }

    private func finishDrag() {
        let targets: [(id: AnyHashable?, frame: CGRect)] = targetBoxes.map {
            ($0.identities.last, frameInContent(of: $0))
        }
        var target = ScrollTarget(
            rect: CGRect(origin: restingOffset, size: viewport.size).offsetBy(dx: 0, dy: -absorbedOffset.y))
        settings.targetBehavior?.updateTarget(
            &target,
            context: ScrollTargetBehaviorContext(
                originalTarget: target, contentSize: contentSize, containerSize: viewport.size, axes: axes,
                environment: environment, targetFrames: targets.map(\.frame)))
        let rest: CGPoint = clamped(target.rect.offsetBy(dx: 0, dy: absorbedOffset.y).origin)
        if rest != restingOffset {
            chosenOffset = rest
            graph.needsLayout = true
        }
        guard let link = settings.position else { return }
        let line: CGFloat =
            rest[mainAxis] - absorbedOffset[mainAxis] + viewport.size[mainAxis] * (link.anchor?[mainAxis] ?? 0)
        let shown: [(id: AnyHashable?, frame: CGRect)] = targets.sorted {
            $0.frame.start(mainAxis) < $1.frame.start(mainAxis)
        }
        let tolerance: CGFloat = link.anchor?[mainAxis] == 1 ? -1e-6 : 1e-6
        let position: ScrollPosition = link.position(
            afterDragTo: (shown.first { $0.frame.end(mainAxis) > line + tolerance } ?? shown.last)?.id)
        linkedPosition = position
        graph.callbacks.add("scrollPosition") { link.report(position) }
    }

    // MARK: Finding views in the content

    private func frameInContent(of box: ViewBox) -> CGRect { inContent(box.frame, context: box.context) }

    private func inContent(_ rect: CGRect, context: PlacementContext) -> CGRect {
        var result: CGRect = rect.bounds(under: context.transform(toSpace: ContentName()).transform)
        if environment.isRightToLeft { result.origin.x = contentSize.width - result.maxX }
        return result
    }

    /// The placed boxes of the content, without those of other scroll views.
    private var scrolledBoxes: [ViewBox] {
        var found: [ViewBox] = []
        func collect(_ box: ViewBox) {
            found.append(box)
            if !(box is ScrollBox) { box.placedChildren.forEach(collect) }
        }
        placedChildren.forEach(collect)
        return found
    }

    var targetBoxes: [ViewBox] {
        scrolledBoxes.filter { $0.ownTrait(ObjectIdentifier(ScrollTargetLayoutTrait.self)) as? Bool == true }
            .flatMap(\.baseBox.placedChildren)
    }

    private func frame(ofViewWithID id: AnyHashable) -> CGRect? {
        let boxes: [ViewBox] = scrolledBoxes
        if let box = boxes.first(where: { $0.ownTrait(ObjectIdentifier(IdentityTrait.self)) as? AnyHashable == id }) {
            return frameInContent(of: box)
        }
        for box in boxes {
            if let rect = (box as? any LazyContainerBox)?.frame(ofRowWithID: id) {
                return inContent(rect, context: box.context)
            }
        }
        return nil
    }
}
