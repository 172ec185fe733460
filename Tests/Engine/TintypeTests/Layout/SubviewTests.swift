import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

extension ContainerValues {
    @Entry fileprivate var rank: Int = 0
}

@MainActor @Suite struct SubviewTests {
    @ViewBuilder private var content: some View {
        Text("a").containerValue(\.rank, 7)
        ForEach(["b", "c"], id: \.self) { Text($0) }
    }

    @Test func aContainerSeesEachSubviewAndItsValues() throws {
        let rows: some View = VStack {
            ForEach(subviews: content) {
                $0
                Text("\($0.containerValues.rank)")
            }
        }
        #expect(try mount(rows).layout.texts == ["a", "7", "b", "0", "c", "0"])
        #expect(try mount(Group(subviews: content) { $0[1...] }).layout.texts == ["b", "c"])
    }

    @Test func aVariadicRootGetsTheChildren() throws {
        struct Reversed: _VariadicView.UnaryViewRoot {
            func body(children: _VariadicView.Children) -> some View { HStack { ForEach(children.reversed()) { $0 } } }
        }
        #expect(try mount(_VariadicView.Tree(Reversed()) { content }).layout.texts == ["c", "b", "a"])
    }
}
