import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ControlConformance {
    @Test(.tags(.measured)) func plainFieldsAre22Tall() throws {
        let fields: some View = VStack {
            TextField("Name", text: .constant("")).accessibilityIdentifier("a")
            TextField("Name", text: .constant("Ada")).accessibilityIdentifier("b")
        }
        try snapshot(fields.frame(maxHeight: .infinity, alignment: .top), on: .size(393, 100), scale: 3)
            .expectFrames(["a": [0, 0, 393, 22], "b": [0, 30, 393, 22]])
    }

    @Test(.tags(.measured)) func switchesOverhangTheTrailingEdge() throws {
        let toggles: some View = VStack {
            Toggle("Wind", isOn: .constant(true)).accessibilityIdentifier("a")
            Toggle("Rain", isOn: .constant(true)).accessibilityIdentifier("b")
            Toggle("Snow", isOn: .constant(false)).accessibilityIdentifier("c")
        }
        let shot: Snapshot = try snapshot(
            toggles.padding().frame(maxHeight: .infinity, alignment: .top).background(Color.white), on: .size(320, 160),
            scale: 3)
        shot.expectFrames(["a": [16, 16, 288, 31], "b": [16, 55, 288, 31], "c": [16, 94, 288, 31]])
        shot.expectPixel(790, 94, [52, 199, 89, 255], within: 4)
        shot.expectPixel(870, 94, [255, 255, 255, 255], within: 4)
        shot.expectPixel(790, 211, [52, 199, 89, 255], within: 4)
        shot.expectPixel(900, 328, [233, 233, 234, 255], within: 4)
        shot.expectPixel(915, 328, [233, 233, 234, 255], within: 4)
        shot.expectPixel(921, 328, [255, 255, 255, 255], within: 4)
    }
}
