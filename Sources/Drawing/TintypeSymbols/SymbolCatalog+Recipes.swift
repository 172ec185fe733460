import Foundation
import TintypeGraphics

/// Follows recipes, whose notation is described at the top of `Catalog/recipes.txt`.
extension SymbolCatalog {
    func layers(following recipe: Substring, isFilled: Bool) -> [SymbolLayer]? {
        var result: [SymbolLayer] = []
        for step in recipe.split(separator: ";").map({ $0.drop { $0 == " " } }) {
            let closing: Substring.Index? = step.firstIndex { ">})".contains($0) }.map(step.index(after:))
            let end: Substring.Index = closing ?? step.firstIndex(of: " ") ?? step.endIndex
            let options: [Substring] = step[end...].split(separator: " ")
            let fills: Bool = options.contains("solid") || isFilled && !options.contains("hollow")
            guard var layers = source(step[..<end], isFilled: fills) else { return nil }
            for option in options {
                guard let changed = apply(option, to: layers, isFilled: isFilled) else { return nil }
                layers = changed
            }
            result += layers
        }
        return result
    }

    private func source(_ text: Substring, isFilled: Bool) -> [SymbolLayer]? {
        switch text.first {
        case ":": return layers(for: text.dropFirst().split(separator: "."), isFilled: isFilled)
        case "<", "{", "(":
            let isArea: Bool = text.first == "{" || text.first == "(" && isFilled
            return SVGPathData.path(text.dropFirst().dropLast()).map {
                [SymbolLayer(path: $0, form: isArea ? .area : .line)]
            }
        default:
            let name: Substring = isFilled && icons[text + "-fill"] != nil ? text + "-fill" : text
            return icons[name]?.split(separator: "|").compactMap { outline in
                SVGPathData.path(outline.drop { $0 == "!" }).map {
                    SymbolLayer(
                        path: $0, form: name.contains("-fill") ? .solidIcon : .lineIcon, isEvenOdd: outline.first == "!"
                    )
                }
            }
        }
    }

    private func apply(_ option: Substring, to layers: [SymbolLayer], isFilled: Bool) -> [SymbolLayer]? {
        let numbers: [CGFloat] = option.dropFirst().split(separator: ",").compactMap { Double($0).map { CGFloat($0) } }
        if let first = numbers.first, let last = numbers.last {
            switch option.first {
            case "*": return layers.applying(CGAffineTransform(scaleX: first, y: last))
            case "@": return layers.applying(CGAffineTransform(translationX: first, y: last))
            case "^": return layers.applying(CGAffineTransform(rotationAngle: first * .pi / 180))
            case "=": return layers.changing { $0.lineFactor *= first }
            case "%": return layers.changing { $0.appearance.step = Int(first) }
            default: return nil
            }
        }
        switch option {
        case "solid", "hollow": return layers
        case "over": return layers.withClearance
        case "cut": return layers.knockedOut
        case "inside": return isFilled ? layers.knockedOut : layers
        case "back": return layers.atLevel(1)
        case "heavy": return layers.changing { if $0.form == .lineIcon { $0.form = .solidIcon } }
        default: return option.first == "#" ? layers.changing { $0.appearance.color = String(option.dropFirst()) } : nil
        }
    }
}
