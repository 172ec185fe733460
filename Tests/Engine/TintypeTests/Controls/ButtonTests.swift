import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ButtonTests {
    private func square(role: ButtonRole? = nil) -> some View {
        Button(role: role, action: {}, label: { Rectangle().frame(width: 20, height: 20) })
    }

    @Test func labelTakesTheTintUnlessTheUserSetsAColor() throws {
        try snapshot(square()).expectPixel(10, 10, [0, 122, 255, 255])
        try snapshot(square(role: .destructive)).expectPixel(10, 10, [255, 59, 48, 255])
        try snapshot(square().tint(Color.pureBlue)).expectPixel(10, 10, [0, 0, 255, 255])
        try snapshot(square().foregroundColor(.pureRed)).expectPixel(10, 10, [255, 0, 0, 255])
        try snapshot(square().foregroundStyle(.primary)).expectPixel(10, 10, [0, 122, 255, 255])
        try snapshot(square().buttonStyle(.plain)).expectPixel(10, 10, [0, 0, 0, 255])
        try snapshot(square().disabled(true)).expectPixel(10, 10, [60, 60, 67, 77], within: 3)
    }

    @Test func bezelGrowsWithTheControlSize() throws {
        let sizes: [CGSize] = try [ControlSize.small, .regular, .large].map {
            try snapshot(square().buttonStyle(.bordered).controlSize($0)).layout.size
        }
        #expect(sizes == [CGSize(width: 40, height: 30), CGSize(width: 44, height: 34), CGSize(width: 60, height: 50)])
    }

    @Test func stylesStackAndReadTheEnvironment() throws {
        let button: some View = square().buttonStyle(Outset()).buttonStyle(Inset())
        #expect(try snapshot(button).layout.size == CGSize(width: 32, height: 32))
        #expect(try snapshot(button.disabled(true)).layout.size == CGSize(width: 22, height: 22))
    }

    @Test func tapsFireUnlessDisabled() throws {
        let log = Log()
        let scene: LiveScene = try mount(
            VStack {
                Button("A") { log.add("a") }.buttonStyle(Inset()).accessibilityIdentifier("a")
                Button("B") { log.add("b") }.disabled(true).accessibilityIdentifier("b")
            })
        try scene.tap("a")
        #expect(throws: TintypeError.self) { try scene.tap("b") }
        #expect(log.take() == ["a"])
    }

    @Test func linkOpensThroughTheEnvironment() throws {
        let log = Log()
        let action = OpenURLAction { log.add($0.absoluteString) ? .handled : .discarded }
        let link: some View = Link("Home", destination: try #require(URL(string: "app://home")))
        try mount(link.accessibilityIdentifier("link").environment(\.openURL, action)).tap("link")
        #expect(log.take() == ["app://home"])
    }

    @Test func openingTheShareSheetIsReported() throws {
        let scene: LiveScene = try mount(ShareLink(item: "Words").accessibilityIdentifier("share"))
        #expect(try scene.snapshot().diagnostics.isEmpty)
        try scene.tap("share")
        #expect(try scene.snapshot().diagnostics.map(\.kind) == [.unsupported])
    }

    @Test func labelStylesChooseTheParts() throws {
        let label: some View = Label(title: { block("title", 30, 10) }, icon: { block("icon", 10, 10) })
        #expect(try snapshot(label).layout.size.width == 48)
        #expect(try snapshot(label.labelStyle(.iconOnly)).layout.size.width == 10)
        #expect(try snapshot(label.labelStyle(.titleOnly)).layout.size.width == 30)
    }

    @Test func layoutTreeLeavesOutInnerWorkings() throws {
        let controls: some View = VStack {
            Button("A") {}.buttonStyle(.bordered)
            Toggle("B", isOn: .constant(true))
        }
        #expect(try snapshot(controls).layout.nodes.map(\.type) == ["VStack", "Button", "Text", "Toggle", "Text"])
    }

    @Test func aPlainButtonsLabelBlendsWithWhatIsBehind() throws {
        let button: some View = Button(action: {}, label: { block("label", 10, 10).blendMode(.plusLighter) })
        try snapshot(button.buttonStyle(.plain).background(Color.pureBlue)).expectPixel(5, 5, [255, 0, 255, 255])
    }
}

private struct Inset: ButtonStyle {
    @Environment(\.isEnabled) private var isEnabled: Bool

    func makeBody(configuration: Configuration) -> some View { configuration.label.padding(isEnabled ? 5 : 0) }
}

private struct Outset: PrimitiveButtonStyle {
    func makeBody(configuration: Configuration) -> some View { Button(configuration).padding(1) }
}
