import Foundation
import Testing

struct IOSVersionCommandTests {
    private static let view = """
        import SwiftUI
        func branch() -> some View {
            if #available(iOS 26, *) { return Text("new").bold() }
            return Text("old").padding(0)
        }
        #Preview("A", traits: .sizeThatFitsLayout) { branch().background(.blue) }
        """

    private func manifest(ios: Int) -> Data {
        Data(
            """
            // swift-tools-version: 6.2
            import PackageDescription
            let package = Package(name: "App", platforms: [.iOS(.v\(ios))], targets: [.target(name: "App")])
            """.utf8)
    }

    @Test func referencesKeepTheirVersionWhenTheDeploymentTargetMoves() throws {
        try Workspace.with(["Sources/App/Card.swift": Self.view]) { workspace in
            try manifest(ios: 18).write(to: workspace.folder.appending(path: "Package.swift"))
            let first = try workspace.run("tintype test . --record missing")
            #expect(first.errors.components(separatedBy: "--ios 26 takes the newer branch").count == 2)

            try manifest(ios: 26).write(to: workspace.folder.appending(path: "Package.swift"))
            #expect(try workspace.run("tintype layout .").output.contains("\"new\""))
            let kept = try workspace.run("tintype test . --record never")
            #expect(kept.status == 0 && kept.errors.contains("keep to iOS 18"))

            _ = try workspace.run("tintype test . --ios 18,26 --record missing")
            #expect(workspace.names(in: "golden-images") == ["Card-A.ios26.png", "Card-A.png"])
            let moved = try workspace.run("tintype test . --record never")
            #expect(moved.status == 0 && !moved.errors.contains("keep to"))
        }
    }

    @Test func aFigureKeepsTheVersionThatItRecords() throws {
        try Workspace.with(["Page.md": "```swift figure=a size=4x4\nColor.blue\n```\n"]) { workspace in
            #expect(try workspace.run("tintype docs Page.md --ios 26").status == 0)
            let kept = try workspace.run("tintype docs Page.md --check")
            #expect(kept.status == 0 && kept.errors.contains("keep to iOS 26"))
            #expect(try workspace.run("tintype docs Page.md --check --ios 18").status == 1)
        }
    }

    @Test func anInfoPlistCanKeepTheOldLook() throws {
        let plist = "<plist version=\"1.0\"><dict><key>UIDesignRequiresCompatibility</key><true/></dict></plist>"
        let page = "import SwiftUI\n#Preview { Toggle(\"\", isOn: .constant(true)).labelsHidden() }"
        try Workspace.with(["App/Page.swift": page, "App/Info.plist": plist]) { workspace in
            _ = try workspace.run("tintype render App --ios 26 --fit --scale 1 -o old.png")
            #expect(try workspace.size(of: "old.png") == [49, 31])
        }
    }
}
