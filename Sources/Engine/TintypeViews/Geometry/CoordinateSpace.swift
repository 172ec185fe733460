public enum CoordinateSpace: Hashable {
    case global
    case local
    case named(AnyHashable)

    public var isGlobal: Bool { self == .global }
    public var isLocal: Bool { self == .local }
}

public protocol CoordinateSpaceProtocol {
    var coordinateSpace: CoordinateSpace { get }
}

public struct GlobalCoordinateSpace: CoordinateSpaceProtocol {
    public init() {}

    public var coordinateSpace: CoordinateSpace { .global }
}

public struct LocalCoordinateSpace: CoordinateSpaceProtocol {
    public init() {}

    public var coordinateSpace: CoordinateSpace { .local }
}

public struct NamedCoordinateSpace: CoordinateSpaceProtocol, Equatable {
    let name: AnyHashable

    public var coordinateSpace: CoordinateSpace { .named(name) }
}

/// The name of a scroll view's viewport: the innermost one, or the innermost that scrolls on an axis.
struct ScrollViewportName: Hashable {
    let axis: Axis?
}

extension CoordinateSpaceProtocol where Self == GlobalCoordinateSpace {
    public static var global: GlobalCoordinateSpace { GlobalCoordinateSpace() }
}

extension CoordinateSpaceProtocol where Self == LocalCoordinateSpace {
    public static var local: LocalCoordinateSpace { LocalCoordinateSpace() }
}

extension CoordinateSpaceProtocol where Self == NamedCoordinateSpace {
    public static func named(_ name: some Hashable) -> NamedCoordinateSpace { NamedCoordinateSpace(name: name) }

    public static var scrollView: NamedCoordinateSpace { .named(ScrollViewportName(axis: nil)) }

    public static func scrollView(axis: Axis) -> NamedCoordinateSpace { .named(ScrollViewportName(axis: axis)) }
}

nonisolated extension View {
    public func coordinateSpace(_ name: NamedCoordinateSpace) -> some View {
        modifyingBoxes(SpaceName(name: name.name))
    }

    public func coordinateSpace(name: some Hashable) -> some View {
        modifyingBoxes(SpaceName(name: name))
    }
}

private struct SpaceName: BoxModifier {
    let name: AnyHashable

    static var boxType: ModifierBox<Self>.Type { NamedSpaceBox.self }
}

private final class NamedSpaceBox: ModifierBox<SpaceName> {
    override func modifierDidChange() {}

    override func placeContent() {
        child.place(at: frame.origin, proposal: proposal, context: context.naming(frame, [modifier.name]))
    }
}
