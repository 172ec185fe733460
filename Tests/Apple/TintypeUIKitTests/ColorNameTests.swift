import SwiftUI
import Testing

@Test func aColourIsNamedByItsHueAndLightness() {
    let colors: [UIColor] = [.systemRed, .systemBlue, .white, UIColor(red: 0, green: 0.3, blue: 0, alpha: 1)]
    #expect(colors.map(\.accessibilityName) == ["red", "blue", "white", "dark green"])
}
