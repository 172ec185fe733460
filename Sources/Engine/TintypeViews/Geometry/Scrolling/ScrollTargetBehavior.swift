import TintypeGraphics

/// The part of its content at which a scroll view is about to stop.
public struct ScrollTarget: Hashable {
    public var rect: CGRect
    public var anchor: UnitPoint?

    public func hash(into hasher: inout Hasher) {
        hasher.combine([rect.minX, rect.minY, rect.width, rect.height])
        hasher.combine(anchor)
    }
}

@dynamicMemberLookup public struct ScrollTargetBehaviorContext {
    public let originalTarget: ScrollTarget
    public let contentSize: CGSize
    public let containerSize: CGSize
    public let axes: Axis.Set
    let environment: EnvironmentValues
    /// The views of the scroll target layout that are in sight.
    let targetFrames: [CGRect]

    /// Tintype sets offsets directly, so nothing is ever flung.
    public var velocity: CGVector { .zero }

    public subscript<Value>(dynamicMember keyPath: KeyPath<EnvironmentValues, Value>) -> Value {
        environment[keyPath: keyPath]
    }
}

/// Decides where a scroll view comes to rest.
public protocol ScrollTargetBehavior {
    typealias TargetContext = ScrollTargetBehaviorContext

    typealias Properties = ScrollTargetBehaviorProperties
    typealias PropertiesContext = ScrollTargetBehaviorPropertiesContext

    func updateTarget(_ target: inout ScrollTarget, context: TargetContext)
    func properties(context: PropertiesContext) -> Properties
}

extension ScrollTargetBehavior {
    /// Support: accepted.
    public func properties(context: PropertiesContext) -> Properties { Properties() }
}

/// Support: accepted.
public struct ScrollTargetBehaviorProperties: Equatable {
    public var limitsScrolls: Bool = false

    public init() {}
}

/// Support: accepted.
public struct ScrollTargetBehaviorPropertiesContext {
    public let environment: EnvironmentValues
    public let axes: Axis.Set
}

/// A behaviour whose type is chosen at run time.
public struct AnyScrollTargetBehavior: ScrollTargetBehavior {
    public var base: any ScrollTargetBehavior

    public init(_ base: some ScrollTargetBehavior) {
        self.base = base
    }

    public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        base.updateTarget(&target, context: context)
    }

    public func properties(context: PropertiesContext) -> Properties { base.properties(context: context) }
}

public struct PagingScrollTargetBehavior: ScrollTargetBehavior {
    public init() {}

    public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        target.snap(in: context) { axis, offset in
            let page: CGFloat = context.containerSize[axis]
            return page > 0 ? [(offset / page).rounded(.up) * page, (offset / page).rounded(.down) * page] : []
        }
    }
}

public struct ViewAlignedScrollTargetBehavior: ScrollTargetBehavior {
    /// How far one swipe may travel, which has no bearing on an offset that is set directly.
    public struct LimitBehavior: Sendable {
        public static let automatic: LimitBehavior = LimitBehavior()
        public static let always: LimitBehavior = LimitBehavior()
        public static let alwaysByFew: LimitBehavior = LimitBehavior()
        public static let alwaysByOne: LimitBehavior = LimitBehavior()
        public static let never: LimitBehavior = LimitBehavior()
    }

    private var anchor: UnitPoint?

    /// Support: drawn. Only a fling would meet the `limitBehavior`.
    public init(limitBehavior: LimitBehavior = .automatic) {}

    /// Support: drawn. Only a fling would meet the `limitBehavior`.
    public init(limitBehavior: LimitBehavior = .automatic, anchor: UnitPoint?) {
        self.anchor = anchor
    }

    public func updateTarget(_ target: inout ScrollTarget, context: TargetContext) {
        target.snap(in: context) { axis, _ in
            context.targetFrames.map {
                $0.start(axis) - (context.containerSize[axis] - $0.size[axis]) * (anchor?[axis] ?? 0)
            }
        }
    }
}

extension ScrollTarget {
    /// Moves to the nearest of some stops, or to an end of the content if that is nearer.
    fileprivate mutating func snap(in context: ScrollTargetBehaviorContext, stops: (Axis, CGFloat) -> [CGFloat]) {
        for axis in context.axes.members {
            let offset: CGFloat = rect.origin[axis]
            let candidates: [CGFloat] = stops(axis, offset)
            guard !candidates.isEmpty else { continue }
            let ends: [CGFloat] = [0, context.contentSize[axis] - context.containerSize[axis]]
            rect.origin[axis] = (candidates + ends).min { abs($0 - offset) < abs($1 - offset) } ?? offset
        }
    }
}

extension ScrollTargetBehavior where Self == PagingScrollTargetBehavior {
    public static var paging: Self { Self() }
}

extension ScrollTargetBehavior where Self == ViewAlignedScrollTargetBehavior {
    public static var viewAligned: Self { Self() }

    /// Support: drawn. Only a fling would meet the `limitBehavior`.
    public static func viewAligned(limitBehavior: ViewAlignedScrollTargetBehavior.LimitBehavior) -> Self { Self() }

    /// Support: drawn. Only a fling would meet the `limitBehavior`.
    public static func viewAligned(
        limitBehavior: ViewAlignedScrollTargetBehavior.LimitBehavior = .automatic, anchor: UnitPoint?
    ) -> Self {
        Self(anchor: anchor)
    }
}

enum ScrollTargetLayoutTrait: TraitKey {
    typealias Value = Bool
}

nonisolated extension View {
    public func scrollTargetBehavior(_ behavior: some ScrollTargetBehavior) -> some View {
        writingEnvironment(behavior) { $0.scrollSettings.targetBehavior = $1 }
    }

    public func scrollTargetLayout(isEnabled: Bool = true) -> some View {
        trait(ScrollTargetLayoutTrait.self, isEnabled)
    }
}
