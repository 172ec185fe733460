import Foundation
import Testing
import TintypeGraphics

@Suite struct SetOperationTests {
    /// Shapes that cross themselves and each other, touch, and share edges.
    private static let shapes: [Path] = [
        Path(CGRect(x: 0, y: 0, width: 20, height: 20)), Path(CGRect(x: 20, y: 5, width: 10, height: 10)),
        Path(ellipseIn: CGRect(x: 0, y: 0, width: 20, height: 20)),
        Path(ellipseIn: CGRect(x: 7, y: 3, width: 22, height: 13)),
        Path(roundedRect: CGRect(x: 0, y: 0, width: 30, height: 20), cornerRadius: 6),
        Path("15 0 m 24 28 l 0 10 l 30 10 l 6 28 l h") ?? Path(),
    ]

    @Test(arguments: shapes, [false, true])
    func resultsHoldTheRightPoints(first: Path, eoFill: Bool) {
        for second in Self.shapes {
            let results: [Path] = [first.union, first.intersection, first.subtracting, first.symmetricDifference].map {
                $0(second, eoFill)
            }
            for index in 0..<144 {
                let point = CGPoint(x: Double(index % 12) * 2.6 + 0.37, y: Double(index / 12) * 2.4 + 0.21)
                let (a, b): (Bool, Bool) = (
                    first.contains(point, eoFill: eoFill), second.contains(point, eoFill: eoFill)
                )
                #expect(results.map { $0.contains(point) } == [a || b, a && b, a && !b, a != b])
            }
        }
    }

    @Test func coreGraphicsPathsConvertByValue() {
        let mutable = CGMutablePath()
        mutable.addLines(between: [.zero, CGPoint(x: 1, y: 2)], transform: CGAffineTransform(scaleX: 2, y: 2))
        let path = Path(mutable)
        mutable.closeSubpath()
        #expect(path.description == "0 0 m 2 4 l" && Path(path.cgPath) == path)
    }
}
