import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ContainerModifierTests {
    private let text: some View = Text("a")
    private let titled: some View = Text("a").navigationTitle("Title")
    private let list: some View = List(0..<3, id: \.self) { Text("Row \($0)") }
    private let sections: some View = List(0..<2, id: \.self) { _ in Section("Head") { Text("a") } }
    private let tabs: some View = TabView { ForEach(0..<2) { _ in Color.orange.tabItem { Text("A") } } }
    private let searching: some View = Text("a").searchable(text: .constant(""), isPresented: .constant(true))
    private let split: some View = NavigationSplitView(columnVisibility: .constant(.all)) {
        Color.red
    } detail: {
        Text("a")
    }
    private let shown: Binding<Bool> = .constant(true)

    private func rows(_ row: AnyView) -> any View {
        List {
            row
            text
        }
    }
    private func section(_ row: AnyView) -> any View { List { row }.listStyle(.grouped) }
    private func stack(_ page: AnyView) -> any View { NavigationStack { page } }
    private func sheet(_ content: AnyView) -> any View { Color.orange.sheet(isPresented: shown) { content } }

    private func pushed(_ page: AnyView) -> any View {
        NavigationStack { titled.navigationDestination(isPresented: shown) { page } }
    }

    private func editing(_ row: AnyView) -> any View {
        List { ForEach(0..<2, id: \.self) { _ in row }.onDelete { _ in }.onMove { _, _ in } }.environment(
            \.editMode, .constant(.active))
    }

    private func selecting(_ row: AnyView) -> any View {
        List(selection: .constant(Set<Int>())) { row.tag(1) }.environment(\.editMode, .constant(.active))
    }

    @Test func lists() async {
        await ModifierCase.check([
            .drawn("listStyle", list) { $0.listStyle(.plain) },
            .drawn("scrollContentBackground", list) { $0.scrollContentBackground(.hidden) },
            .drawn("listRowSpacing", list) { $0.listRowSpacing(9) },
            .drawn("listSectionSpacing", sections) { $0.listSectionSpacing(90) },
            .drawn("headerProminence", sections) { $0.headerProminence(.increased) },
            .drawn("badge", text) { $0.badge(3) }.inside(rows),
            .drawn("badgeProminence", text.badge(3)) { $0.badgeProminence(.increased) }.inside(rows),
            .drawn("listRowBackground", text) { $0.listRowBackground(Color.red) }.inside(rows),
            .drawn("listRowInsets", text) { $0.listRowInsets(EdgeInsets()) }.inside(rows),
            .drawn("listRowSeparator", text) { $0.listRowSeparator(.hidden) }.inside(rows),
            .drawn("listRowSeparatorTint", text) { $0.listRowSeparatorTint(.red) }.inside(rows),
            .drawn("listItemTint", Label("a", systemImage: "star")) { $0.listItemTint(Color.red) }.inside(rows),
            .drawn("listSectionSeparator", Section { text }) { $0.listSectionSeparator(.hidden) }.inside(section),
            .drawn("listSectionSeparatorTint", Section { text }) { $0.listSectionSeparatorTint(.red) }.inside(section),
            .drawn("deleteDisabled", text) { $0.deleteDisabled(true) }.inside(editing),
            .drawn("moveDisabled", text) { $0.moveDisabled(true) }.inside(editing),
            .drawn("selectionDisabled", text) { $0.selectionDisabled() }.inside(selecting),
            .drawn("refreshable", Reading(path: \.canRefresh)) { $0.refreshable {} },
            .reported("sectionIndexLabel", text) { $0.sectionIndexLabel("A") },
        ])
    }

    @Test func bars() async {
        await ModifierCase.check([
            .drawn("navigationTitle", text) { $0.navigationTitle("Title") }.inside(stack),
            .drawn("navigationBarTitle", text) { $0.navigationBarTitle("Title") }.inside(stack),
            .drawn("navigationBarTitleDisplayMode", titled) { $0.navigationBarTitleDisplayMode(.inline) }.inside(stack),
            .drawn("toolbarTitleDisplayMode", titled) { $0.toolbarTitleDisplayMode(.inline) }.inside(stack),
            .drawn("navigationBarHidden", titled) { $0.navigationBarHidden(true) }.inside(stack),
            .drawn("navigationBarItems", titled) { $0.navigationBarItems(trailing: text) }.inside(stack),
            .drawn("toolbar", titled) { $0.toolbar { ToolbarItem { text } } }.inside(stack),
            .drawn("toolbarVisibility", titled) { $0.toolbarVisibility(.hidden, for: .navigationBar) }.inside(stack),
            .drawn("toolbarBackground", titled) { $0.toolbarBackground(.visible, for: .navigationBar) }.inside(stack),
            .drawn("toolbarBackgroundVisibility", titled) {
                $0.toolbarBackgroundVisibility(.visible, for: .navigationBar)
            }.inside(stack),
            .drawn("toolbarColorScheme", titled.toolbarBackground(.visible, for: .navigationBar)) {
                $0.toolbarColorScheme(.dark, for: .navigationBar)
            }.inside(stack),
            .drawn("toolbarTitleMenu", titled.navigationBarTitleDisplayMode(.inline)) { $0.toolbarTitleMenu { text } }
                .inside(stack),
            .drawn("toolbarRole", text) { $0.toolbarRole(.editor) }.inside(pushed),
            .drawn("navigationBarBackButtonHidden", text) { $0.navigationBarBackButtonHidden() }.inside(pushed),
            .drawn("navigationDestination", text) { $0.navigationDestination(isPresented: shown) { Color.red } }.inside(
                stack),
            .drawn("searchable", titled) { $0.searchable(text: .constant("")) }.inside(stack),
            .drawn("containerBackground", titled) { $0.containerBackground(.red, for: .navigation) }.inside(stack),
            .drawn("navigationViewStyle", NavigationView { titled }) { $0.navigationViewStyle(.stack) }.on(.iPadPro11),
            .drawn("navigationSplitViewStyle", split) { $0.navigationSplitViewStyle(.balanced) }.on(.iPadPro11),
            .drawn("navigationSplitViewColumnWidth", Color.red) { $0.navigationSplitViewColumnWidth(200) }.on(
                .iPadPro11
            ).inside { view in
                NavigationSplitView(columnVisibility: .constant(.all)) {
                    view
                } detail: {
                    text
                }
            },
            .drawn("tabItem", Color.orange) { $0.tabItem { text } }.inside { view in TabView { view } },
            .drawn("tabViewStyle", tabs) { $0.tabViewStyle(.page) },
            .drawn("indexViewStyle", tabs.tabViewStyle(.page)) {
                $0.indexViewStyle(.page(backgroundDisplayMode: .always))
            },
            .reported("tabViewStyle", tabs) { $0.tabViewStyle(.sidebarAdaptable) }.on(.iPadPro11),
            .reported("tabViewBottomAccessory", tabs) { $0.tabViewBottomAccessory { text } },
            .reported("toolbarTitleDisplayMode", titled) { $0.toolbarTitleDisplayMode(.inlineLarge) }.inside(stack),
            .reported("navigationSubtitle", titled) { $0.navigationSubtitle(Text("b")) }.inside(stack),
            .reported("searchScopes", searching) { $0.searchScopes(.constant(1)) { text } }.inside(stack),
            .reported("containerBackground", text) { $0.containerBackground(.red, for: .widget) },
        ])
    }

    @Test func presentations() async {
        await ModifierCase.check([
            .drawn("sheet", text) { $0.sheet(isPresented: shown) { Color.red } },
            .drawn("fullScreenCover", text) { $0.fullScreenCover(isPresented: shown) { Color.red } },
            .drawn("popover", text) { $0.popover(isPresented: shown) { Color.red } },
            .drawn("inspector", text) { $0.inspector(isPresented: shown) { Color.red } },
            .drawn("alert", text) { $0.alert(isPresented: shown) { Alert(title: Text("b")) } },
            .drawn("actionSheet", text) { $0.actionSheet(isPresented: shown) { ActionSheet(title: Text("b")) } },
            .drawn("confirmationDialog", text) { $0.confirmationDialog("b", isPresented: shown) { Button("c") {} } },
            .drawn("presentationDetents", text) { $0.presentationDetents([.medium]) }.inside(sheet),
            .drawn("presentationDragIndicator", text) { $0.presentationDragIndicator(.visible) }.inside(sheet),
            .drawn("presentationBackground", text) { $0.presentationBackground(.red) }.inside(sheet),
            .drawn("presentationCornerRadius", text) { $0.presentationCornerRadius(40) }.inside(sheet),
            .drawn("presentationBackgroundInteraction", text.presentationDetents([.medium])) {
                $0.presentationBackgroundInteraction(.enabled)
            }.inside(sheet),
            .drawn("presentationCompactAdaptation", text) { $0.presentationCompactAdaptation(.fullScreenCover) }.inside(
                sheet),
            .reported("inspector", text) { $0.inspector(isPresented: shown) { Color.red } }.on(.iPadPro11),
            .reported("presentationSizing", text) { $0.presentationSizing(.page) }.on(.iPadPro11),
            .reported("quickLookPreview", text) { $0.quickLookPreview(.constant(URL(filePath: "/a"))) },
            .reported("fileImporter", text) { $0.fileImporter(isPresented: shown, allowedContentTypes: []) { _ in } },
            .reported("fileExporter", text) { $0.fileExporter(isPresented: shown, item: "a") { _ in } },
            .reported("fileMover", text) { $0.fileMover(isPresented: shown, file: URL(filePath: "/a")) { _ in } },
        ])
    }
}

extension EnvironmentValues {
    fileprivate var canRefresh: Bool { refresh != nil }
}
