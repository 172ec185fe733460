import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ConvenienceTests {
    @Observable final class Order {
        var name: String = "Plate"
    }

    struct OrderForm: View {
        @Bindable var order: Order

        var body: some View { Text($order.name.wrappedValue) }
    }

    @Test func aBindablePropertyTakesThePlainObject() throws {
        #expect(try snapshot(OrderForm(order: Order())).layout.texts == ["Plate"])
    }

    @Test func elementsMoveAndGoByOffset() {
        var letters: [Character] = Array("abcde")
        letters.move(fromOffsets: [0, 3], toOffset: 3)
        #expect(String(letters) == "bcade")
        letters.remove(atOffsets: [1, 4])
        #expect(String(letters) == "bad")
    }

    @Test func aStringWrapsOnlyWhenAsked() {
        let text: String = "one two three four"
        let attributes: [NSAttributedString.Key: Any] = [.font: UIFont.systemFont(ofSize: 17)]
        let room = CGSize(width: 90, height: 500)
        let line: CGRect = text.boundingRect(with: room, attributes: attributes, context: nil)
        let wrapped: CGRect = text.boundingRect(
            with: room, options: .usesLineFragmentOrigin, attributes: attributes, context: nil)
        #expect(line.width > 90 && wrapped.width <= 90)
        #expect(abs(wrapped.height - 2 * line.height) < 0.1)
        let cut: CGRect = text.boundingRect(
            with: CGSize(width: 90, height: 30), options: [.usesLineFragmentOrigin, .truncatesLastVisibleLine],
            attributes: attributes, context: nil)
        #expect(cut.height == line.height)
    }

    @Test func anUndrawnModifierWarnsOnlyWhenItWouldShow() throws {
        #expect(try snapshot(Text("a").textScale(.secondary)).diagnostics.map(\.kind) == [.unsupported])
        #expect(try snapshot(Text("a").textScale(.default)).diagnostics.isEmpty)
    }
}
