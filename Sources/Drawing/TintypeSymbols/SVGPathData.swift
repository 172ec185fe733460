import Foundation
import TintypeGraphics

/// Reads SVG path data, with two more commands: `O x y radius` is a circle, and `R x y width height radius` a box.
struct SVGPathData {
    private var rest: ArraySlice<UInt8>
    private var path: Path = Path()
    private var pen: CGPoint = .zero
    private var start: CGPoint = .zero
    /// The last control point, which a smooth curve mirrors.
    private var handle: CGPoint?

    /// Nil if the data is malformed.
    static func path(_ data: Substring) -> Path? {
        var reader = SVGPathData(rest: Array(data.utf8)[...])
        var command: Character = "Z"
        while let byte = reader.nextByte() {
            if byte >= UInt8(ascii: "A") {
                command = Character(Unicode.Scalar(reader.rest.removeFirst()))
            } else if command == "M" || command == "m" {
                command = command == "M" ? "L" : "l"
            } else if command == "Z" || command == "z" {
                return nil
            }
            guard reader.perform(command) else { return nil }
        }
        return reader.path
    }

    private mutating func nextByte() -> UInt8? {
        rest = rest.drop { $0 <= UInt8(ascii: " ") || $0 == UInt8(ascii: ",") }
        return rest.first
    }

    /// A flag is one digit, and needs no space after it.
    private mutating func number(isFlag: Bool) -> CGFloat? {
        guard nextByte() != nil else { return nil }
        var text: String = ""
        while let byte = rest.first, !isFlag || text.isEmpty {
            let character = Character(Unicode.Scalar(byte))
            let continues: Bool =
                character.isNumber || character == "e" || character == "." && !text.contains(".")
                || character == "-" && (text.isEmpty || text.last == "e")
            guard continues else { break }
            text.append(character)
            rest.removeFirst()
        }
        return Double(text).map { CGFloat($0) }
    }

    private static let operandCounts: [String: Int] = [
        "Z": 0, "H": 1, "V": 1, "M": 2, "L": 2, "T": 2, "O": 3, "S": 4, "Q": 4, "R": 5, "C": 6, "A": 7,
    ]

    private mutating func perform(_ command: Character) -> Bool {
        let verb: String = command.uppercased()
        guard let count = Self.operandCounts[verb] else { return false }
        let values: [CGFloat] = (0..<count).compactMap { number(isFlag: verb == "A" && ($0 == 3 || $0 == 4)) }
        guard values.count == count else { return false }
        let origin: CGPoint = command.isLowercase ? pen : .zero
        func point(_ index: Int) -> CGPoint { CGPoint(x: origin.x + values[index], y: origin.y + values[index + 1]) }
        let mirrored: CGPoint = handle.map { CGPoint(x: 2 * pen.x - $0.x, y: 2 * pen.y - $0.y) } ?? pen
        var end: CGPoint = count >= 2 ? point(count - 2) : start
        handle = nil
        switch verb {
        case "M":
            start = end
            path.move(to: end)
        case "H", "V", "L":
            if verb == "H" { end = CGPoint(x: origin.x + values[0], y: pen.y) }
            if verb == "V" { end = CGPoint(x: pen.x, y: origin.y + values[0]) }
            path.addLine(to: end)
        case "C", "S":
            handle = point(count - 4)
            path.addCurve(to: end, control1: verb == "C" ? point(0) : mirrored, control2: point(count - 4))
        case "Q", "T":
            let control: CGPoint = verb == "Q" ? point(0) : mirrored
            handle = control
            path.addQuadCurve(to: end, control: control)
        case "A": addArc(to: end, values: values)
        case "O": path.addEllipse(in: CGRect(origin: point(0), size: .zero).insetBy(dx: -values[2], dy: -values[2]))
        case "R":
            let box = CGRect(origin: point(0), size: CGSize(width: values[2], height: values[3]))
            path.addPath(Path(roundedRect: box, cornerRadius: values[4], style: .circular))
        default: path.closeSubpath()
        }
        pen = end
        return true
    }

    /// Finds the arc's centre in a space where its ellipse is the unit circle.
    private mutating func addArc(to end: CGPoint, values: [CGFloat]) {
        guard values[0] > 0, values[1] > 0, end != pen else { return path.addLine(to: end) }
        let ellipse: CGAffineTransform = CGAffineTransform(rotationAngle: values[2] * .pi / 180)
            .scaledBy(x: values[0], y: values[1])
        let from: CGPoint = pen.applying(ellipse.inverted())
        let to: CGPoint = end.applying(ellipse.inverted())
        let chord: CGFloat = hypot(to.x - from.x, to.y - from.y)
        let radius: CGFloat = max(1, chord / 2)
        let isClockwise: Bool = values[4] != 0
        let reach: CGFloat = max(0, radius * radius - chord * chord / 4).squareRoot() / chord
        let side: CGFloat = (values[3] != 0) == isClockwise ? -reach : reach
        let center = CGPoint(
            x: (from.x + to.x) / 2 - side * (to.y - from.y), y: (from.y + to.y) / 2 + side * (to.x - from.x))
        let first: CGFloat = atan2(from.y - center.y, from.x - center.x)
        var sweep: CGFloat = atan2(to.y - center.y, to.x - center.x) - first
        if isClockwise, sweep < 0 { sweep += 2 * .pi }
        if !isClockwise, sweep > 0 { sweep -= 2 * .pi }
        path.addRelativeArc(
            center: center, radius: radius, startAngle: .radians(first), delta: .radians(sweep), transform: ellipse)
    }
}
