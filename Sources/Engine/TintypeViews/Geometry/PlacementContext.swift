import TintypeGraphics

/// What the placing pass carries downwards. Rectangles are in the same coordinates as the frames placed with it.
struct PlacementContext {
    private var innermost: CoordinateLink?
    var safeArea: SafeArea = SafeArea()
    /// What can be seen, which is all that lazy containers build. Nil for no limit.
    var visibleRect: CGRect?
    /// Whether the view has been removed, and is shown only until its transition ends.
    var isDeparting: Bool = false
    /// Whether this placement only sets the state from which an animation starts.
    var isRehearsal: Bool = false
    /// Whether the view is laid out but is not in the scene, like a page under a pushed one.
    var isCovered: Bool = false
    /// The window and its safe part, in global coordinates.
    var window: (bounds: CGRect, safeRect: CGRect) = (.zero, .zero)

    /// The context of content that starts at a fresh origin and is mapped out by `transform`.
    func entering(_ transform: ProjectionTransform, hiddenFromGeometry untransformed: CGPoint? = nil)
        -> PlacementContext
    {
        var inner: PlacementContext = self
        let reported: ProjectionTransform = untransformed.map { ProjectionTransform(translation: $0) } ?? transform
        inner.innermost = CoordinateLink(.transform(reported), outer: innermost)
        let inverse: ProjectionTransform = reported.inverted()
        inner.safeArea = reported.isAxisAligned ? safeArea.applying(inverse) : SafeArea()
        if let visibleRect {
            // Under perspective the inverse image of a rectangle can be unbounded.
            inner.visibleRect = transform.isAffine ? visibleRect.bounds(under: transform.inverted()) : visibleRect
        }
        return inner
    }

    func naming(_ rect: CGRect, _ names: [AnyHashable]) -> PlacementContext {
        var inner: PlacementContext = self
        inner.innermost = CoordinateLink(.space(names, rect), outer: innermost)
        return inner
    }

    /// The map from these coordinates to the nearest space of that name, and the size of the space.
    /// Without such a space it leads to global coordinates, and the size is nil.
    func transform(toSpace name: AnyHashable?) -> (transform: ProjectionTransform, size: CGSize?) {
        var result = ProjectionTransform()
        var link: CoordinateLink? = innermost
        while let current = link {
            switch current.step {
            case .transform(let transform):
                result = result.concatenating(transform)
            case .space(let names, let rect):
                guard let name, names.contains(name) else { break }
                let shift = CGPoint(x: -rect.origin.x, y: -rect.origin.y)
                return (result.concatenating(ProjectionTransform(translation: shift)), rect.size)
            }
            link = current.outer
        }
        return (result, nil)
    }

    func hasSameSpaces(as other: PlacementContext) -> Bool { innermost == other.innermost }

    var transformToGlobal: ProjectionTransform { transform(toSpace: nil).transform }
}

private final class CoordinateLink: Equatable {
    enum Step: Equatable {
        case transform(ProjectionTransform)
        case space([AnyHashable], CGRect)
    }

    let step: Step
    let outer: CoordinateLink?

    init(_ step: Step, outer: CoordinateLink?) {
        self.step = step
        self.outer = outer
    }

    static func == (lhs: CoordinateLink, rhs: CoordinateLink) -> Bool {
        lhs === rhs || (lhs.step == rhs.step && lhs.outer == rhs.outer)
    }
}

extension ProjectionTransform {
    /// Whether upright rectangles stay upright.
    var isAxisAligned: Bool {
        let tolerance: CGFloat = 1e-9
        return isAffine && (max(abs(m12), abs(m21)) < tolerance || max(abs(m11), abs(m22)) < tolerance)
    }
}

extension CGRect {
    /// The bounding box of the mapped corners. A translation keeps the size to the last bit.
    func bounds(under transform: ProjectionTransform) -> CGRect {
        let shift = CGPoint(x: transform.m31, y: transform.m32)
        guard transform != ProjectionTransform(translation: shift) else {
            return CGRect(origin: CGPoint(x: origin.x + shift.x, y: origin.y + shift.y), size: size)
        }
        return CGRect(bounding: corners.map { $0.applying(transform) })
    }
}

extension ViewBox {
    final var globalFrame: CGRect { frame.bounds(under: context.transformToGlobal) }
}
