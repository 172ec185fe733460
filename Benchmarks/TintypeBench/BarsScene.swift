import SwiftUI

/// A list that is scrolled under a navigation bar with buttons and a tab bar, which are glass on iOS 26.
struct BarsScene: View {
    let first: Int

    var body: some View {
        TabView {
            Tab("Inbox", systemImage: "tray") { NavigationStack { inbox } }
            Tab("Flagged", systemImage: "flag") { Color.clear }
            Tab("Settings", systemImage: "gear") { Color.clear }
            Tab(role: .search) { Color.clear }
        }
    }

    private var inbox: some View {
        List(first..<first + 100, id: \.self) { number in
            NavigationLink(value: number) { Label("Message \(number)", systemImage: "envelope") }
        }
        .navigationTitle("Inbox")
        .toolbar {
            ToolbarItem(placement: .topBarLeading) { Button("Edit") {} }
            ToolbarItemGroup {
                Button("Share", systemImage: "square.and.arrow.up") {}
                Button("Add", systemImage: "plus") {}
            }
        }
    }
}
