import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct RendererTests {
    @Test func layoutTextShowsTheUsersViewsAndNoPlumbing() throws {
        #expect(
            try snapshot(Card(), scale: 3).layout.text == """
                tintype layout 1: 60 × 40 at 3x
                Card  (0, 0) 60 × 40
                  background #card  (0, 0) 60 × 40
                    Color  (0, 0) 60 × 40
                    padding  (0, 0) 60 × 40
                      HStack  (5, 5) 50 × 30
                        Pair  (5, 5) 50 × 30
                          frame(width: 20, height: 30)  (5, 5) 20 × 30
                            Text ""  (15, 9.83) 0 × 20.33
                          frame(width: 30, height: 30)  (25, 5) 30 × 30
                            Circle #dot  (25, 5) 30 × 30

                """)
    }

    @Test func jsonIsValidAndKeepsFramesUnrounded() throws {
        let json: String = try snapshot(Text("a\n\"b\"").frame(width: 100 / 3).accessibilityIdentifier("x")).layout.json
        let object: [String: Any] = try #require(JSONSerialization.jsonObject(with: Data(json.utf8)) as? [String: Any])
        let root: [String: Any] = try #require(object["root"] as? [String: Any])
        #expect(object["version"] as? Int == 1 && root["id"] as? String == "x")
        #expect((root["frame"] as? [Double])?[2] == 100.0 / 3)
        #expect((root["children"] as? [[String: Any]])?[0]["text"] as? String == "a\n\"b\"")
    }

    @Test func explanationTellsWhatEachAncestorProposed() throws {
        let lines: [String] = try mount(Card()).explain("dot").split(separator: "\n").map {
            $0.trimmingCharacters(in: .whitespaces)
        }
        #expect(lines.first == "background in Card")
        #expect(lines.contains("was proposed 90 × 90, chose 50 × 30, placed at (25, 35)"))
        #expect(lines.contains("Circle #dot"))
    }

    @Test func badSettingsAndEmptyPicturesAreErrors() throws {
        #expect(throws: TintypeError.self) { try snapshot(Color.red, scale: 0) }
        #expect(throws: TintypeError.self) { try snapshot(Color.red, on: .size(.nan, 1)) }
        #expect(throws: TintypeError.self) { try snapshot(Color.red, time: -1) }
        #expect(throws: TintypeError.self) { try snapshot(EmptyView()) }
    }

    @Test func tapSaysWhyItCannotBeMade() throws {
        let scene: LiveScene = try mount(
            VStack {
                Counter(id: "off").disabled(true)
                block("plain", 5, 5)
            })
        func failure(_ id: String) -> String? { #expect(throws: TintypeError.self) { try scene.tap(id) }?.description }
        #expect(failure("off") == "the view \"off\" is disabled")
        #expect(failure("plain")?.contains("no tap gesture") == true)
        #expect(failure("none") == "no view has the identifier \"none\"; there are \"off\", \"plain\"")
    }

    @Test func sceneIsFreedWithItsState() throws {
        weak var survivor: Model<Int>?
        do {
            let model: Model<Int> = Model(0)
            survivor = model
            _ = try snapshot(
                Stateful(model) { state in
                    ScrollViewReader { _ in
                        ScrollView {
                            LazyVStack {
                                ForEach(0..<3) { _ in
                                    Text("\(state.wrappedValue.value)").onAppear { state.wrappedValue.value = 1 }
                                }
                            }
                        }
                    }
                    .overlay { GeometryReader { _ in Color.red.visualEffect { effect, _ in effect.opacity(0.5) } } }
                    .onGeometryChange(for: CGSize.self, of: \.size) { _ in state.wrappedValue.value = 2 }
                }, on: .size(50, 50))
        }
        #expect(survivor == nil)
    }
}

private struct Card: View {
    var body: some View {
        HStack(spacing: 0) { Pair() }.padding(5).background(.yellow).opacity(0.9).onAppear {}.accessibilityIdentifier(
            "card")
    }
}

private struct Pair: View {
    var body: some View {
        Text("").frame(width: 20, height: 30)
        Circle().accessibilityIdentifier("dot").frame(width: 30, height: 30)
    }
}
