/// One section of some content. Views between sections form one with no header.
public struct SectionConfiguration: Identifiable {
    public struct ID: Hashable {
        fileprivate let position: Int
    }

    public let id: ID
    public let header: SubviewsCollection
    public let footer: SubviewsCollection
    public let content: SubviewsCollection
    /// The values that were set on the section itself.
    public let containerValues: ContainerValues

    fileprivate init(_ items: [ListItem], position: Int) {
        var (headers, rows, footers): ([ListItem], [ListItem], [ListItem]) = ([], [], [])
        for item in items {
            switch item {
            case .group(.header, let content): headers += content
            case .group(.footer, let content): footers += content
            default: rows.append(item)
            }
        }
        id = ID(position: position)
        header = SubviewsCollection(subviews: headers.subviews[...])
        content = SubviewsCollection(subviews: rows.subviews[...])
        footer = SubviewsCollection(subviews: footers.subviews[...])
        containerValues = ContainerValues(of: items.boxes.first) {
            $0.owner?.items.expandingRows.contains { $0.sectionContent != nil } == true
        }
    }
}

public struct SectionCollection: RandomAccessCollection {
    private let sections: [SectionConfiguration]

    fileprivate init(_ items: [ListItem]) {
        var runs: [[ListItem]] = [[]]
        for item in items {
            if let content = item.sectionContent { runs += [content, []] } else { runs[runs.count - 1].append(item) }
        }
        sections = runs.enumerated().filter { !$1.isEmpty }.map { SectionConfiguration($1, position: $0) }
    }

    public var startIndex: Int { sections.startIndex }
    public var endIndex: Int { sections.endIndex }

    public subscript(index: Int) -> SectionConfiguration { sections[index] }
}

extension ListItem {
    fileprivate var sectionContent: [ListItem]? {
        if case .group(.section, let content) = self { content } else { nil }
    }
}

nonisolated public struct GroupSectionsOfContent<Sections: View, Content: View>: View {
    fileprivate let reader: SubviewReader<Sections, Content>

    public var body: some View { reader }
}

extension Group {
    public init<Base: View, Result: View>(
        sections view: Base, @ViewBuilder transform: @escaping (SectionCollection) -> Result
    )
    where Content == GroupSectionsOfContent<Base, Result> {
        self.init(
            wrapping: GroupSectionsOfContent(reader: SubviewReader(itemsOf: view) { transform(SectionCollection($0)) }))
    }
}

extension ForEach where Data == Range<Int>, ID == Int {
    /// One row, which holds the content of every section.
    public init<Base: View, Row: View>(
        sections view: Base, @ViewBuilder content: @escaping (SectionConfiguration) -> Row
    )
    where Content == Group<GroupSectionsOfContent<Base, ForEach<SectionCollection, SectionConfiguration.ID, Row>>> {
        self.init(0..<1) { _ in
            Group(sections: view) { ForEach<SectionCollection, SectionConfiguration.ID, Row>($0, content: content) }
        }
    }
}
