import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// An argument that is not drawn gives a diagnostic where iOS would show it, and nowhere else.
@MainActor struct UndrawnArgumentTests {
    private func kinds(_ view: some View, on device: Device = .iPhone15) throws -> [Diagnostic.Kind] {
        try snapshot(view, on: Renderer(device: device).canvas).diagnostics.map(\.kind)
    }

    @Test func anIPadHasNoBarAtTheTop() throws {
        let tabs: some View = TabView { Text("a").tabItem { Text("A") } }
        #expect(try kinds(tabs.tabViewStyle(.sidebarAdaptable), on: .iPadPro11) == [.unsupported])
        #expect(try kinds(tabs.tabViewStyle(.tabBarOnly), on: .iPadPro11) == [.unsupported])
        #expect(try kinds(tabs.tabViewStyle(.sidebarAdaptable)) == [])
        #expect(try kinds(tabs.tabViewStyle(.page), on: .iPadPro11) == [])
    }

    @Test func aSearchTabIsRightOnlyAtTheEndOfAPhonesBar() throws {
        let home = Tab("Home", systemImage: "house") { Text("a") }
        let search = Tab("Find", systemImage: "house", role: .search) { Text("b") }
        #expect(try kinds(TabView { TupleView((home, search)) }) == [])
        #expect(try kinds(TabView { TupleView((search, home)) }) == [.unsupported])
        #expect(try kinds(TabView { TupleView((home, search)) }, on: .iPadPro11) == [.unsupported])
    }

    @Test func aSearchFieldJoinsTheToolbarOnlyOnAnIPad() throws {
        let page: some View = NavigationStack { Text("a").searchable(text: .constant(""), placement: .toolbar) }
        #expect(try kinds(page, on: .iPadPro11) == [.unsupported])
        #expect(try kinds(page) == [])
    }

    @Test func aLinkKeepsToItsColumnOnlyWhereThereAreColumns() throws {
        func split(isActive: Bool) -> some View {
            NavigationSplitView(columnVisibility: .constant(.all)) {
                NavigationLink("a", destination: Text("b"), isActive: .constant(isActive)).isDetailLink(false)
            } detail: {
                Text("c")
            }
        }
        #expect(try kinds(split(isActive: true), on: .iPadPro11) == [.unsupported])
        #expect(try kinds(split(isActive: false), on: .iPadPro11) == [])
        #expect(try kinds(split(isActive: true)) == [])
    }

    @Test func hardEdgesMatterBetweenPixels() throws {
        func canvas(x: CGFloat) -> some View {
            Canvas { context, _ in
                let rect = CGRect(x: x, y: 0, width: 20, height: 20)
                context.draw(Image(systemName: "star"), in: rect, style: FillStyle(antialiased: false))
            }
        }
        #expect(try kinds(canvas(x: 0.4)) == [.unsupported])
        #expect(try kinds(canvas(x: 1)) == [])
    }
}
