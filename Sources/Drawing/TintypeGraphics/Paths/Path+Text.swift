import Foundation

extension Path: LosslessStringConvertible {
    /// Reads the form that `description` writes.
    public init?(_ string: String) {
        self.init()
        var numbers: [Double] = []
        for word in string.split(whereSeparator: \.isWhitespace) {
            if let number = Double(word) {
                numbers.append(number)
                continue
            }
            let points: [CGPoint] = (0..<numbers.count / 2).map { CGPoint(x: numbers[2 * $0], y: numbers[2 * $0 + 1]) }
            switch (word, numbers.count) {
            case ("m", 2): move(to: points[0])
            case ("l", 2): addLine(to: points[0])
            case ("q", 4): addQuadCurve(to: points[1], control: points[0])
            case ("c", 6): addCurve(to: points[2], control1: points[0], control2: points[1])
            case ("re", 4): addRect(CGRect(origin: points[0], size: CGSize(width: numbers[2], height: numbers[3])))
            case ("h", 0): closeSubpath()
            default: return nil
            }
            numbers = []
        }
        guard numbers.isEmpty else { return nil }
    }

    /// The elements in the postfix form of PDF, such as `0 0 m 10 0 l h`.
    public var description: String {
        var words: [String] = []
        for element in elements {
            element.forEachPoint { words.append(String(format: "%g %g", $0.x.native, $0.y.native)) }
            switch element {
            case .move: words.append("m")
            case .line: words.append("l")
            case .quadCurve: words.append("q")
            case .curve: words.append("c")
            case .closeSubpath: words.append("h")
            }
        }
        return words.joined(separator: " ")
    }
}
