import Foundation
import Testing

@testable import TintypeSources

@Test func theTableHasEachFrameworkOfTheAppleRoom() throws {
    let room = URL(fileURLWithPath: #filePath + "/../../../../Sources/Apple").standardized
    let folders = Set(try FileManager.default.contentsOfDirectory(atPath: room.path))
    #expect(folders.isSuperset(of: SystemModule.alwaysImported))
    for name in folders
    where !name.hasPrefix("Tintype") && !["CGLib", "CUnitFormatting", "_Testing_UIKit"].contains(name) {
        #expect(SystemModule.named(name).map { $0.source != .nowhere } == true, "\(name)")
    }
}

@Test func aModuleIsMissingUnlessMostOfItIsHere() throws {
    let imports = ["UIKit", "os", "MapKit", "Charts", "Glibc", "Firebase"].map { "import \($0)\n" }.joined()
    let missing = try index(["A.swift": imports]).missingModules(of: 0)
    #expect(Set(missing) == ["MapKit", "Firebase"])
}

@Test func onlyFilesThatImportChartsSeeItsNames() {
    #expect(!SystemModule.alwaysImported.contains("Charts") && SystemModule.named("Charts")?.source == .toolchain)
}
