import Testing

@Suite struct DataStoreTests {
    private static let model: String = """
        <?xml version="1.0" encoding="UTF-8" standalone="yes"?>
        <model>
            <entity name="Bed" representedClassName="Bed" codeGenerationType="class">
                <attribute name="default" attributeType="String" defaultValueString="&quot;Sunny&quot; \\(é)"/>
                <relationship name="plants" toMany="YES" ordered="YES" destinationEntity="Plant" inverseName="bed"/>
            </entity>
            <entity name="Plant" representedClassName=".Plant">
                <attribute name="height" attributeType="Integer 16" defaultValueString="7" usesScalarValueType="YES"/>
                <relationship name="bed" destinationEntity="Bed" inverseName="plants"/>
            </entity>
        </model>
        """

    private static let code: String = """
        import Combine
        import CoreData
        import SwiftUI

        @objc(Plant) public class Plant: NSManagedObject {
            @NSManaged var height: Int16
            @NSManaged var bed: Bed!
        }

        let store = NSPersistentContainer(name: "Garden")
        let pair: Publishers.Zip<Just<Int>, Just<Int>> = Publishers.Zip(Just(1), Just(2))

        #Preview {
            let bed = NSEntityDescription.insertNewObject(forEntityName: "Bed", into: store.viewContext) as! Bed
            bed.addToPlants(Plant(context: store.viewContext))
            let plant = try! store.viewContext.fetch(Bed.fetchRequest())[0].plants!.firstObject as! Plant
            return Text(verbatim: "\\(plant.height) in \\(plant.bed.default!)").onReceive(pair) { _ in }
        }
        """

    @Test func classesAndAccessorsComeFromTheCurrentVersionOfAModel() throws {
        let files: [String: String] = [
            "App/Garden.swift": Self.code, "App/Garden.xcdatamodeld/New.xcdatamodel/contents": Self.model,
            "App/Garden.xcdatamodeld/Old.xcdatamodel/contents": "<model><entity",
            "App/Garden.xcdatamodeld/.xccurrentversion":
                #"<?xml version="1.0"?><plist><dict><key>_XCCurrentVersionName</key><string>New.xcdatamodel</string></dict></plist>"#,
        ]
        try Workspace.with(files) { workspace in
            let run: Workspace.Run = try workspace.run("tintype layout App --strict")
            #expect(run.status == 0 && run.output.contains(/7 in .*Sunny.*\(é\)/), "\(run.errors)")
            let damaged: Workspace.Run = try workspace.run("rm App/*/.xccurrentversion && tintype layout App")
            #expect(damaged.status == 2 && damaged.errors.contains(/cannot read the Core Data model .*Old.xcdatamodel/))
        }
    }
}
