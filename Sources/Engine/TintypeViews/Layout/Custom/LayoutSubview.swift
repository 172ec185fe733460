public protocol LayoutValueKey {
    associatedtype Value

    static var defaultValue: Value { get }
}

private enum LayoutValueTrait<Key: LayoutValueKey>: TraitKey {
    typealias Value = Key.Value
}

extension View {
    nonisolated public func layoutValue<Key: LayoutValueKey>(key: Key.Type, value: Key.Value) -> some View {
        trait(LayoutValueTrait<Key>.self, value)
    }
}

/// Collects the calls of `place` during one run of `placeSubviews`.
final class PlacementRecorder {
    var placements: [Placement?] = []
    /// The container's content with its rows, for `GridLayout`.
    var structure: () -> [ListItem] = { [] }
}

/// One child, as a layout sees it.
public struct LayoutSubview: Equatable {
    let box: ViewBox
    let index: Int
    let recorder: PlacementRecorder

    public var priority: Double { box.priority }
    public var spacing: ViewSpacing { box.spacing }

    public subscript<Key: LayoutValueKey>(key: Key.Type) -> Key.Value {
        box.trait(LayoutValueTrait<Key>.self) ?? Key.defaultValue
    }

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { box.size(in: proposal) }

    public func dimensions(in proposal: ProposedViewSize) -> ViewDimensions { ViewDimensions(of: box, in: proposal) }

    public func place(at position: CGPoint, anchor: UnitPoint = .topLeading, proposal: ProposedViewSize) {
        guard recorder.placements.indices.contains(index) else { return }
        let offset: CGPoint = anchor == .topLeading ? .zero : anchor.point(in: box.size(in: proposal))
        recorder.placements[index] = Placement(
            origin: CGPoint(x: position.x - offset.x, y: position.y - offset.y), proposal: proposal)
    }

    public static func == (lhs: LayoutSubview, rhs: LayoutSubview) -> Bool { lhs.box === rhs.box }
}

public struct LayoutSubviews: RandomAccessCollection, Equatable, @unchecked Sendable {
    public typealias SubSequence = LayoutSubviews

    public let layoutDirection: LayoutDirection
    private let elements: ArraySlice<LayoutSubview>

    init(_ elements: ArraySlice<LayoutSubview>, layoutDirection: LayoutDirection) {
        self.elements = elements
        self.layoutDirection = layoutDirection
    }

    public var startIndex: Int { elements.startIndex }
    public var endIndex: Int { elements.endIndex }

    public subscript(index: Int) -> LayoutSubview { elements[index] }

    public subscript(bounds: Range<Int>) -> LayoutSubviews {
        LayoutSubviews(elements[bounds], layoutDirection: layoutDirection)
    }

    public subscript(indices: some Sequence<Int>) -> LayoutSubviews {
        LayoutSubviews(indices.map { elements[$0] }[...], layoutDirection: layoutDirection)
    }
}
