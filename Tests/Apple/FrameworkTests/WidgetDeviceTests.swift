import SwiftUI
import Testing
import Tintype
import WidgetKit

@testable import SupportForTests

@MainActor struct WidgetDeviceTests {
    private struct Tile: View {
        @Environment(\.widgetFamily) private var family
        var body: some View { Text(verbatim: "\(family.rawValue)") }
    }

    @Test(arguments: [
        ("widget-small", WidgetFamily.systemSmall), ("widget-large", .systemLarge), ("iphone-15", .systemMedium),
    ])
    func aWidgetDeviceSetsTheFamily(name: String, family: WidgetFamily) throws {
        let scene = try Renderer(device: #require(Device(named: name))).mount(Tile())
        #expect(scene.layout.texts == ["\(family.rawValue)"])
    }
}
