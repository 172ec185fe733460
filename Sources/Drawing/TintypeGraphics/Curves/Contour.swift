import Foundation

/// One subpath. When it is closed, its last segment ends at its start.
struct Contour {
    var start: Vector2
    var segments: [Segment] = []
    var isClosed: Bool = false
    /// The way that a contour of no length faces, which turns its square caps.
    var heading: Vector2 = Vector2(1, 0)

    var end: Vector2 { segments.last?.end ?? start }
}

extension Path {
    /// The subpaths, without moves that lead nowhere.
    var contours: [Contour] {
        var contours: [Contour] = []
        var open = Contour(start: .zero)
        for element in elements {
            let from: Vector2 = open.end
            switch element {
            case .move(let start):
                if !open.segments.isEmpty { contours.append(open) }
                open = Contour(start: Vector2(start))
            case .line(let end):
                open.segments.append(Segment(start: from, end: Vector2(end)))
            case .quadCurve(let end, let control):
                let first: Vector2 = from.moved(toward: Vector2(control), by: 2 / 3)
                let second: Vector2 = Vector2(end).moved(toward: Vector2(control), by: 2 / 3)
                open.segments.append(Segment(start: from, end: Vector2(end), controls: (first, second)))
            case .curve(let end, let first, let second):
                open.segments.append(
                    Segment(start: from, end: Vector2(end), controls: (Vector2(first), Vector2(second))))
            case .closeSubpath:
                if from != open.start { open.segments.append(Segment(start: from, end: open.start)) }
                open.isClosed = true
                contours.append(open)
                open = Contour(start: open.start)
            }
        }
        return open.segments.isEmpty ? contours : contours + [open]
    }

    init(contours: [Contour]) {
        self.init()
        for contour in contours {
            move(to: contour.start.cgPoint)
            for segment in contour.segments {
                if let (first, second) = segment.controls {
                    addCurve(to: segment.end.cgPoint, control1: first.cgPoint, control2: second.cgPoint)
                } else {
                    addLine(to: segment.end.cgPoint)
                }
            }
            if contour.isClosed { closeSubpath() }
        }
    }

    package init(polygons: [[Vector2]]) {
        self.init()
        for polygon in polygons where !polygon.isEmpty {
            addLines(polygon.map(\.cgPoint))
            closeSubpath()
        }
    }

    /// The subpaths as closed polygons that stay within `tolerance` of the curves.
    package func polygons(tolerance: Double) -> [[Vector2]] {
        contours.map { contour in
            var polygon: [Vector2] = [contour.start]
            for segment in contour.segments {
                let count: Int = segment.chordCount(tolerance: tolerance)
                for step in 1...count { polygon.append(segment.point(at: Double(step) / Double(count))) }
            }
            return polygon
        }
    }
}
