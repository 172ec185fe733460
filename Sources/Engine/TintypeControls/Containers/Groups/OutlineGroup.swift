/// A tree of data, as disclosure groups that start closed.
public struct OutlineGroup<Data: RandomAccessCollection, ID: Hashable, Content: View>: View {
    private let elements: AnyRandomAccessCollection<Data.Element>
    private let id: KeyPath<Data.Element, ID>
    private let children: KeyPath<Data.Element, Data?>
    private let content: (Data.Element) -> Content

    public init(
        _ data: Data, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        (elements, self.id, self.children, self.content) = (AnyRandomAccessCollection(data), id, children, content)
    }

    public init(
        _ root: Data.Element, id: KeyPath<Data.Element, ID>, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        (elements, self.id, self.children, self.content) = (AnyRandomAccessCollection([root]), id, children, content)
    }

    public var body: some View {
        ForEach(elements, id: id) { element in
            if let branch = element[keyPath: children] {
                DisclosureGroup {
                    AnyView(OutlineGroup(branch, id: id, children: children, content: content))
                } label: {
                    content(element)
                }
            } else {
                content(element)
            }
        }
    }
}

extension OutlineGroup where Data.Element: Identifiable, ID == Data.Element.ID {
    public init(
        _ data: Data, children: KeyPath<Data.Element, Data?>, @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(data, id: \.id, children: children, content: content)
    }

    public init(
        _ root: Data.Element, children: KeyPath<Data.Element, Data?>,
        @ViewBuilder content: @escaping (Data.Element) -> Content
    ) {
        self.init(root, id: \.id, children: children, content: content)
    }
}
