import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor @Test func anyFormatLeavesTheTextBeforeItAlone() throws {
    let pieces: [String] = [
        "%", "%", "$", "0", "1", "9999999999999999999", ".", "-", "*", "'", "l", "n", "s", "@", "d", "f", "٣",
    ]
    var random = SeededGenerator(state: 1)
    for _ in 0..<500 {
        let format: String = "%" + (0..<5).compactMap { _ in pieces.randomElement(using: &random) }.joined()
        let text = Text("before \(1.5, specifier: format) \(7, specifier: format)")
        #expect(try mount(text).layout.texts.first?.hasPrefix("before") == true, "\(format)")
    }
}
