import Foundation
import TintypeDiagnostics
import TintypeGraphics

package enum AssetColor: Equatable, Sendable {
    case components(RGBA)
    /// UIKit's name for it, such as `systemBlueColor`.
    case system(String)
}

/// One colour of a colour set, as `Contents.json` spells it.
struct ColorDefinition: Decodable, Sendable {
    /// Written as `"0x3C"`, `"60"`, `"0.235"` or a bare number.
    struct Component: Decodable {
        let text: String

        init(from decoder: any Decoder) throws {
            let container: any SingleValueDecodingContainer = try decoder.singleValueContainer()
            text = try (try? container.decode(Double.self)).map { "\($0)" } ?? container.decode(String.self)
        }

        /// Opacity is a fraction even when it is written with no point.
        func value(isAlpha: Bool) -> Double? {
            let plain: String = text.trimmingCharacters(in: .whitespaces).lowercased().replacingOccurrences(
                of: ",", with: ".")
            guard let number = Double(plain), number.isFinite else { return nil }
            let isByte: Bool = plain.hasPrefix("0x") || !plain.contains(".") && (!isAlpha || number > 1)
            return isByte ? number / 255 : number
        }
    }

    enum CodingKeys: String, CodingKey {
        case components, reference
        case space = "color-space"
    }

    let space: String?
    let components: [String: Component]?
    let reference: String?

    func resolved() throws(TintypeError) -> AssetColor {
        if let reference { return .system(reference) }
        let alpha: Double = components?["alpha"] == nil ? 1 : try value(of: "alpha")
        var rgb: [Double] = []
        for name in ["red", "green", "blue"] { rgb.append(try value(of: components?["white"] == nil ? name : "white")) }
        switch space?.lowercased() ?? "srgb" {
        case "srgb", "extended-srgb", "gray-gamma-22", "extended-gray": break
        case "extended-linear-srgb": rgb = rgb.map(RGBA.encode)
        case "display-p3": return .components(RGBA(displayP3Red: rgb[0], green: rgb[1], blue: rgb[2], alpha: alpha))
        case let other: throw TintypeError("\"\(other)\" is not a known colour space")
        }
        return .components(RGBA(red: rgb[0], green: rgb[1], blue: rgb[2], alpha: alpha))
    }

    private func value(of name: String) throws(TintypeError) -> Double {
        guard let component = components?[name] else { throw TintypeError("it has no \(name) component") }
        guard let value = component.value(isAlpha: name == "alpha") else {
            throw TintypeError("its \(name) component, \"\(component.text)\", is not a number")
        }
        return value
    }
}
