nonisolated public struct IdentityTransition: Transition, ErasedTransition {
    public init() {}

    package var erased: AnyTransition { .identity }
}

extension Transition where Self == IdentityTransition {
    public static var identity: Self { Self() }
}

nonisolated public struct OpacityTransition: Transition, ErasedTransition {
    public init() {}

    package var erased: AnyTransition { .opacity }
}

extension Transition where Self == OpacityTransition {
    public static var opacity: Self { Self() }
}

nonisolated public struct SlideTransition: Transition, ErasedTransition {
    public init() {}

    package var erased: AnyTransition { .slide }
}

extension Transition where Self == SlideTransition {
    public static var slide: Self { Self() }
}

nonisolated public struct ScaleTransition: Transition, ErasedTransition {
    public var scale: Double
    public var anchor: UnitPoint

    public init(_ scale: Double, anchor: UnitPoint = .center) {
        self.scale = scale
        self.anchor = anchor
    }

    package var erased: AnyTransition { .scale(scale: scale, anchor: anchor) }
}

extension Transition where Self == ScaleTransition {
    public static var scale: Self { Self(0.00001) }

    public static func scale(_ scale: Double, anchor: UnitPoint = .center) -> Self { Self(scale, anchor: anchor) }
}

nonisolated public struct MoveTransition: Transition, ErasedTransition {
    public var edge: Edge

    public init(edge: Edge) {
        self.edge = edge
    }

    package var erased: AnyTransition { .move(edge: edge) }
}

extension Transition where Self == MoveTransition {
    public static func move(edge: Edge) -> Self { Self(edge: edge) }
}

nonisolated public struct PushTransition: Transition, ErasedTransition {
    public var edge: Edge

    public init(edge: Edge) {
        self.edge = edge
    }

    package var erased: AnyTransition { .push(from: edge) }
}

extension Transition where Self == PushTransition {
    public static func push(from edge: Edge) -> Self { Self(edge: edge) }
}

nonisolated public struct OffsetTransition: Transition, ErasedTransition {
    public var offset: CGSize

    public init(_ offset: CGSize) {
        self.offset = offset
    }

    package var erased: AnyTransition { .offset(offset) }
}

extension Transition where Self == OffsetTransition {
    public static func offset(_ offset: CGSize) -> Self { Self(offset) }

    public static func offset(x: CGFloat = 0, y: CGFloat = 0) -> Self { Self(CGSize(width: x, height: y)) }
}

nonisolated public struct BlurReplaceTransition: Transition, ErasedTransition {
    public struct Configuration: Equatable, Sendable {
        fileprivate let removalScale: CGFloat

        public static let downUp: Configuration = Configuration(removalScale: 0.9)
        public static let upUp: Configuration = Configuration(removalScale: 1.1)
    }

    public var configuration: Configuration

    public init(configuration: Configuration) {
        self.configuration = configuration
    }

    package var erased: AnyTransition {
        AnyTransition.opacity.combined(with: .blur(radius: 7))
            .combined(
                with: .asymmetric(insertion: .scale(scale: 0.9), removal: .scale(scale: configuration.removalScale)))
    }
}

extension Transition where Self == BlurReplaceTransition {
    public static var blurReplace: Self { blurReplace() }

    public static func blurReplace(_ config: BlurReplaceTransition.Configuration = .downUp) -> Self {
        Self(configuration: config)
    }
}
