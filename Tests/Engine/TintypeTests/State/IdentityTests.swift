import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct IdentityTests {
    @Test func stateFollowsForEachIdentifiersThroughReordering() throws {
        let order: Model<[String]> = Model(["a", "b", "c"])
        let scene: LiveScene = try mount(Inline { VStack { ForEach(order.value, id: \.self) { Counter(id: $0) } } })
        try scene.tap("a")
        try scene.tap("c")
        order.value = ["c", "d", "a"]
        #expect(scene.layout.texts == ["c=1", "d=0", "a=1"])
        order.value = ["a"]
        _ = scene.layout
        order.value = ["a", "c"]
        #expect(scene.layout.texts == ["a=1", "c=0"])
    }

    @Test func branchOrExplicitIdentifierResetsStateButAnyViewOfOneTypeKeepsIt() throws {
        let flag: Model<Bool> = Model(false)
        let scene: LiveScene = try mount(
            Inline {
                if flag.value { Counter(id: "branch") } else { Counter(id: "branch") }
                Counter(id: "id").id(flag.value)
                AnyView(Counter(id: "any").opacity(flag.value ? 1 : 0.5))
            })
        for id in ["branch", "id", "any"] { try scene.tap(id) }
        flag.value = true
        #expect(scene.layout.texts == ["branch=0", "id=0", "any=1"])
    }

    @Test func listsDissolveAndModifiersApplyToEachElement() throws {
        let shot: Snapshot = try snapshot(
            HStack(spacing: 0) {
                Group {
                    block("a", 10, 10)
                    EmptyView().frame(width: 50)
                    AnyView(ForEach(["b", "c"], id: \.self) { block($0, 10, 10) })
                }
                .padding(1)
            })
        shot.expectFrames(["a": [1, 1, 10, 10], "b": [13, 1, 10, 10], "c": [25, 1, 10, 10]])
    }

    @Test func repeatedForEachIdentifierIsReported() throws {
        let shot: Snapshot = try snapshot(VStack { ForEach([7, 7], id: \.self) { Text("\($0)") } })
        #expect(
            shot.diagnostics.map(\.message) == [
                "ForEach has the identifier 7 more than once, which iOS leaves undefined"
            ])
    }

    @Test func oneChangeEvaluatesOnlyTheBodiesThatReadIt() throws {
        let log = Log()
        let scene: LiveScene = try mount(Parent(log: log))
        #expect(log.take().count == 52)
        try scene.tap("parent")
        #expect(log.take() == ["parent", "row 1"])
        #expect(scene.layout.texts.contains("selected 1"))
    }

    @Test func environmentChangeEvaluatesOnlyItsReaders() throws {
        let log = Log()
        let level: Model<Int> = Model(1)
        let scene: LiveScene = try mount(Inline { Bystander(log: log).environment(\.level, level.value) })
        _ = log.take()
        level.value = 2
        #expect(scene.layout.texts == ["level 2"])
        #expect(log.take() == ["reader"])
    }

    @Test func bindingWritesThroughAKeyPath() throws {
        let scene: LiveScene = try mount(
            Stateful([CGSize.zero, .zero]) { sizes in
                ForEach(0..<2) { index in
                    Text("\(sizes[index].wrappedValue)")
                        .onTapGesture { sizes[index].width.wrappedValue = 3 }.accessibilityIdentifier("\(index)")
                }
            })
        try scene.tap("1")
        #expect(scene.layout.texts == ["(0.0, 0.0)", "(3.0, 0.0)"])
    }

    @Test func modifiersAndCustomPropertiesHoldState() throws {
        let scene: LiveScene = try mount(Text("x").modifier(Widening()).accessibilityIdentifier("box"))
        try scene.tap("box")
        scene.layout.expectFrames(["box": [nil, nil, 42, nil]])
    }
}

private struct Parent: View {
    let log: Log
    @State private var selected: Int = -1

    var body: some View {
        let _ = log.add("parent")
        Text("tap \(selected)").onTapGesture { selected = 1 }.accessibilityIdentifier("parent")
        ForEach(0..<51) {
            Row(isSelected: $0 == selected, index: $0, title: "a title too long to be stored inline \($0)", log: log)
        }
    }
}

private struct Row: View {
    let isSelected: Bool
    let index: Int
    let title: String
    let log: Log

    var body: some View {
        let _ = log.add("row \(index)")
        Text(isSelected ? "selected \(index)" : title)
    }
}

extension EnvironmentValues {
    @Entry fileprivate var level: Int = 0
}

private struct Bystander: View {
    let log: Log

    var body: some View {
        let _ = log.add("bystander")
        LevelReader(log: log).padding()
    }
}

private struct LevelReader: View {
    let log: Log
    @Environment(\.level) private var level: Int

    var body: some View {
        let _ = log.add("reader")
        Text("level \(level)")
    }
}

@propertyWrapper private struct Doubled: DynamicProperty {
    private let storage: State<CGFloat> = State(initialValue: 20)

    var wrappedValue: CGFloat { storage.wrappedValue * 2 }

    func increment() { storage.wrappedValue += 1 }
}

private struct Widening: ViewModifier {
    @Doubled private var width: CGFloat

    func body(content: Content) -> some View {
        content.frame(width: width).onTapGesture { _width.increment() }
    }
}
