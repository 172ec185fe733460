import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct NavigationTests {
    private var page: some View { Color.clear.accessibilityIdentifier("page") }

    @Test(.tags(.measured)) func barsInsetTheContent() throws {
        try screen(NavigationStack { page.navigationTitle("A") }).layout.expectFrames([
            "page": [0, 149.667, 393, 668.333]
        ])
        try screen(NavigationView { page.navigationBarTitle("A", displayMode: .inline) }).layout
            .expectFrames(["page": [0, 97.667, 393, nil]])
        try screen(NavigationStack { page.navigationTitle("A") }, on: .iPhone13).layout
            .expectFrames(["page": [0, 143, 390, nil]])
    }

    @Test func anEmptyOrHiddenBarTakesNoRoom() throws {
        try screen(NavigationStack { page }).layout.expectFrames(["page": [0, 59, 393, 759]])
        try screen(NavigationStack { page.navigationTitle("A").toolbar(.hidden) }).layout
            .expectFrames(["page": [0, 59, 393, 759]])
    }

    @Test func onAppearSeesTheFinalGeometry() throws {
        let log = Log()
        _ = try screen(
            NavigationStack {
                GeometryReader { proxy in Color.clear.onAppear { log.add("\(Int(proxy.size.height))") } }
                    .navigationTitle("A")
            })
        #expect(log.entries == ["668"])
    }

    @Test func aLinkPushesAndTheRootKeepsItsState() throws {
        let log = Log()
        let scene: LiveScene = try screen(
            NavigationStack {
                Stateful(0) { count in
                    List {
                        Button("Count \(count.wrappedValue)") { count.wrappedValue += 1 }.accessibilityIdentifier(
                            "count")
                        NavigationLink("Open") { DismissButton() }.accessibilityIdentifier("open")
                    }
                }
                .navigationTitle("Root").onAppear { log.add("in") }.onDisappear { log.add("out") }
            })
        try scene.tap("count")
        try scene.tap("open")
        #expect(scene.layout.texts == ["Close", "Root"])
        try scene.tap("close")
        #expect(scene.layout.texts == ["Count 1", "Open", "Root"])
        #expect(log.entries == ["in", "out", "in"])
    }

    @Test func aPathIsPushedFromTheStart() throws {
        let scene: LiveScene = try screen(
            Stateful(Array(1...40)) { path in
                NavigationStack(path: path) {
                    Text("root").navigationDestination(for: Int.self) { number in
                        NavigationLink("Next", value: 7).accessibilityIdentifier("next").navigationTitle(
                            "Page \(number)")
                    }
                }
            })
        #expect(scene.layout.texts == ["Next", "Page 39", "Page 40"])
        try scene.tap("next")
        #expect(scene.layout.texts == ["Next", "Page 40", "Page 7"])
        try scene.tap("BackButton")
        #expect(scene.layout.texts.last == "Page 40")
        #expect(try scene.snapshot().diagnostics.isEmpty)
    }

    @Test func aValueWithNoDestinationIsReported() throws {
        let shot: Snapshot = try Renderer().render(NavigationStack(path: .constant(["a"])) { Text("root") })
        #expect(shot.diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test func aLargeTitleBecomesInlineOnScrolling() throws {
        let scene: LiveScene = try screen(
            NavigationStack { List(0..<50) { _ in Color.clear }.navigationTitle("Title") })
        func title() throws -> CGRect { try #require(scene.layout.nodes.first { $0.text == "Title" }).frame }
        #expect(try title().minX == 16)
        try scene.scroll(to: 200)
        #expect(try abs(title().midX - 196.5) < 0.01)
        #expect(try abs(title().midY - 75.667) < 0.01)
    }

    @Test func toolbarItemsGoToTheirPlacements() throws {
        try screen(
            NavigationStack {
                page.toolbar {
                    ToolbarItem(placement: .topBarLeading) { block("leading", 20, 10) }
                    ToolbarItem(placement: .principal) { block("principal", 41, 10) }
                    ToolbarItem { block("trailing", 20, 10) }
                    ToolbarItem(placement: .bottomBar) { block("bottom", 21, 11) }
                }
            }
        )
        .layout.expectFrames([
            "leading": [16, 70.667, 20, 10], "principal": [176, 70.667, 41, 10], "trailing": [357, 70.667, 20, 10],
            "bottom": [186, 788, 21, 11], "page": [0, 97.667, 393, 671.333],
        ])
    }

    @Test func searchableWorksInsideAndOutsideTheStack() throws {
        let inside: LayoutTree = try screen(
            NavigationStack { page.navigationTitle("A").searchable(text: .constant("")) }
        ).layout
        let outside: LayoutTree = try screen(
            NavigationStack { page.navigationTitle("A") }.searchable(text: .constant("ab"))
        ).layout
        #expect(inside.texts == ["A", "Search"])
        #expect(outside.texts == ["A", "ab"])
        outside.expectFrames(["page": [0, 201.667, 393, nil]])
    }

    @Test func aSplitViewStacksOnAPhoneAndSpreadsOnAPad() throws {
        let split: some View = Stateful(Int?.none) { selection in
            NavigationSplitView {
                List(0..<2, selection: selection) { named("row\($0)") }
            } detail: {
                page
            }
        }
        let phone: LiveScene = try screen(split)
        #expect(phone.layout["page"] == nil)
        try phone.tap("row1")
        #expect(phone.layout["page"] != nil && phone.layout["row1"] == nil)
        try screen(split, on: .iPadPro11.landscape).layout.expectFrames(["page": [320, nil, 874, nil]])
    }

    @Test func aPathSurvivesEncoding() throws {
        var path = NavigationPath([1])
        path.append("two")
        let data: Data = try JSONEncoder().encode(path.codable)
        #expect(try NavigationPath(JSONDecoder().decode(NavigationPath.CodableRepresentation.self, from: data)) == path)
        path.removeLast(5)
        #expect(path.isEmpty)
    }

    @Test func anEmptyPageAppears() throws {
        let page: some View = Stateful(false) { isLoaded in
            Group { if isLoaded.wrappedValue { Text("loaded") } }.onAppear { isLoaded.wrappedValue.toggle() }
        }
        #expect(try screen(NavigationStack { page }).layout.texts == ["loaded"])
    }

    @Test func aTitleFromInsideAGeometryReaderSettles() throws {
        var heights: [CGFloat] = []
        func page(_ proxy: GeometryProxy) -> some View {
            heights.append(proxy.size.height.rounded())
            return Text("a").navigationTitle("Title")
        }
        let shot: Snapshot = try Renderer().render(NavigationStack { GeometryReader(content: page) })
        #expect(shot.diagnostics.isEmpty)
        #expect(heights == [759, 668])
    }

    @Test func aStackKeepsToTheSafeAreaThatItIsToldToIgnore() throws {
        try screen(NavigationStack { block("page", nil, nil).navigationTitle("A") }.ignoresSafeArea()).layout
            .expectFrames(["page": [0, 149.667, 393, 668.333]])
        try screen(NavigationStack { block("page", nil, nil).ignoresSafeArea() }.ignoresSafeArea()).layout
            .expectFrames(["page": [0, 0, 393, 852]])
    }

    @Test(.tags(.measured)) func theBackTitleStarts29PointsIn() throws {
        let stack: some View = NavigationStack(path: .constant([1])) {
            Color.clear.navigationDestination(for: Int.self) { _ in Color.clear }
        }
        let button: LayoutTree.Node = try #require(screen(stack).layout["BackButton"])
        let title: CGFloat = try #require(screen(named("Back")).layout["Back"]).frame.width
        #expect(abs(button.frame.maxX - title - 29) < 0.2)
    }
}
