import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// The proxies are set inside each scene, where they last no longer than it does.
@MainActor struct AppearanceTests {
    private func picture(of view: some View, on device: Device = .iPhone15, _ setUp: @escaping @MainActor () -> Void)
        throws -> Snapshot
    {
        try snapshot(view.onAppear { setUp() }, on: .device(device))
    }

    private func count(_ color: [UInt8], in picture: Snapshot) -> Int {
        let bytes = picture.bitmap.bytes
        return stride(from: 0, to: bytes.count, by: 4).count {
            bytes[$0] == color[0] && bytes[$0 + 1] == color[1] && bytes[$0 + 2] == color[2]
        }
    }

    private var page: some View { NavigationStack { Text("Mail").navigationTitle("Inbox") } }
    private var tabs: some View {
        TabView {
            Color.white.tabItem { Label("One", systemImage: "square") }
            Color.white.tabItem { Label("Two", systemImage: "square") }
        }
    }

    @Test(arguments: [Device.iPhone15, .iPhone17]) func aNavigationBarTakesItsBackgroundAndTitle(device: Device) throws
    {
        let picture = try picture(of: page, on: device) {
            let appearance = UINavigationBarAppearance()
            appearance.configureWithOpaqueBackground()
            (appearance.backgroundColor, appearance.largeTitleTextAttributes) = (.red, [.foregroundColor: UIColor.blue])
            UINavigationBar.appearance().scrollEdgeAppearance = appearance
            appearance.backgroundColor = .green
        }
        for y in [5, 80, 140] { picture.expectPixel(300, y, [255, 0, 0, 255]) }
        picture.expectPixel(300, 300, [255, 255, 255, 255])
        #expect(count([0, 0, 255], in: picture) > 200 && picture.diagnostics.isEmpty)
    }

    @Test func theStandardAppearancesBackgroundWaitsForContentToScrollUnder() throws {
        let picture = try picture(of: page) { UINavigationBar.appearance().standardAppearance.backgroundColor = .red }
        picture.expectPixel(300, 80, [255, 255, 255, 255])
    }

    @Test(arguments: [Device.iPhone15, .iPhone17]) func aTabBarCanBeHidden(device: Device) throws {
        #expect(try picture(of: tabs, on: device) { UITabBar.appearance().isHidden = true }.layout.texts.isEmpty)
    }

    @Test func aTabBarTakesItsColours() throws {
        let picture = try picture(of: tabs) {
            (UITabBar.appearance().backgroundColor, UITabBar.appearance().unselectedItemTintColor) = (.red, .green)
        }
        picture.expectPixel(5, 845, [255, 0, 0, 255])
        #expect(count([0, 255, 0], in: picture) > 100)
    }

    @Test(arguments: [Device.iPhone15, .iPhone17]) func segmentsAndPageDotsTakeTheirColours(device: Device) throws {
        let view = VStack {
            Picker("", selection: .constant(0)) { ForEach(0..<2) { Text("\($0)") } }.pickerStyle(.segmented)
            tabs.tabViewStyle(.page)
        }
        let picture = try picture(of: view, on: device) {
            UISegmentedControl.appearance().selectedSegmentTintColor = .red
            UIPageControl.appearance().currentPageIndicatorTintColor = .blue
        }
        #expect(count([255, 0, 0], in: picture) > 4000 && (20...60).contains(count([0, 0, 255], in: picture)))
    }

    @Test func whatAProxyCannotShowIsReported() throws {
        let messages = try picture(of: page) {
            (UINavigationBar.appearance().tintColor, UITextView.appearance().backgroundColor) = (.red, .red)
        }
        .diagnostics.map(\.message).joined()
        #expect(
            messages.contains("without its tintColor") && messages.contains("UITextView.appearance() has no effect"))
    }
}
