import TintypeGraphics

/// A view's size and place.
public struct GeometryProxy {
    private let frame: CGRect
    private let context: PlacementContext
    public let safeAreaInsets: EdgeInsets

    init(of box: ViewBox) {
        frame = box.frame
        context = box.context
        safeAreaInsets = box.touchingInsets.mirrored(if: box.environment.isRightToLeft)
    }

    public var size: CGSize { frame.size }

    @_disfavoredOverload
    public func frame(in coordinateSpace: CoordinateSpace) -> CGRect {
        switch coordinateSpace {
        case .local: CGRect(origin: .zero, size: size)
        case .global: frame.bounds(under: context.transformToGlobal)
        case .named(let name): frame.bounds(under: context.transform(toSpace: name).transform)
        }
    }

    public func frame(in coordinateSpace: some CoordinateSpaceProtocol) -> CGRect {
        frame(in: coordinateSpace.coordinateSpace)
    }

    /// The rectangle of an enclosing space, in this view's own coordinates.
    public func bounds(of coordinateSpace: NamedCoordinateSpace) -> CGRect? {
        let found: (transform: ProjectionTransform, size: CGSize?) = context.transform(toSpace: coordinateSpace.name)
        guard let size = found.size, found.transform.isAxisAligned else { return nil }
        return CGRect(origin: .zero, size: size).bounds(under: fromLocal(found.transform).inverted())
    }

    public subscript<Value>(anchor: Anchor<Value>) -> Value {
        anchor.value(under: localToGlobal.inverted())
    }

    var localToGlobal: ProjectionTransform { fromLocal(context.transformToGlobal) }

    func givesSameAnswers(as other: GeometryProxy) -> Bool {
        frame == other.frame && safeAreaInsets == other.safeAreaInsets && context.hasSameSpaces(as: other.context)
    }

    private func fromLocal(_ transform: ProjectionTransform) -> ProjectionTransform {
        ProjectionTransform(translation: frame.origin).concatenating(transform)
    }
}
