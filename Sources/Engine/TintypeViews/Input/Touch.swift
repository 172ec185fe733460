import TintypeCombine
import TintypeGraphics

/// All that the fingers have done since a gesture began to watch them. A gesture is a function of this.
package struct Touch {
    package struct Sample: Equatable {
        package var time: Double
        /// In global coordinates. For two fingers, the point between them.
        package var location: CGPoint
        package var isDown: Bool = true
        package var hasTwoFingers: Bool = false
        package var magnification: CGFloat = 1
        package var rotation: Angle = .zero

        func distance(to other: Sample) -> CGFloat {
            hypot(location.x - other.location.x, location.y - other.location.y)
        }

        /// Sums of intervals fall short by a rounding error.
        func isAtLeast(_ seconds: Double, after other: Sample) -> Bool { time - other.time >= seconds - 1e-9 }
    }

    /// Speeds are averages over this long.
    private static let speedWindow: Double = 0.1

    /// Never empty, and the first is of a finger coming down.
    var samples: [Sample]
    /// Set for a tap that is handed straight to a view, which only a tap gesture with this count answers.
    var directTapCount: Int?
    // Where the view was when the finger came down, so that one that follows the finger does not feed back.
    private let frame: CGRect
    private let context: PlacementContext
    package let isRightToLeft: Bool

    init(_ first: Sample, on box: ViewBox) {
        samples = [first]
        (frame, context, isRightToLeft) = (box.frame, box.context, box.environment.isRightToLeft)
    }

    package var viewSize: CGSize { frame.size }

    /// The samples until the finger first lifts, that one included.
    var stroke: ArraySlice<Sample> {
        samples.firstIndex { !$0.isDown }.map { samples[...$0] } ?? samples[...]
    }

    package func location(of sample: Sample, in space: CoordinateSpace) -> CGPoint {
        let placed: CGPoint = sample.location.applying(context.transformToGlobal.inverted())
        return switch space {
        case .global: sample.location
        case .local: CGPoint(x: placed.x - frame.origin.x, y: placed.y - frame.origin.y)
        case .named(let name): placed.applying(context.transform(toSpace: name).transform)
        }
    }

    /// How fast a quantity changes at the end of the stroke, in a second.
    package func speed(of quantity: (Sample) -> CGFloat) -> CGFloat {
        guard let last = stroke.last,
            let earlier = stroke.last(where: { last.isAtLeast(Self.speedWindow, after: $0) }) ?? stroke.first,
            last.time > earlier.time
        else { return 0 }
        return ((quantity(last) - quantity(earlier)) / (last.time - earlier.time)).withoutNoise
    }

    func limited(to part: ArraySlice<Sample>) -> Touch {
        var copy: Touch = self
        copy.samples = Array(part)
        return copy
    }
}

/// A stroke that has begun a drag, a pinch or a twist.
package struct Movement {
    package let touch: Touch
    package let first: Touch.Sample
    package let last: Touch.Sample

    package var date: Date { VirtualClock.startDate.addingTimeInterval(last.time) }

    package func translation(in space: CoordinateSpace = .local) -> CGSize {
        let (start, end): (CGPoint, CGPoint) = (
            touch.location(of: first, in: space), touch.location(of: last, in: space)
        )
        return CGSize(width: (end.x - start.x).withoutNoise, height: (end.y - start.y).withoutNoise)
    }

    /// How far the finger has gone towards the trailing side.
    package var advance: CGFloat { touch.isRightToLeft ? -translation().width : translation().width }
}

extension CGFloat {
    /// Rounding noise would turn a drag by 60 into one by 59, for code that takes the whole part.
    fileprivate var withoutNoise: CGFloat { (self * 1e6).rounded() / 1e6 + 0 }
}
