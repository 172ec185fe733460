import SwiftUI
import Testing
import Tintype
import TintypeScenes

@MainActor struct IOSVersionTests {
    private struct Version: View {
        var body: some View { Text(UIDevice.current.systemVersion) }
    }

    @Test(
        arguments: [
            (Device.iPhone16Pro, nil, "18.0"), (.iPhone16Pro, .v26, "26.0"), (.iPhoneAir, nil, "26.0"),
            (.iPhoneAir, .v18, "18.0"),
        ] as [(Device, IOSVersion?, String)])
    func theVersionIsTheChosenOneOrTheDevices(device: Device, ios: IOSVersion?, expected: String) throws {
        var renderer = Renderer(device: device)
        renderer.ios = ios
        #expect(try renderer.mount(Version()).layout.nodes.compactMap(\.text) == [expected])
    }

    @Test func insetsFollowTheVersion() {
        #expect(Device.iPadPro11M4.safeAreaInsets.top == 24 && Device.iPadPro11M4.safeAreaInsets(on: .v26).top == 32)
        #expect(
            Device.iPhone16.landscape.safeAreaInsets.bottom == 21
                && Device.iPhone17.landscape.safeAreaInsets.bottom == 20)
        #expect(Device.iPhoneSE.landscape.safeAreaInsets(on: .v26) == EdgeInsets())
    }

    @Test(
        arguments: [(nil, "18", ""), (nil, "26", "ios26"), ("iphone-17", "26", ""), ("iphone-17", "18", "ios18")]
            as [(String?, String, String)])
    func onlyAVersionThatIsNotTheDevicesOwnNamesAReference(device: String?, ios: String, word: String) throws {
        var options = SceneOptions()
        (options["device"], options["ios"]) = (device, ios)
        #expect(try #require(SceneOption.scene.first { $0.name == "ios" }).word(in: options) == word)
    }

    @Test func aSheetCanIncludeIOS26() throws {
        var options = SceneOptions()
        #expect(try !SceneSetup(options).includesIOS26())
        options["sheet"] = "device:iphone-se,iphone-air"
        #expect(try SceneSetup(options).includesIOS26())
    }
}
