import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct TabTests {
    private enum Place {
        case home, map
    }

    @Test(.tags(.measured)) func theBarTakes49Points() throws {
        try screen(TabView { block("page", nil, nil).tabItem { Text("A") } }).layout.expectFrames([
            "page": [0, 59, 393, 710]
        ])
    }

    @Test func aTabCanHideTheBarFromInsideAStack() throws {
        let layout: LayoutTree = try screen(
            TabView { NavigationStack { block("page", nil, nil).toolbar(.hidden, for: .tabBar) }.tabItem { Text("A") } }
        ).layout
        layout.expectFrames(["page": [0, 59, 393, 759]])
        #expect(layout.texts.isEmpty)
    }

    @Test func aTapChangesTheSelection() throws {
        let scene: LiveScene = try screen(
            Stateful(Place.map) { place in
                TabView(selection: place) {
                    Tab(value: .home, content: { Text("at home") }, label: { named("Home") })
                    Tab("Map", systemImage: "map", value: .map) { Text("on the map") }.badge(3)
                }
            })
        #expect(scene.layout.texts == ["on the map", "Home", "Map", "3"])
        try scene.tap("Home")
        #expect(scene.layout.texts.first == "at home")
    }

    @Test func pagesGoByTheirIdentifiers() throws {
        let pages: some View = TabView(selection: .constant("b")) { ForEach(["a", "b"], id: \.self) { Text($0) } }
        #expect(try screen(pages.tabViewStyle(.page)).layout.texts == ["b"])
    }

    @Test func anInsetAroundTheTabViewLiesOverItsBar() throws {
        let tabs: some View = TabView { block("page", nil, nil).tabItem { Text("A") } }
        try screen(tabs.safeAreaInset(edge: .bottom) { block("player", nil, 70) }).layout
            .expectFrames(["page": [0, 59, 393, 710], "player": [0, 748, 393, 70]])
    }

    @Test func ignoringTheSafeAreaDoesNotMoveTheBars() throws {
        let stack: some View = NavigationStack { block("page", nil, nil).navigationTitle("A") }
        try screen(TabView { stack.tabItem { Text("A") } }.ignoresSafeArea()).layout
            .expectFrames(["page": [0, 149.667, 393, 619.333]])
        try screen(TabView { stack.ignoresSafeArea().tabItem { Text("A") } }).layout
            .expectFrames(["page": [0, 149.667, 393, 619.333]])
    }
}
