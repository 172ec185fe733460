import SwiftUI
import Testing
import TintypeTesting

@MainActor @Suite struct AssertionTests {
    private let folder: Folder = Folder()

    @Test func oneChangedDigitFails() throws {
        func caption(_ price: Int) -> some View { Text("Total: \(price)").font(.caption2).padding() }
        #expect(folder.verify(caption(18), .image, named: "a")?.contains("recorded a new reference") == true)
        #expect(folder.verify(caption(18), .image, named: "a") == nil)
        let message: String = try #require(folder.verify(caption(19), .image, named: "a"))
        #expect(message.contains("pixels differ") || message.contains("size changed"))
        #expect(message.contains("Text \"Total: 19\"") && message.contains("--filter oneChangedDigitFails"))
    }

    @Test func toleranceIsOptIn() {
        func swatch(_ level: Double) -> some View { Color(white: level / 255).frame(width: 4, height: 4) }
        folder.verify(swatch(100), .image, named: "a")
        #expect(folder.verify(swatch(102), .image.tolerating(channelDifference: 1), named: "a") != nil)
        #expect(folder.verify(swatch(102), .image.tolerating(channelDifference: 2), named: "a") == nil)
        #expect(folder.verify(swatch(102), .image(perceptualPrecision: 0.98), named: "a") == nil)
        #expect(folder.verify(swatch(102), .image(precision: 0.5), named: "a") != nil)
        #expect(folder.verify(swatch(100), .image(precision: 98), named: "a")?.contains("from 0 to 1") == true)
    }

    @Test func aFailureIsAtTheCallersLine() {
        let line: Int = #line + 2
        withKnownIssue {
            assertSnapshot(of: Color.red, as: .image, record: .never)
        } matching: {
            $0.sourceLocation?.line == line && $0.sourceLocation?.fileName == "AssertionTests.swift"
        }
    }

    @Test func aSimulatorsReferenceIsLeftAlone() throws {
        try FileManager.default.createDirectory(atPath: folder.path, withIntermediateDirectories: true)
        try "simulator".write(toFile: folder.path + "/card.1.png", atomically: true, encoding: .utf8)
        folder.verify(Text("A"), .image, record: .all, testName: "card()")
        #expect(folder.names == ["card.1.png", "card.1.tintype.png"])
        #expect(try folder.text("card.1.png") == "simulator")
    }

    @Test func aMatrixHasAReferenceForEachCell() throws {
        folder.verify(
            Text("A"),
            .layout.across(
                devices: [.iPhoneSE], colorSchemes: [.dark], typeSizes: [.large, .accessibility3],
                directions: [.rightToLeft]),
            testName: "m")
        #expect(
            folder.names == ["accessibility3", "large"].map { "m.1.iphone-se.dark.\($0).rtl.tintype.layout.txt" })
        #expect(try folder.text(folder.names[0]).contains("375 × 667 at 2x"))
        #expect(try folder.text(folder.names[0]) != folder.text(folder.names[1]))
    }

    @Test func eachCellOfAMatrixMakesItsOwnValue() {
        var made: Int = 0
        func card() -> Text {
            made += 1
            return Text("A")
        }
        _ = verifySnapshot(
            of: card(), as: .layout.across(colorSchemes: [.light, .dark]), snapshotDirectory: folder.path)
        #expect(made == 2)
    }

    @Test func presetsAndTraitsReachTheView() throws {
        struct Probe: View {
            @Environment(\.self) private var values: EnvironmentValues

            var body: some View {
                Text(
                    verbatim:
                        "\(values.dynamicTypeSize) \(values.colorScheme) \(values.horizontalSizeClass == .regular)"
                )
                .frame(maxWidth: .infinity, maxHeight: .infinity)
            }
        }
        let cases: [(ViewImageConfig, UITraitCollection, [String])] = [
            (.iPhone13, .init(userInterfaceStyle: .dark), ["844 at 3x", "(0, 47) 390 × 763", "medium dark false"]),
            (.iPhoneXr(.landscape), .init(displayScale: 1), ["at 1x", "(44, 0) 808 × 390", "medium light true"]),
            (.iPadPro11(.landscape(splitView: .oneHalf)), .init(), ["592 × 834 at 2x", "large light false"]),
        ]
        for (index, (config, traits, parts)) in cases.enumerated() {
            folder.verify(Probe(), .layout(layout: .device(config: config), traits: traits), testName: "p")
            let text: String = try folder.text("p.\(index + 1).tintype.layout.txt")
            for part in parts { #expect(text.contains(part)) }
        }
    }

    @Test func aHostingControllerDrawsItsView() {
        folder.verify(Text("A"), .image(layout: .device(config: .iPhoneSe)), named: "a")
        #expect(folder.verify(UIHostingController(rootView: Text("A")), .image(on: .iPhoneSe), named: "a") == nil)
    }

    @Test func anEmptyOrDoubtfulPictureFails() {
        #expect(folder.verify(EmptyView(), .image)?.contains("would be empty") == true)
        let logo: some View = Image(systemName: "no.such.logo").frame(width: 9, height: 9)
        #expect(folder.verify(logo, .image)?.contains(".allowing(.missingAsset)") == true)
        #expect(folder.names.isEmpty)
        #expect(folder.verify(logo, .image.allowing(.missingAsset))?.contains("recorded") == true)
    }

    @Test func tasksRunFirstWhenAwaited() async throws {
        #expect(folder.verify(Loader(), .layout, named: "a")?.contains("assertSnapshotAfterTasks") == true)
        _ = await verifySnapshotAfterTasks(
            of: Loader(), as: .layout, named: "b", record: .missing, snapshotDirectory: folder.path, testName: "t")
        #expect(try folder.text("t.b.tintype.layout.txt").contains("Loaded"))
    }

    @Test func anAssertionMayBeCalledFromAnyThread() async {
        let verify: @MainActor () -> String? = { [folder] in
            folder.verify(Text("A").onAppear(perform: requireMainActor), .image)
        }
        // Swift 5 mode lets a test do this with no cast.
        let anywhere: @Sendable () -> String? = unsafeBitCast(verify, to: (@Sendable () -> String?).self)
        #expect(await Task.detached(operation: anywhere).value?.contains("recorded") == true)
    }

    @Test func whatVoiceOverWouldFindCanBeAsserted() throws {
        folder.verify(Text("One"), .accessibility, named: "a")
        #expect(
            try folder.text("whatVoiceOverWouldFindCanBeAsserted.a.tintype.accessibility.txt").contains(
                "\n\"One\"  (0, 0)"))
        #expect(try folder.verify(Renderer(.fit).mount(Text("One")), .accessibility, named: "a") == nil)
        let failure: String? = folder.verify(Text("One").accessibilityHidden(true), .accessibility, named: "a")
        #expect(failure?.contains("the accessibility tree changed (lines removed: 1, added: 0)") == true)
    }

    @Test func aLiveScenesSnapshotCanBeAsserted() throws {
        let scene: LiveScene = try Renderer(.fit).mount(Text("One"))
        folder.verify(try scene.snapshot(), .layout, named: "a")
        #expect(folder.verify(try scene.snapshot(), .layout, named: "a") == nil)
        scene.update(to: Text("Two"))
        #expect(folder.verify(try scene.snapshot(), .layout, named: "a")?.contains("+Text \"Two\"") == true)
        #expect(
            folder.verify(try scene.snapshot(), .image.across(colorSchemes: [.dark]))?.contains("drawn already") == true
        )
    }

    @Test(.snapshots(record: .never)) func theInnermostSettingWins() {
        #expect(folder.verify(Text("A"), .layout, record: nil)?.contains("recording is off") == true)
        withSnapshotTesting(record: .missing, diffTool: "meld") {
            #expect(folder.verify(Text("A"), .layout, record: .never)?.contains("recording is off") == true)
            #expect(folder.verify(Text("A"), .layout, named: "a", record: nil)?.contains("recorded") == true)
            #expect(folder.verify(Text("B"), .layout, named: "a", record: nil)?.contains("meld /") == true)
        }
    }
}
