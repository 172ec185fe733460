import Foundation

/// The edges of two shapes, cut wherever they meet, so that each edge has one region on either side.
struct Arrangement {
    private struct Edge: Hashable {
        var start: Vector2
        var end: Vector2
    }

    /// Points are snapped to a grid of this pitch, so that one crossing found twice is the same point.
    private static let pitch: Double = 0x1p-20

    /// Each edge runs downwards, or to the right if level, and counts how often either shape runs along it.
    private var edges: [(edge: Edge, windings: SIMD2<Int>)] = []

    init(_ first: [[Vector2]], _ second: [[Vector2]]) {
        let whole: [(edge: Edge, windings: SIMD2<Int>)] =
            Self.edges(of: first).map { ($0, [1, 0]) } + Self.edges(of: second).map { ($0, [0, 1]) }
        var indices: [Edge: Int] = [:]
        for ((edge, windings), cuts) in zip(whole, Self.cuts(in: whole.map(\.edge))) {
            let run: Vector2 = edge.end - edge.start
            let stops: [Vector2] = [edge.start] + cuts.sorted { $0.dot(run) < $1.dot(run) } + [edge.end]
            for (start, end) in zip(stops, stops.dropFirst()) where start != end {
                let isForward: Bool = (start.y, start.x) < (end.y, end.x)
                let piece: Edge = isForward ? Edge(start: start, end: end) : Edge(start: end, end: start)
                let index: Int = indices[piece] ?? edges.count
                if index == edges.count { edges.append((piece, .zero)) }
                indices[piece] = index
                edges[index].windings &+= isForward ? windings : 0 &- windings
            }
        }
    }

    /// The outlines of the regions whose two winding numbers pass the test: clockwise, and holes anticlockwise.
    func outlines(where isInside: (SIMD2<Int>) -> Bool) -> [[Vector2]] {
        var starts: [Vector2] = []
        var exits: [Vector2: [Vector2]] = [:]
        for (index, (edge, windings)) in edges.enumerated() {
            let before: SIMD2<Int> = self.windings(before: index)
            let isLevel: Bool = edge.start.y == edge.end.y
            let after: SIMD2<Int> = isLevel ? before &+ windings : before &- windings
            guard isInside(before) != isInside(after) else { continue }
            let (start, end): (Vector2, Vector2) =
                isInside(after) == isLevel ? (edge.start, edge.end) : (edge.end, edge.start)
            starts.append(start)
            exits[start, default: []].append(end)
        }
        return starts.compactMap { start in
            var outline: [Vector2] = [start]
            while let next = exits[outline[outline.count - 1]]?.popLast(), next != start { outline.append(next) }
            return outline.count > 2 ? outline : nil
        }
    }

    /// The winding numbers just left of an edge's middle, or just above it if it is level.
    private func windings(before index: Int) -> SIMD2<Int> {
        let own: Edge = edges[index].edge
        let middle: Vector2 = (own.start + own.end) * 0.5
        let isLevel: Bool = own.start.y == own.end.y
        var total: SIMD2<Int> = .zero
        for other in edges.indices where other != index {
            let (start, end): (Vector2, Vector2) = (edges[other].edge.start, edges[other].edge.end)
            let spans: Bool =
                isLevel ? start.y < middle.y && middle.y <= end.y : start.y <= middle.y && middle.y < end.y
            if spans, (end - start).cross(middle - start) < 0 { total &-= edges[other].windings }
        }
        return total
    }

    private static func snapped(_ point: Vector2) -> Vector2 {
        Vector2((point.x / pitch).rounded(), (point.y / pitch).rounded()) * pitch
    }

    private static func edges(of polygons: [[Vector2]]) -> [Edge] {
        polygons.flatMap { polygon in
            zip(polygon, polygon.dropFirst() + polygon.prefix(1)).map { Edge(start: snapped($0), end: snapped($1)) }
        }.filter { $0.start != $0.end }
    }

    /// For each edge, the points at which others cross or touch it.
    private static func cuts(in edges: [Edge]) -> [[Vector2]] {
        var cuts: [[Vector2]] = Array(repeating: [], count: edges.count)
        let boxes: [Box] = edges.map { Box(bounding: [$0.start, $0.end]).expanded(by: 2 * pitch) }
        let order: [Int] = edges.indices.sorted { boxes[$0].minX < boxes[$1].minX }
        for (rank, one) in order.enumerated() {
            for other in order[(rank + 1)...].prefix(while: { boxes[$0].minX <= boxes[one].maxX })
            where !boxes[one].intersection(boxes[other]).isEmpty {
                let (a, b): (Edge, Edge) = (edges[one], edges[other])
                let (onA, onB): ([Vector2], [Vector2]) = (ends(of: b, touching: a), ends(of: a, touching: b))
                let crossing: [Vector2] = onA.isEmpty && onB.isEmpty ? crossing(a, b) : []
                cuts[one] += onA + crossing
                cuts[other] += onB + crossing
            }
        }
        return cuts
    }

    private static func ends(of other: Edge, touching edge: Edge) -> [Vector2] {
        let run: Vector2 = edge.end - edge.start
        return [other.start, other.end].filter { point in
            let along: Double = run.dot(point - edge.start)
            return along > 0 && along < run.dot(run) && abs(run.cross(point - edge.start)) <= 2 * pitch * run.length
        }
    }

    private static func crossing(_ a: Edge, _ b: Edge) -> [Vector2] {
        let (runA, runB): (Vector2, Vector2) = (a.end - a.start, b.end - b.start)
        let alongA: Double = (b.start - a.start).cross(runB) / runA.cross(runB)
        let alongB: Double = (b.start - a.start).cross(runA) / runA.cross(runB)
        return alongA > 0 && alongA < 1 && alongB > 0 && alongB < 1 ? [snapped(a.start + runA * alongA)] : []
    }
}
