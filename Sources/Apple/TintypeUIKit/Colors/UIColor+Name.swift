import Foundation

extension UIColor {
    /// Support: drawn. It is in English, and iOS has more words for a colour.
    public var accessibilityName: String {
        var (hue, saturation, brightness): (CGFloat, CGFloat, CGFloat) = (0, 0, 0)
        getHue(&hue, saturation: &saturation, brightness: &brightness, alpha: nil)
        if brightness < 0.1 { return "black" }
        if saturation < 0.1 { return brightness > 0.9 ? "white" : "gray" }
        let hues: [(upTo: CGFloat, name: String)] = [
            (15, "red"), (42, "orange"), (70, "yellow"), (165, "green"), (200, "cyan"), (255, "blue"), (290, "purple"),
            (345, "magenta"),
        ]
        let name: String = hues.first { hue * 360 < $0.upTo }?.name ?? "red"
        if brightness < 0.5 { return "dark \(name)" }
        return saturation < 0.4 ? "light \(name)" : name
    }
}
