import Foundation
import SwiftUI
import Testing
import Tintype
import TintypeScenes

@MainActor @Test func recordHasEachViewInPixelsUnderItsParent() throws {
    var renderer = Renderer(.fit)
    renderer.scale = 2
    let layout = try renderer.render(
        HStack(spacing: 0) {
            Color.red.frame(width: 10, height: 5)
            Color.blue.frame(width: 20, height: 5).accessibilityIdentifier("right half")
        }
    ).layout
    let record = try JSONDecoder().decode(LayoutRecord.self, from: JSONEncoder().encode(layout.record))
    let right = try #require(record.nodes.first { $0.id == "right half" })
    #expect(right.frame == CGRect(x: 20, y: 0, width: 40, height: 10))
    #expect(right.parent.map { record.nodes[$0].label.hasPrefix("HStack") } == true)
    #expect(record.text == layout.text && record.nodes.count == layout.nodes.count)
}

@Test func frameThatIsNotFiniteIsLeftOutOfARecord() {
    let endless = CGRect(x: 0, y: 0, width: CGFloat.infinity, height: 1)
    #expect(LayoutRecord.Node(label: "Color", frame: endless, parent: nil).frame == nil)
}
