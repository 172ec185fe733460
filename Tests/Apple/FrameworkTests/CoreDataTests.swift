import CoreData
import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

// These classes are written as the command adapts them.

private let model = """
    [{"element": "entity", "name": "Bed", "representedClassName": ".Bed"},
     {"element": "relationship", "name": "plants", "toMany": "YES", "inverseName": "bed", "deletionRule": "Cascade"},
     {"element": "entity", "name": "Plant", "representedClassName": "Plant"},
     {"element": "attribute", "name": "name", "attributeType": "String"},
     {"element": "attribute", "name": "height", "attributeType": "Integer 16", "defaultValueString": "7"},
     {"element": "relationship", "name": "bed", "inverseName": "plants"},
     {"element": "entity", "name": "Tree", "representedClassName": "Tree", "parentEntity": "Plant"}]
    """

final class Bed: NSManagedObject, _ModelledClass {
    static let _model = model
    var plants: Set<Plant> { _managed("plants") }
}

class Plant: NSManagedObject, _ModelledClass, Identifiable {
    static let _model = model
    var name: String? { _managed("name") }
    var height: Int16 { _managed("height") }
    var bed: Bed? { _managed("bed") }
}

final class Tree: Plant {}

@MainActor struct CoreDataTests {
    private let container = NSPersistentContainer(name: "Garden")
    private var context: NSManagedObjectContext { container.viewContext }

    @discardableResult private func plant(_ name: String, _ height: Int16? = nil) -> Plant {
        let plant = name == "Oak" ? Tree(context: context) : Plant(context: context)
        plant.setValue(name, forKey: "name")
        if let height { plant.setValue(height, forKey: "height") }
        return plant
    }

    private func names(
        _ predicate: NSPredicate? = nil, by order: NSSortDescriptor = NSSortDescriptor(key: "name", ascending: true)
    ) throws -> String {
        let request = NSFetchRequest<Plant>(entityName: "Plant")
        (request.predicate, request.sortDescriptors) = (predicate, [order])
        return try context.fetch(request).compactMap(\.name).joined(separator: " ")
    }

    @Test func attributesStartAtTheirDefaults() {
        let tree = Tree(context: context)
        #expect(tree.height == 7 && tree.name == nil && tree.bed == nil && tree.entity.name == "Tree")
        #expect(
            tree._managed("name") == "" && tree._managed("unset") == false
                && tree._managed("height") == NSNumber(value: 7))
    }

    @Test func relationshipsLinkBackAndCascade() throws {
        let (first, second, fern) = (Bed(context: context), Bed(context: context), plant("Fern"))
        first._add(fern, to: "plants")
        #expect(fern.bed === first)
        fern.setValue(second, forKey: "bed")
        #expect(first.plants.isEmpty && second.plants == [fern])
        plant("Aloe")
        context.delete(second)
        #expect(try names() == "Aloe")
    }

    @Test func fetchesFilterAndSort() throws {
        plant("Oak", 900)
        plant("Fern", 45).setValue(Bed(context: context), forKey: "bed")
        plant("Aloe")
        #expect(try names(by: NSSortDescriptor(key: "height", ascending: false)) == "Oak Fern Aloe")
        #expect(try names(by: NSSortDescriptor(keyPath: \Plant.name, ascending: false)) == "Oak Fern Aloe")
        let expected: [(NSPredicate, String)] = [
            (NSPredicate(format: "%K > %d AND NOT (name BEGINSWITH[c] 'o')", "height", 10), "Fern"),
            (NSPredicate(format: "bed == nil && name IN %@", ["Aloe", "Fern"]), "Aloe"),
            (NSPredicate(format: "height BETWEEN {7, 45} OR name LIKE 'O?k'"), "Aloe Fern Oak"),
            (NSPredicate(format: "ANY bed.plants.name CONTAINS[cd] %@", "É"), "Fern"),
            (NSPredicate(format: "bed.plants.@count == 1"), "Fern"),
        ]
        for (predicate, found) in expected { #expect(try names(predicate) == found) }
    }

    @Test func aPredicateMatchesAWholeStringOrSaysThatItCannotBeRead() throws {
        let address = NSPredicate(format: "SELF MATCHES %@", #"\w+@\w+"#)
        #expect(address.evaluate(with: "a@b") && !address.evaluate(with: "a@b c"))
        let view = Inline { Text("\(NSPredicate(format: "a + 1 == 2").evaluate(with: ["a": 1]))" as String) }
        #expect(try snapshot(view).diagnostics.map(\.message).joined().contains("cannot be read"))
    }

    @Test func anotherContextSeesAnObjectOnceItIsSaved() throws {
        let background = container.newBackgroundContext()
        Plant(context: background).setValue("Ivy", forKey: "name")
        #expect(try names() == "")
        try background.save()
        #expect(try names() == "Ivy")
    }

    @Test func aFetchRequestFollowsItsStoreAndItsPredicate() throws {
        struct Plants: View {
            @FetchRequest(sortDescriptors: [SortDescriptor(\.name)]) private var plants: FetchedResults<Plant>

            var body: some View {
                VStack { ForEach(plants) { Text($0.name ?? "") } }
                    .onTapGesture { plants.nsPredicate = NSPredicate(format: "height > 7") }.accessibilityIdentifier(
                        "plants")
            }
        }
        plant("Fern", 45)
        let scene = try mount(Plants().environment(\.managedObjectContext, context))
        scene.perform { plant("Aloe") }
        #expect(scene.layout.texts == ["Aloe", "Fern"])
        try scene.tap("plants")
        #expect(scene.layout.texts == ["Fern"])
    }
}
