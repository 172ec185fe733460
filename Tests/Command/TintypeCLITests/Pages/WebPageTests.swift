import Foundation
import Testing

@Suite(.serialized) struct WebPageTests {
    private static let markup = "<img src=x onerror=alert(1)> #100% </script>"
    private static let card = """
        #Preview("\(markup)") {
            HStack(spacing: 0) {
                Color.red.frame(width: 40).accessibilityIdentifier("bar")
                Text(verbatim: "\(markup)").lineLimit(1)
            }
            .padding(10).frame(width: 100, height: 60)
        }
        #Preview("Hole") { Image("absent").frame(width: 20, height: 20) }
        #Preview("Trap") { Text([""][Int.random(in: 1...2)]) }
        """
    private static let scene = "--fit --scale 1"

    @Test func theGalleryIsBrowsedAndInspected() throws {
        let config = #"{"version": 1, "paths": ["Card.swift"], "color-scheme": ["light", "dark"]}"#
        try Workspace.with(["Card.swift": Self.card, "tintype.json": config]) { workspace throws in
            let run = try workspace.run("tintype gallery -o site \(Self.scene)")
            #expect(run.status == 3 && run.output == "site/index.html\n")
            try Browser.open("site/index.html", in: workspace) { page throws in
                #expect(try page.texts(".caption bdi") == [Self.markup, "Hole", "Trap"])
                #expect(try page.texts(".cause").first?.contains("Index out of range") == true)
                #expect(try page.texts("#kinds b") == ["3", "1", "1"])
                try page.wait(until: "document.querySelector('.mount img').naturalWidth === 200")
                #expect(try page.brightness(preferring: "light") > 200 && page.brightness(preferring: "dark") < 50)

                try page.click("#axes [value=dark]")
                #expect(try page.value("document.querySelector('.mount img').src").contains(".dark."))

                try page.press("/")
                try page.type("MISSING-asset")
                #expect(try page.texts(".caption bdi") == ["Hole"])
                try page.press("Enter", "Enter")
                #expect(try page.texts(".diagnostic b") == ["missing-asset"])
                try page.press("Escape", "/")
                try page.type("card")
                try page.press("Enter", "ArrowRight", "ArrowRight", "Enter")
                #expect(try page.texts("#failure p").first?.contains("crashed at Card.swift:9") == true)

                try page.press("[", "[")
                try page.wait(until: "document.querySelector('#tree .words')")
                try page.point(at: "#canvas", x: 0.3)
                try page.wait(until: "document.querySelector('#pointed .tag')?.textContent === 'Color · 40 × 40'")
                try page.point(at: "#canvas", x: 0.6, clicking: true)
                #expect(try page.texts(".subject") == ["Text \"\(Self.markup)\""])
                #expect(try page.texts(".sizing dd").contains("Was cut short"))
                #expect(try page.texts(".ancestors code").map { $0.prefix(6) } == ["HStack", ".paddi", ".frame"])
                try page.press("ArrowLeft", "ArrowRight")
                #expect(try page.texts(".subject .identifier") == ["#bar"])
                #expect(try page.texts(".figures dd").dropFirst() == ["10", "40", "40"])
                #expect(try page.texts(".sizing dd").contains("Took all 40 that was proposed"))

                try page.send("Page.reload")
                try page.wait(until: "document.querySelector('.subject .identifier')")
                #expect(page.requests.allSatisfy { $0.hasPrefix("file:") || $0.hasPrefix("data:") })
            }
        }
    }

    @Test func aThousandPreviewsLoadOnlyWhatIsInSight() throws {
        try Workspace.with(["Card.swift": Self.card]) { workspace throws in
            #expect(try workspace.run("tintype gallery Card.swift --preview Hole -o site \(Self.scene)").status == 0)
            try Browser.open("site/index.html", in: workspace) { page throws in
                try page.value(
                    """
                    tintype.previews({...gallery, previews: Array.from({length: 1000}, (_, number) => {
                      const copy = structuredClone(gallery.previews[0]);
                      copy.variants[0].picture.thumbnail += `?${number}`;
                      return {...copy, key: `k${number}`, title: `Copy ${number}`, file: `File${number >> 2}.swift`};
                    })})
                    """)
                try page.wait(until: "document.querySelector('.mount img').naturalWidth > 0")
                #expect(try page.value("document.querySelectorAll('.card').length") == "1000")
                #expect(page.requests.count < 200 && !page.requests.contains { $0.contains("/views/") })
                try page.press("/")
                try page.type("copy 987")
                #expect(try page.texts(".caption bdi") == ["Copy 987"])
            }
        }
    }

    @Test func anOpenPageFollowsEachSave() throws {
        func code(_ width: String) -> String { "#Preview { Color.red.frame(width: \(width), height: 10) }" }
        try Workspace.with(["Bar.swift": code("11")]) { workspace throws in
            try workspace.watching("gallery . -o site \(Self.scene)") {
                try Browser.open("site/index.html", in: workspace) { page throws in
                    try page.click(".card")
                    try page.wait(until: "document.querySelector('#tree div')")
                    try page.press("ArrowDown")
                    #expect(try page.texts(".figures dd") == ["0", "0", "11", "10"])
                    try workspace.write(code("("), to: "Bar.swift")
                    try page.wait(until: "document.querySelector('.fault')?.textContent.includes('Bar.swift:1')")
                    try workspace.write(code("22"), to: "Bar.swift")
                    try page.wait(until: "document.querySelectorAll('.figures dd')[2]?.textContent === '22'")
                    #expect(try page.texts(".fault") == [])
                }
            }
            #expect(workspace.names(in: "site/pictures").count == 1)
        }
    }

    @Test func eachVersionOfIOSTakesItsOwnBranch() throws {
        let code = #"#Preview { if #available(iOS 26, *) { Text("New") } else { Text("Old") } }"#
        try Workspace.with(["Both.swift": code]) { workspace throws in
            let run = try workspace.run(
                "tintype gallery Both.swift -o site --ios 18,26 \(Self.scene) && grep -l New site/views/*")
            #expect(run.output.contains("ios26") && workspace.names(in: "site/views").count == 2)
        }
    }

    @Test func previewsAreGroupedByTarget() throws {
        let files = [
            "Package.swift": """
            // swift-tools-version: 6.0
            import PackageDescription
            let package = Package(name: "Shop", targets: [.target(name: "Till", path: "a"), .target(name: "Cart", path: "b")])
            """,
            "a/Total.swift": "import SwiftUI\n#Preview { Color.red }",
            "b/Row.swift": "import SwiftUI\n#Preview { Color.blue }",
        ]
        try Workspace.with(files) { workspace throws in
            #expect(try workspace.run("tintype gallery . -o site \(Self.scene)").status == 0)
            try Browser.open("site/index.html", in: workspace) { page throws in
                #expect(try page.texts("#sheets h2 bdi, .file") == ["Cart", "Row", "Till", "Total"])
            }
        }
    }

    @Test func somebodyElsesPageIsKept() throws {
        try Workspace.with(["Card.swift": Self.card, "site/index.html": "mine"]) { workspace throws in
            let run = try workspace.run("tintype gallery Card.swift -o site")
            #expect(run.status == 2 && run.errors.contains("did not write site/index.html"))
            #expect(try workspace.data("site/index.html") == Data("mine".utf8))
        }
    }

    @Test func theReportComparesAndFiltersAndLoadsNothing() throws {
        try Workspace.with(["Card.swift": Self.card]) { workspace throws in
            let test = "tintype test Card.swift --report report \(Self.scene)"
            _ = try workspace.run("\(test) --record all; \(test) --record never --background blue")
            try Browser.open("report/report.html", in: workspace) { page throws in
                #expect(try page.texts(".status") == ["changed", "untrusted", "broken"])
                #expect(try page.texts(".pair figcaption") == ["Expected", "Actual"])
                try page.click("[data-show=slider]")
                try page.point(at: ".stack input", x: 0.1, clicking: true)
                #expect(
                    try Double(
                        page.value("parseFloat(document.querySelector('.stack').style.getPropertyValue('--cut'))"))
                        ?? 50 < 20)
                try page.click("[data-show=diff]")
                #expect(try page.texts(".pair figcaption") == ["Diff"])
                try page.click("#filter")
                try page.type("trap")
                #expect(try page.texts(".status") == ["broken"])
                #expect(try page.brightness(preferring: "light") > 200 && page.brightness(preferring: "dark") < 50)
                #expect(page.requests.count { !$0.hasPrefix("data:") } == 1)
            }
        }
    }
}
