/// The separate views of some content. As a view it shows them all.
nonisolated public struct SubviewsCollection: RandomAccessCollection, View {
    let subviews: ArraySlice<Subview>

    public var startIndex: Int { subviews.startIndex }
    public var endIndex: Int { subviews.endIndex }

    public subscript(index: Int) -> Subview { subviews[index] }
    public subscript(bounds: Range<Int>) -> SubviewsCollection { SubviewsCollection(subviews: subviews[bounds]) }

    public var body: some View { ForEach(subviews) { $0 } }
}

public typealias SubviewsCollectionSlice = SubviewsCollection

/// The content of a `Group(subviews:)`.
nonisolated public struct GroupElementsOfContent<Subviews: View, Content: View>: View {
    let source: Subviews
    let transform: (SubviewsCollection) -> Content

    public var body: some View { SubviewReader(source) { transform(SubviewsCollection(subviews: $0[...])) } }
}

extension Group {
    nonisolated public init<Base: View, Result: View>(
        subviews view: Base, @ViewBuilder transform: @escaping (SubviewsCollection) -> Result
    ) where Content == GroupElementsOfContent<Base, Result> {
        self.init { GroupElementsOfContent(source: view, transform: transform) }
    }
}

extension ForEach where Data == Range<Int>, ID == Int {
    /// One row, which holds the content of every subview.
    nonisolated public init<Base: View, Row: View>(
        subviews view: Base, @ViewBuilder content: @escaping (Subview) -> Row
    )
    where Content == GroupElementsOfContent<Base, ForEach<SubviewsCollection, Subview.ID, Row>> {
        self.init(0..<1) { _ in
            GroupElementsOfContent(source: view) { ForEach<SubviewsCollection, Subview.ID, Row>($0, content: content) }
        }
    }
}

// The way to take content apart before iOS 18. It is undocumented, but libraries rely on it.

public protocol _VariadicView_ViewRoot {
    associatedtype Body: View

    @MainActor @preconcurrency @ViewBuilder func body(children: SubviewsCollection) -> Body
}

public protocol _VariadicView_UnaryViewRoot: _VariadicView_ViewRoot {}
public protocol _VariadicView_MultiViewRoot: _VariadicView_ViewRoot {}

public enum _VariadicView {
    public typealias Children = SubviewsCollection
    public typealias ViewRoot = _VariadicView_ViewRoot
    public typealias UnaryViewRoot = _VariadicView_UnaryViewRoot
    public typealias MultiViewRoot = _VariadicView_MultiViewRoot

    public struct Tree<Root: _VariadicView_ViewRoot, Content: View>: View {
        private let root: Embedded<Root>
        private let content: Content

        public init(_ root: Root, @ViewBuilder content: () -> Content) {
            self.root = Embedded(root)
            self.content = content()
        }

        public var body: some View { Group(subviews: content) { root.value.body(children: $0) } }
    }
}
