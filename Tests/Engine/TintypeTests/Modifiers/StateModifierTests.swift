import SwiftUI
import Testing
import Tintype
import TintypeViews

@testable import SupportForTests

@MainActor struct StateModifierTests {
    private let tile: some View = block("tile", 60, 40)
    private let rows: some View = ScrollView {
        VStack { ForEach(0..<40, id: \.self) { Text("Row \($0)") } }.scrollTargetLayout()
    }

    private enum Number: PreferenceKey {
        static var defaultValue: Int { 0 }

        static func reduce(value: inout Int, nextValue: () -> Int) { value += nextValue() }
    }

    private final class Named: ObservableObject {
        let name: String

        init(_ name: String) { self.name = name }
    }

    private struct NameReader: View {
        @EnvironmentObject private var object: Named

        var body: some View { Text(object.name) }
    }

    private struct StoredReader: View {
        @AppStorage("modifierCase") private var number: Int = 0

        var body: some View { Text("\(number)") }
    }

    private struct Dim: ViewModifier {
        func body(content: Content) -> some View { content.opacity(0.5) }
    }

    /// Turns blue once the modifier calls back.
    private func calling(
        _ view: AnyView, _ attach: @escaping (AnyView, @escaping @MainActor @Sendable () -> Void) -> any View
    ) -> any View {
        let called = Model(false)
        return Inline { AnyView(attach(view) { called.value = true }).overlay { if called.value { Color.blue } } }
    }

    /// Gives the content a flag that a tap anywhere sets, with an animation of one second.
    private func flipping(_ content: @escaping (Bool) -> any View) -> any View {
        Stateful(false) { flag in
            ZStack { AnyView(content(flag.wrappedValue)) }.frame(width: 200, height: 200).overlay {
                block("flip", 9, 9, .black).onTapGesture {
                    withAnimation(.linear(duration: 1)) { flag.wrappedValue = true }
                }
            }
        }
    }

    private func halfway(_ scene: LiveScene) throws {
        try scene.tap("flip")
        try scene.advance(by: 0.5)
    }

    /// Without the modifier there is nothing to tap, which is an error.
    private func tapping(_ scene: LiveScene) { try? scene.tap("tile") }

    private func turningOn(_ view: AnyView) -> any View { flipping { view.environment(\.isOn, $0) } }

    private func showingNumber(_ view: AnyView) -> any View {
        view.overlayPreferenceValue(Number.self) { Text("\($0)") }
    }

    private func showingSettings(_ view: any View) -> any View {
        Text(verbatim: String(describing: PreviewList.entries(of: view).map(\.settings)))
    }

    private func store(holding number: Int) -> UserDefaults {
        let store = UserDefaults(suiteName: "ModifierCase")!
        store.register(defaults: ["modifierCase": number])
        return store
    }

    @Test func data() async {
        await ModifierCase.check([
            .drawn("environment", Reading(path: \.lineSpacing)) { $0.environment(\.lineSpacing, 9) },
            .drawn("transformEnvironment", Reading(path: \.lineSpacing)) {
                $0.transformEnvironment(\.lineSpacing) { $0 += 9 }
            },
            .drawn("environmentObject", NameReader()) { $0.environmentObject(Named("inner")) }.inside {
                $0.environmentObject(Named("outer"))
            },
            .drawn("defaultAppStorage", StoredReader()) { $0.defaultAppStorage(store(holding: 7)) },
            .drawn("preference", tile) { $0.preference(key: Number.self, value: 1) }.inside(showingNumber),
            .drawn("transformPreference", tile) { $0.transformPreference(Number.self) { $0 += 1 } }.inside(
                showingNumber),
            .drawn("anchorPreference", tile) { $0.anchorPreference(key: Number.self, value: .bounds) { _ in 1 } }
                .inside(showingNumber),
            .drawn("transformAnchorPreference", tile) {
                $0.transformAnchorPreference(key: Number.self, value: .bounds) { value, _ in value += 1 }
            }.inside(showingNumber),
            .drawn("overlayPreferenceValue", tile) { $0.overlayPreferenceValue(Number.self) { Text("\($0)") } },
            .drawn("backgroundPreferenceValue", Color.clear) {
                $0.backgroundPreferenceValue(Number.self) { Text("\($0)") }
            },
            .drawn("containerValue", tile) { $0.containerValue(\.shift, 9) }.inside { view in
                ForEach(subviews: view) { $0.offset(x: $0.containerValues.shift) }
            },
            .drawn("id", Text("a")) { $0.id(1) }.inside { view in
                Picker("a", selection: .constant(1)) { view }.pickerStyle(.segmented)
            },
            .drawn("modifier", tile) { $0.modifier(Dim()) },
        ])
    }

    @Test func callbacks() async {
        let gone = Model(false)
        await ModifierCase.check([
            .drawn("onAppear", tile) { calling($0) { view, call in view.onAppear { call() } } },
            .drawn("task", tile) { calling($0) { view, call in view.task { call() } } }.after {
                try await $0.advanceRunningTasks()
            },
            .drawn("onChange", tile) { calling($0) { view, call in view.onChange(of: 1, initial: true) { call() } } },
            .drawn("onReceive", tile) { calling($0) { view, call in view.onReceive(Just(1)) { _ in call() } } },
            .drawn("onDisappear", tile) { view in view.onDisappear { gone.value = true } }.inside { view in
                flipping { isOn in Group { if isOn { Text(gone.value ? "gone" : "here") } else { view } } }
            }.after {
                try $0.tap("flip")
                try $0.advance(by: 2)
            },
            .drawn("onPreferenceChange", tile.preference(key: Number.self, value: 1)) {
                calling($0) { view, call in view.onPreferenceChange(Number.self) { _ in MainActor.assumeIsolated(call) }
                }
            },
            .drawn("onGeometryChange", tile) {
                calling($0) { view, call in
                    view.onGeometryChange(for: CGSize.self, of: { $0.size }, action: { _ in call() })
                }
            },
            .drawn("onScrollGeometryChange", rows) {
                calling($0) { view, call in
                    view.onScrollGeometryChange(for: CGSize.self, of: { $0.contentSize }, action: { _, _ in call() })
                }
            },
            .drawn("onScrollVisibilityChange", tile) {
                calling($0) { view, call in view.onScrollVisibilityChange { _ in call() } }
            }.inside { view in ScrollView { view } },
            .drawn("onScrollTargetVisibilityChange", rows) {
                calling($0) { view, call in view.onScrollTargetVisibilityChange(idType: Int.self) { _ in call() } }
            },
            .drawn("onTapGesture", tile) { calling($0) { view, call in view.onTapGesture { call() } } }.after(tapping),
            .drawn("gesture", tile) { calling($0) { view, call in view.gesture(TapGesture().onEnded { call() }) } }
                .after(tapping),
            .drawn("highPriorityGesture", tile) {
                calling($0) { view, call in view.highPriorityGesture(TapGesture().onEnded { call() }) }
            }.after(tapping),
            .drawn("simultaneousGesture", tile) {
                calling($0) { view, call in view.simultaneousGesture(TapGesture().onEnded { call() }) }
            }.after(tapping),
            .drawn("allowsHitTesting", Counter(id: "tile")) { $0.allowsHitTesting(false) }.after(tapping),
        ])
    }

    @Test func animations() async {
        await ModifierCase.check([
            .drawn("transition", tile) { $0.transition(.scale) }.inside { view in
                flipping { isOn in Group { if isOn { view } } }
            }.after(halfway),
            .drawn("animation", Sliding()) { Switched(view: $0) { $0.animation(nil, value: $1) } }.inside(turningOn)
                .after(halfway),
            .drawn("transaction", Sliding()) { $0.transaction { $0.animation = nil } }.inside(turningOn).after(halfway),
            .drawn("contentTransition", Reading(path: \.isOn)) { $0.contentTransition(.identity) }.inside(turningOn)
                .after(halfway),
            .drawn("geometryGroup", Appearing()) { $0.geometryGroup() }.inside { view in
                flipping { view.environment(\.isOn, $0).padding(.leading, $0 ? 100 : 0) }
            }.after(halfway),
            .drawn("phaseAnimator", tile) { $0.phaseAnimator([0.5, 1]) { $0.opacity($1) } },
            .drawn("keyframeAnimator", tile) {
                $0.keyframeAnimator(
                    initialValue: 0.5, content: { $0.opacity($1) }, keyframes: { _ in LinearKeyframe(1.0, duration: 1) }
                )
            },
        ])
    }

    @Test func previews() async {
        await ModifierCase.check([
            .drawn("previewDisplayName", showingSettings(tile)) { showingSettings($0.previewDisplayName("a")) },
            .drawn("previewLayout", showingSettings(tile)) { showingSettings($0.previewLayout(.sizeThatFits)) },
            .drawn("previewDevice", showingSettings(tile)) { showingSettings($0.previewDevice("iPhone 15")) },
            .drawn("previewInterfaceOrientation", showingSettings(tile)) {
                showingSettings($0.previewInterfaceOrientation(.landscapeLeft))
            },
        ])
    }
}

extension EnvironmentValues {
    @Entry fileprivate var isOn: Bool = false
}

extension ContainerValues {
    @Entry fileprivate var shift: CGFloat = 0
}

private struct Switched<Content: View>: View {
    @Environment(\.isOn) private var isOn: Bool
    let view: AnyView
    let content: (AnyView, Bool) -> Content

    var body: some View { content(view, isOn) }
}

private struct Sliding: View {
    @Environment(\.isOn) private var isOn: Bool

    var body: some View { Color.red.frame(width: 40, height: 40).offset(x: isOn ? 80 : 0) }
}

private struct Appearing: View {
    @Environment(\.isOn) private var isOn: Bool

    var body: some View { Color.red.frame(width: 40, height: 40).overlay { if isOn { Color.blue } } }
}
