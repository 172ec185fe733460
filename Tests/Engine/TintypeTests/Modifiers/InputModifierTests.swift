import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

private struct Focusing<Content: View>: View {
    @FocusState private var isFocused: Bool
    let content: (FocusState<Bool>.Binding) -> Content

    var body: some View { content($isFocused).background(isFocused ? Color.red : .clear) }
}

@MainActor struct InputModifierTests {
    private var tile: some View { block("tile", 50, 50) }
    private let field = TextField("Name", text: .constant(""))

    /// The view turns green when the action is called.
    private func calling(_ make: @escaping (@escaping () -> Void) -> some View) -> some View {
        Stateful(false) { isCalled in
            make { isCalled.wrappedValue = true }.overlay(isCalled.wrappedValue ? Color.green : .clear)
        }
    }

    /// Without the modifier a step may be refused.
    private func playing(_ steps: String...) -> ModifierCase.Action {
        { scene in for step in steps { _ = scene.refusal(of: step) } }
    }

    private func searching(_ view: some View) -> some View {
        Stateful("") { text in NavigationStack { view }.searchable(text: text) }
    }

    @Test func touches() async {
        await ModifierCase.check([
            .drawn("contentShape", Color.clear) { $0.contentShape(Rectangle()) }
                .inside { view in calling { view.onTapGesture(perform: $0) } }.after(playing("tap @50,50")),
            .drawn("onLongPressGesture", tile) { view in calling { view.onLongPressGesture(perform: $0) } }.after(
                playing("press tile")),
            .drawn("contextMenu", tile) { $0.contextMenu { Button("Pin") {} } }.after(playing("press tile")),
            .drawn("swipeActions", tile) { $0.swipeActions { Button("Pin") {} } }.inside { view in List { view } }
                .after(playing("swipe tile trailing")),
            .drawn("menuActionDismissBehavior", Menu("Open") { Button("Pin") {} }) {
                $0.menuActionDismissBehavior(.disabled)
            }
            .after(playing("tap Open", "tap Pin")),
            .drawn("interactiveDismissDisabled", tile.presentationDetents([.medium])) {
                $0.interactiveDismissDisabled()
            }
            .inside { view in Stateful(true) { Color.white.sheet(isPresented: $0) { view } } }.after(
                playing("tap @50,50")),
        ])
    }

    @Test func keys() async {
        await ModifierCase.check([
            .drawn("focused", field) { view in Focusing { view.focused($0) } }.after(playing("tap Name")),
            .drawn("onSubmit", field) { view in calling { view.onSubmit($0) } }.after(playing("submit Name")),
            .drawn("submitScope", field) { $0.submitScope() }.inside { view in calling { view.onSubmit($0) } }.after(
                playing("submit Name")),
            .drawn("searchFocused", searching(Color.clear).padding(20)) { view in Focusing { view.searchFocused($0) } }
                .after(playing("tap Search")),
            .drawn("searchSuggestions", Color.white) { $0.searchSuggestions { Text("Pears") } }.inside { searching($0) }
                .after(playing("tap Search")),
            .drawn("searchCompletion", Text("Pears")) { $0.searchCompletion("pear") }
                .inside { view in searching(Color.white).searchSuggestions { view } }.after(
                    playing("tap Search", "tap Pears")),
        ])
    }
}
