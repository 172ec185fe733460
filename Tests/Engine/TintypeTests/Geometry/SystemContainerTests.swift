import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

/// Its default is no neutral value, so any that a container feeds to `reduce` shows.
private enum Names: PreferenceKey {
    static var defaultValue: [String] { ["default"] }

    static func reduce(value: inout [String], nextValue: () -> [String]) { value += nextValue() }
}

private enum Mark: AlignmentID {
    static func defaultValue(in context: ViewDimensions) -> CGFloat { -1000 }
}

/// The user's content: it writes a preference and two guides, and logs the scroll settings that reach it.
private struct Probe: View {
    @Environment(\.self) private var environment
    let log: Log

    var body: some View {
        block("probe", 20, 20).preference(key: Names.self, value: ["probe"])
            .alignmentGuide(HorizontalAlignment(Mark.self)) { _ in 5 }.alignmentGuide(.leading) { _ in -60 }
            .onAppear {
                log.add("\(environment.isScrollEnabled) \(environment.verticalScrollIndicatorVisibility == .never)")
            }
    }
}

/// No container or control of the system's adds to, or hides, what the user's views say to each other.
@MainActor struct SystemContainerTests {
    private struct Wrapper {
        /// Scrolling and whole screens stand between a view and the guides outside them, on iOS too.
        var passesGuides = true
        let wrap: (AnyView) -> any View
    }

    private static func screen(_ wrap: @escaping (AnyView) -> any View) -> Wrapper {
        Wrapper(passesGuides: false, wrap: wrap)
    }

    private static let wrappers: [(String, Wrapper)] = [
        ("Button", Wrapper { view in Button(action: {}) { view } }),
        ("bordered Button", Wrapper { view in Button(action: {}) { view }.buttonStyle(.bordered) }),
        ("Link", Wrapper { view in Link(destination: URL(fileURLWithPath: "/")) { view } }),
        ("Menu", Wrapper { view in Menu(content: { Text("a") }, label: { view }) }),
        ("NavigationLink", Wrapper { view in NavigationLink(value: 1) { view } }),
        ("Toggle", Wrapper { view in Toggle(isOn: .constant(true)) { view } }),
        ("Stepper", Wrapper { view in Stepper(value: .constant(1)) { view } }),
        ("Label", Wrapper { view in Label(title: { view }, icon: { Image(systemName: "star") }) }),
        ("LabeledContent", Wrapper { view in LabeledContent("a") { view } }),
        ("GroupBox", Wrapper { view in GroupBox("a") { view } }),
        ("DisclosureGroup", Wrapper { view in DisclosureGroup("a", isExpanded: .constant(true)) { view } }),
        ("ProgressView", Wrapper { view in ProgressView(value: 0.5) { view } }),
        ("Gauge", Wrapper { view in Gauge(value: 0.5) { view } }),
        ("DatePicker", Wrapper { view in DatePicker(selection: .constant(.distantPast)) { view } }),
        ("ColorPicker", Wrapper { view in ColorPicker(selection: .constant(Color.red)) { view } }),
        ("ContentUnavailableView", Wrapper { view in ContentUnavailableView { view } }),
        (
            "List",
            screen { view in
                List {
                    Section("a") {
                        view
                        Text("b")
                    }
                }
            }
        ),
        (
            "Form",
            screen { view in
                Form {
                    Toggle("a", isOn: .constant(true))
                    view
                    TextField("b", text: .constant(""))
                }
            }
        ),
        (
            "NavigationStack",
            screen { view in NavigationStack { view.navigationTitle("a").toolbar { Button("b") {} } } }
        ),
        ("NavigationSplitView", screen { view in NavigationSplitView(sidebar: { view }, detail: { Text("a") }) }),
        ("TabView", screen { view in TabView { view.tabItem { Text("a") } } }),
        ("pages", screen { view in TabView { view }.tabViewStyle(.page) }),
        ("ScrollView", screen { view in ScrollView { view } }),
    ]

    /// Each wrapper alone, and then seeded pairs with a control inside any other.
    private static var nestings: [(name: String, wrapper: Wrapper)] {
        let controls = wrappers.filter(\.1.passesGuides)
        let pairs = (0..<40).map { step in
            let (outer, inner) = (wrappers[step * 7 % wrappers.count], controls[(step * 5 + 3) % controls.count])
            let wrapper = Wrapper(passesGuides: outer.1.passesGuides) { outer.1.wrap(AnyView(inner.1.wrap($0))) }
            return ("\(inner.0) in \(outer.0)", wrapper)
        }
        return wrappers + pairs
    }

    @Test func preferencesGuidesAndScrollSettingsPassThrough() throws {
        for (name, wrapper) in Self.nestings {
            let (settings, names) = (Log(), Log())
            let view: some View = VStack(alignment: HorizontalAlignment(Mark.self)) {
                block("ruler", 1, 1).alignmentGuide(HorizontalAlignment(Mark.self)) { _ in 0 }
                    .preference(key: Names.self, value: ["ruler"])
                AnyView(wrapper.wrap(AnyView(Probe(log: settings)))).frame(width: 300, height: 500)
            }
            .scrollDisabled(true).scrollIndicators(.never).onPreferenceChange(Names.self) {
                names.add($0.joined(separator: " "))
            }
            let shot: Snapshot = try snapshot(view, on: .size(600, 600))
            #expect(names.entries.last == "ruler probe", "\(name)")
            #expect(Set(settings.entries) == ["false true"], "\(name)")
            if wrapper.passesGuides {
                #expect(try abs(shot.frame("ruler").minX - shot.frame("probe").minX - 5) < 0.01, "\(name)")
            }
        }
    }

    /// A scroll view is left out, since the `AnyView` in it is a condition of the user's.
    @Test func aControlAloneHasNoValueForAPreference() throws {
        let controls: [any View] =
            [
                Picker("a", selection: .constant(1)) { Text("b").tag(1) }, Slider(value: .constant(0.5)),
                TextField("a", text: .constant("")), SecureField("a", text: .constant("b")), ProgressView(),
                TextEditor(text: .constant("")), Divider(), ShareLink(item: "a"),
            ] + Self.wrappers.filter { $0.0 != "ScrollView" }.map { $0.1.wrap(AnyView(Text("a"))) }
        for control in controls {
            func names(beside control: some View) throws -> String? {
                let log = Log()
                let view: some View = VStack {
                    block("a", 1, 1).preference(key: Names.self, value: ["mine"])
                    HStack { control }
                }
                _ = try snapshot(view.onPreferenceChange(Names.self) { log.add($0.joined()) }, on: .size(400, 600))
                return log.entries.last
            }
            let found: String? = try names(beside: control)
            #expect(found == "mine", "\(type(of: control))")
        }
    }

    @Test func anEdgeGuidePassesThroughAButton() throws {
        let view: some View = ZStack(alignment: .leading) {
            block("first", 20, 20)
            Button(action: {}) { Probe(log: Log()) }
        }
        try snapshot(view).expectFrames(["first": [0, 0, 20, 20], "probe": [60, 0, 20, 20]])
    }

    @Test func theFirstRowOfAFormWinsAnEmptyReduce() throws {
        enum First: PreferenceKey {
            static var defaultValue: CGFloat { 0 }

            static func reduce(value: inout CGFloat, nextValue: () -> CGFloat) {}
        }
        let form: some View = Stateful(CGFloat(1)) { width in
            Form {
                ForEach([86, 150] as [CGFloat], id: \.self) {
                    block("row\(Int($0))", width.wrappedValue, 20).preference(key: First.self, value: $0)
                }
            }
            .onPreferenceChange(First.self) { width.wrappedValue = $0 }
        }
        try snapshot(form, on: .size(393, 300)).expectFrames(["row150": [nil, nil, 86, 20]])
    }

    @Test func aSubviewIsShownInEachOfItsPlaces() throws {
        let parts: some View = Stateful(false) { isWide in
            Group(
                subviews: Group {
                    Color.pureRed.frame(width: isWide.wrappedValue ? 20 : 10)
                    Color.pureBlue
                }
            ) { parts in
                VStack(spacing: 0) { ForEach(0..<3) { _ in HStack(spacing: 0) { parts } } }
            }
            .onAppear { isWide.wrappedValue = true }
        }
        let shot: Snapshot = try snapshot(parts, on: .size(40, 60))
        #expect(shot.diagnostics.isEmpty)
        for y in [10, 30, 50] {
            shot.expectPixel(15, y, [255, 0, 0, 255])
            shot.expectPixel(25, y, [0, 0, 255, 255])
        }
    }

    @Test func anInsetAroundAStackLiesOverItsPages() throws {
        let view: some View = NavigationStack { block("page", nil, nil) }
            .safeAreaInset(edge: .bottom, spacing: 0) { block("bar", nil, 70) }
        try Renderer(device: .iPhone15).render(view).expectFrames([
            "page": [0, 59, 393, 759], "bar": [0, 748, 393, 70],
        ])
    }

    @Test func aSheetHasTheScenesTextSizeAndThePresentersOtherValues() throws {
        let sheet: some View = Color.white.sheet(isPresented: .constant(true)) {
            Text("a\nb").accessibilityIdentifier("text")
        }
        var renderer = Renderer(device: .iPhone15)
        renderer.dynamicTypeSize = .xxxLarge
        try renderer.render(sheet.dynamicTypeSize(.xSmall).lineSpacing(20))
            .expectFrames(["text": [nil, nil, nil, 2 * 23 * 1.193 + 20]], within: 0.34)
    }

    @Test func aPageWithNoViewsKeepsItsBar() throws {
        let page: some View = NavigationStack {
            Group { if Bool("") == true { Text("never") } }.navigationTitle("Quay").toolbar { block("item", 28, 14) }
        }
        let shot: Snapshot = try snapshot(page, on: .size(375, 667))
        shot.expectFrames(["item": [331, 15, 28, 14]])
        #expect(shot.layout.texts == ["Quay"])
    }

    @Test func aHiddenStatusBarGivesUpItsRoomUnlessThereIsANotch() throws {
        func top(_ view: some View, on device: Device) throws -> CGFloat {
            try Renderer(device: device).render(view).frame("a").minY
        }
        let page: some View = block("a", nil, nil)
        #expect(
            try top(page.statusBarHidden(), on: .iPhoneSE) == 0 && top(page.statusBarHidden(false), on: .iPhoneSE) == 20
        )
        #expect(try top(page.statusBarHidden(), on: .iPhone15) == 59)
        #expect(
            try top(Color.red.fullScreenCover(isPresented: .constant(true)) { page.statusBarHidden() }, on: .iPhoneSE)
                == 0)
        #expect(try top(page.sheet(isPresented: .constant(true)) { Color.red.statusBarHidden() }, on: .iPhoneSE) == 20)
    }
}
