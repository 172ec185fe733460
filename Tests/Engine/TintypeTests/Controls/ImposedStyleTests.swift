import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// What UIKit draws takes only the words of a text.
@MainActor struct ImposedStyleTests {
    private func expectUnstyled(_ make: (Text) -> some View, sourceLocation: Testing.SourceLocation = #_sourceLocation)
        throws
    {
        let styled: some View = make(Text("Word").font(.largeTitle).foregroundColor(.red))
            .fontDesign(.monospaced).bold().textCase(.uppercase).foregroundStyle(.green).redacted(reason: .placeholder)
        let isSame: Bool =
            try snapshot(styled, on: .size(320, 300)).pngData
            == snapshot(make(Text("Word")), on: .size(320, 300)).pngData
        #expect(isSame, sourceLocation: sourceLocation)
    }

    @Test func bars() throws {
        try expectUnstyled { word in
            NavigationStack { Color.clear.navigationTitle(word).searchable(text: .constant(""), prompt: word) }
        }
        try expectUnstyled { word in TabView { Color.clear.tabItem { word }.badge(word) } }
    }

    @Test func pickers() throws {
        try expectUnstyled { word in Picker("", selection: .constant(0)) { word.tag(0) }.pickerStyle(.segmented) }
        try expectUnstyled { word in Picker("", selection: .constant(0)) { word.tag(0) } }
    }

    @Test func alerts() throws {
        try expectUnstyled { word in
            Color.clear.alert(
                word, isPresented: .constant(true), actions: { Button(action: {}, label: { word }) }, message: { word })
        }
    }

    @Test func aTabsIconCannotBeResized() throws {
        func icon(_ image: Image) throws -> CGRect {
            try snapshot(TabView { Color.clear.tabItem { image.accessibilityIdentifier("icon") } }).frame("icon")
        }
        let star = Image(systemName: "star")
        #expect(try icon(star.resizable()) == icon(star))
    }
}
