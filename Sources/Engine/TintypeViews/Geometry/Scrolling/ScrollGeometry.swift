/// A scroll view's offset and sizes.
public struct ScrollGeometry: Equatable, Sendable {
    /// Minus the top and leading insets at rest, as in UIKit.
    public var contentOffset: CGPoint
    public var contentSize: CGSize
    public var contentInsets: EdgeInsets
    public var containerSize: CGSize

    public init(contentOffset: CGPoint, contentSize: CGSize, contentInsets: EdgeInsets, containerSize: CGSize) {
        self.contentOffset = contentOffset
        self.contentSize = contentSize
        self.contentInsets = contentInsets
        self.containerSize = containerSize
    }

    init(of box: ScrollBox) {
        let (outer, inner): (CGRect, CGRect) = (box.visibleBounds, box.viewport)
        contentInsets = EdgeInsets(
            top: inner.minY - outer.minY, leading: inner.minX - outer.minX, bottom: outer.maxY - inner.maxY,
            trailing: outer.maxX - inner.maxX
        ).mirrored(if: box.environment.isRightToLeft)
        contentOffset = CGPoint(
            x: box.offset.x - contentInsets.leading, y: box.offset.y - box.absorbedOffset.y - contentInsets.top)
        contentSize = box.contentSize
        containerSize = inner.size
    }

    public var visibleRect: CGRect {
        CGRect(origin: contentOffset, size: CGRect(origin: .zero, size: containerSize).outset(by: contentInsets).size)
    }

    /// Unlike `visibleRect`, it is only as large as the container.
    public var bounds: CGRect { CGRect(origin: contentOffset, size: containerSize) }
}

extension ScrollGeometry: CustomDebugStringConvertible {
    public var debugDescription: String {
        "<ScrollGeometry: contentOffset \(contentOffset), contentSize \(contentSize), "
            + "contentInsets \(contentInsets), containerSize \(containerSize)>"
    }
}

nonisolated extension View {
    public func onScrollGeometryChange<Value: Equatable>(
        for type: Value.Type, of transform: @escaping (ScrollGeometry) -> Value,
        action: @escaping (_ oldValue: Value, _ newValue: Value) -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View {
        asSingleView().modifyingBoxes(
            LayoutObserver(
                name: "onScrollGeometryChange", location: SourceLocation(file, line), rule: .noRepeats,
                read: { $0.outermostScrollBoxes.first.map { transform(ScrollGeometry(of: $0)) } }, action: action))
    }

    public func onScrollVisibilityChange(
        threshold: Double = 0.5, _ action: @escaping (Bool) -> Void, file: StaticString = #filePath, line: Int = #line
    ) -> some View {
        modifyingBoxes(
            LayoutObserver<Bool>(
                name: "onScrollVisibilityChange", location: SourceLocation(file, line), rule: .noRepeats,
                read: { $0.isInSight(atLeast: threshold) }, action: { action($1) }))
    }

    public func onScrollTargetVisibilityChange<ID: Hashable>(
        idType: ID.Type, threshold: Double = 0.5, _ action: @escaping ([ID]) -> Void, file: StaticString = #filePath,
        line: Int = #line
    ) -> some View {
        asSingleView().modifyingBoxes(
            LayoutObserver<[ID]>(
                name: "onScrollTargetVisibilityChange", location: SourceLocation(file, line), rule: .noRepeats,
                read: { box in
                    box.outermostScrollBoxes.first?.targetBoxes.filter { $0.isInSight(atLeast: threshold) }
                        .compactMap { $0.identities.compactMap { $0.base as? ID }.last }
                }, action: { action($1) }))
    }
}

extension ViewBox {
    fileprivate func isInSight(atLeast share: Double) -> Bool {
        let seen: CGRect = frame.intersection(context.visibleRect ?? frame)
        return !seen.isEmpty && seen.width * seen.height >= frame.width * frame.height * share
    }

    /// The placed scroll views in this box that are inside no other, in paint order.
    final var outermostScrollBoxes: [ScrollBox] {
        (self as? ScrollBox).map { [$0] } ?? placedChildren.flatMap(\.outermostScrollBoxes)
    }
}
