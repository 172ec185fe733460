import Foundation
import Testing
import TintypeDiagnostics

@testable import TintypeProject

/// What `swift package dump-package` prints, without the keys that are not read.
private let description = """
    {"toolsVersion": {"_version": "6.2.0"}, "platforms": [{"platformName": "ios", "version": "17.0"}],
     "traits": [{"name": "default", "enabledTraits": ["Fast"]}],
     "dependencies": [{"sourceControl": [{"identity": "swift-badges"}]}],
     "products": [{"name": "Shop", "targets": ["my-shop"]}],
     "targets": [
      {"name": "my-shop", "type": "regular", "path": "Code", "exclude": ["Old"],
       "dependencies": [{"byName": ["C", null]}, {"target": ["Mac", {"platformNames": ["macos"]}]},
                        {"product": ["Badges", "swift-badges", null, null]}],
       "resources": [{"path": "Flat", "rule": {"process": {}}}, {"path": "Kept", "rule": {"copy": {}}}],
       "pluginUsages": [{"plugin": ["SwiftGen", "gen"]}, {"plugin": ["SwiftLintPlugin", "lint"]}],
       "settings": [{"tool": "swift", "kind": {"define": {"_0": "ON"}}},
                    {"tool": "swift", "kind": {"define": {"_0": "OFF"}}, "condition": {"config": "release"}},
                    {"tool": "swift", "kind": {"defaultIsolation": {"_0": "MainActor"}}}]},
      {"name": "C", "type": "regular", "settings": [{"tool": "c", "kind": {"define": {"_0": "BASE=10"}}}]},
      {"name": "ObjC", "type": "regular", "settings": [{"tool": "swift", "kind": {"swiftLanguageMode": {"_0": "5"}}}]}]}
    """

@Test func aManifestGivesEachTargetItsFilesAndSettings() throws {
    let names = [
        "Code/A.swift", "Code/Old/B.swift", "Code/Flat/In/a.json", "Code/Kept/C.swift",
        "Code/Media.xcassets/Contents.json",
        "Code/notes.txt", "Sources/C/c.c", "Sources/ObjC/o.m",
    ]
    try withFiles(Dictionary(uniqueKeysWithValues: names.map { ($0, "") })) { folder in
        let value = try #require(PropertyValue(json: Data(description.utf8)))
        let container = PackageManifest(value, folder: folder, isDependency: false).container
        let shop = container.targets[0]
        #expect(container.targets.map(\.kind) == [.packageLibrary, .clang, .binary])
        #expect(container.targets.map(\.swift.version) == [6, 6, 5])
        #expect(shop.module == "my_shop" && shop.deploymentVersion == "17.0" && shop.swift.isMainActorByDefault)
        #expect(shop.sources.relative(to: folder) == ["Code/A.swift"])
        #expect(shop.resources.relative(to: folder) == ["Code/Flat/In/a.json", "Code/Kept", "Code/Media.xcassets"])
        #expect(shop.swift.conditions == ["DEBUG", "SWIFT_PACKAGE", "Fast", "ON"])
        #expect(shop.requirements == [.target("C"), .product("Badges", package: "swift-badges")])
        #expect(shop.absentCode == ["the build plugin SwiftGen"])
        #expect(container.targets[1].clang.cFlags == ["-DBASE=10"])
    }
}

@Test(arguments: [
    #"{"version": 1, "object": {"pins": [{"repositoryURL": "https://example.com/a/Kit.git", "state": {"revision": "abcdef0"}}]}}"#,
    #"{"version": 3, "pins": [{"location": "git@example.com:a/kit", "state": {"revision": "abcdef0"}}]}"#,
])
func everyVersionOfThePinsIsRead(text: String) throws {
    let pins = try withFiles(["Package.resolved": text]) { try Pin.all(in: $0 + "/Package.resolved") }
    #expect(pins.map { [$0.identity, $0.revision] } == [["kit", "abcdef0"]])
}

@Test(arguments: [
    "{", #"{"version": 9, "pins": []}"#,
    #"{"version": 2, "pins": [{"location": "a/kit", "state": {"revision": "../../x"}}]}"#,
])
func damagedPinsAreRefused(text: String) {
    #expect(throws: TintypeError.self) {
        try withFiles(["Package.resolved": text]) { try Pin.all(in: $0 + "/Package.resolved") }
    }
}
