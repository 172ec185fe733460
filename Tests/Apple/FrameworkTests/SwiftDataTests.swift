import SwiftData
import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@Model class Shelf {
    @Attribute(.unique) var name: String
    @Relationship(deleteRule: .cascade, inverse: \Volume.shelf) var volumes: [Volume] = []
    var neighbour: Shelf?
    @Transient var isOpen: Bool = false

    init(_ name: String) {
        self.name = name
    }
}

@Model final class Volume {
    #Unique<Volume>([\.title, \.year])
    #Index<Volume>([\.year])

    var title: String
    var year: Int?
    var shelf: Shelf?
    var topics: [Topic]? = []

    init(_ title: String, year: Int? = nil, shelf: Shelf? = nil) {
        (self.title, self.year, self.shelf) = (title, year, shelf)
    }
}

@Model final class Topic {
    var volumes: [Volume] = []

    init() {}
}

@Model final class Cabinet: Shelf {
    var drawers: Int = 2
}

@ModelActor actor Librarian {
    func shelfCount() throws -> Int { try modelContext.fetchCount(FetchDescriptor<Shelf>()) }
}

@MainActor struct SwiftDataTests {
    private let context: ModelContext

    init() throws {
        context = try ModelContainer(for: Shelf.self, configurations: ModelConfiguration(isStoredInMemoryOnly: true))
            .mainContext
    }

    private func titles(_ predicate: Predicate<Volume>? = nil) throws -> [String] {
        try context.fetch(FetchDescriptor(predicate: predicate, sortBy: [SortDescriptor(\.title)])).map(\.title)
    }

    @Test func textSortsAsTheFinderDoesAndPredicatesIgnoreCase() throws {
        for title in ["part 10", "Part 9", "Éclair", "zebra"] { context.insert(Volume(title)) }
        #expect(try titles() == ["Éclair", "Part 9", "part 10", "zebra"])
        #expect(try titles(#Predicate { $0.title.localizedStandardContains("PART") }) == ["Part 9", "part 10"])
    }

    @Test func relationshipsInsertAndLinkBack() throws {
        let (first, second, topic) = (Shelf("first"), Shelf("second"), Topic())
        let volume = Volume("a", shelf: first)
        context.insert(volume)
        #expect(first.volumes == [volume] && first.modelContext === context)
        second.volumes.append(volume)
        #expect(volume.shelf === second && first.volumes.isEmpty && second.modelContext === context)
        volume.topics?.append(topic)
        #expect(topic.volumes == [volume])
        first.neighbour = second
        #expect(second.neighbour == nil)
    }

    @Test func deletingCascadesOrNullifies() throws {
        let (shelf, topic) = (Cabinet("shelf"), Topic())
        shelf.volumes = [Volume("a"), Volume("b")]
        topic.volumes = shelf.volumes
        context.insert(shelf)
        context.delete(shelf.volumes[0])
        #expect(shelf.volumes.map(\.title) == ["b"] && topic.volumes.count == 1)
        context.delete(shelf)
        #expect(try titles().isEmpty && topic.volumes.isEmpty && !topic.isDeleted)
    }

    @Test func aUniqueValueKeepsTheLastObject() async throws {
        for (title, year) in [("a", 1), ("a", 2), ("a", 1)] { context.insert(Volume(title, year: year)) }
        for name in ["x", "x", "y"] { context.insert(Shelf(name)) }
        #expect(try titles().count == 2)
        #expect(try await Librarian(modelContainer: context.container).shelfCount() == 2)
    }

    @Test func aQueryFollowsInsertionsAndChanges() throws {
        struct Titles: View {
            @Query(sort: \Volume.year, order: .reverse) private var volumes: [Volume]

            var body: some View { ForEach(volumes) { Text($0.title) } }
        }
        let old = Volume("old", year: 1)
        context.insert(old)
        let scene = try mount(VStack { Titles() }.modelContext(context))
        scene.perform { context.insert(Volume("new", year: 2)) }
        #expect(scene.layout.texts == ["new", "old"])
        scene.perform { (old.year, old.title) = (3, "revised") }
        #expect(try scene.layout.texts == ["revised", "new"] && scene.snapshot().diagnostics.isEmpty)
    }
}
