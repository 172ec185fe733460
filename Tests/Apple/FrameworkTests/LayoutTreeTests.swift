import PhotosUI
import SwiftData
import SwiftUI
import Testing
import Tintype
import TintypeAdapters

@MainActor private func tree(_ view: some View) throws -> String {
    try Renderer().render(view).layout.description
}

@MainActor @Test func viewsThatUsersWroteKeepTheirNodes() throws {
    #expect(try tree(PhotosPicker("Choose", selection: .constant(nil))).contains("PhotosPicker"))
}

@MainActor @Test func aPlaceholderHasNoNodeOfOurs() throws {
    #expect(try !tree(_FrameworkView("Map", from: "MapKit")).contains("_FrameworkView"))
}

@MainActor @Test func aModelContainerAddsNoNode() throws {
    #expect(try tree(Text("a").modelContainer(for: [])) == tree(Text("a")))
}
