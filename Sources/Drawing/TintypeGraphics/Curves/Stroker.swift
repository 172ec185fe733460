import Foundation

/// Turns contours into polygons whose non-zero fill is their stroke.
struct Stroker {
    /// A place on the centre line. Two in a row share a position at a corner.
    private struct Station {
        var position: Vector2
        var heading: Vector2
    }

    private let style: StrokeStyle
    private let tolerance: Double
    private let radius: Double
    /// The largest turn over which a chord of the stroke's edge stays within the tolerance.
    private let turnStep: Double
    private let turnStepCosine: Double

    init(style: StrokeStyle, tolerance: Double) {
        self.style = style
        self.tolerance = tolerance
        radius = style.lineWidth.native / 2
        let step: Double = (8 * tolerance / radius).squareRoot()
        turnStep = step > 0.005 ? min(step, 0.5) : 0.005
        turnStepCosine = cos(turnStep)
    }

    func polygons(around contour: Contour) -> [[Vector2]] {
        var runs: [[Station]] = contour.segments.map(stations(along:)).filter { !$0.isEmpty }
        let isLoop: Bool = contour.isClosed && !runs.isEmpty
        if runs.isEmpty {
            guard style.lineCap != .butt else { return [] }
            runs = [[Station(position: contour.start, heading: contour.heading)]]
        }
        let backward: [[Station]] = runs.reversed().map { run in
            run.reversed().map { Station(position: $0.position, heading: $0.heading * -1) }
        }
        let sides: [[Vector2]] = [leftSide(of: runs, isLoop: isLoop), leftSide(of: backward, isLoop: isLoop)]
        return isLoop ? sides : [sides[0] + sides[1]]
    }

    private func stations(along segment: Segment) -> [Station] {
        guard let heading = segment.heading(at: 0) else { return [] }
        var stations: [Station] = [Station(position: segment.start, heading: heading)]
        func advance(from low: Double, to high: Double, depth: Int) {
            let previous: Vector2 = stations[stations.count - 1].heading
            let heading: Vector2 = segment.heading(at: high) ?? previous
            guard depth < 10, previous.dot(heading) < turnStepCosine else {
                return stations.append(Station(position: segment.point(at: high), heading: heading))
            }
            advance(from: low, to: (low + high) / 2, depth: depth + 1)
            advance(from: (low + high) / 2, to: high, depth: depth + 1)
        }
        let count: Int = segment.chordCount(tolerance: tolerance)
        for step in 0..<count {
            advance(from: Double(step) / Double(count), to: Double(step + 1) / Double(count), depth: 0)
        }
        return stations
    }

    private func edge(of station: Station) -> Vector2 { station.position - station.heading.perpendicular * radius }

    /// One edge of the stroke, with its joins and, unless it loops, the cap at its end.
    private func leftSide(of runs: [[Station]], isLoop: Bool) -> [Vector2] {
        var side: [Vector2] = []
        for (index, run) in runs.enumerated() {
            side.append(edge(of: run[0]))
            for (from, to) in zip(run, run.dropFirst()) { addStep(from: from, to: to, to: &side) }
            let last: Station = run[run.count - 1]
            if isLoop || index < runs.count - 1 {
                addJoin(style.lineJoin, at: last, toward: runs[(index + 1) % runs.count][0].heading, to: &side)
            } else {
                addCap(at: last, to: &side)
            }
        }
        return side
    }

    private func addStep(from: Station, to: Station, to side: inout [Vector2]) {
        let start: Vector2 = edge(of: from)
        let end: Vector2 = edge(of: to)
        if from.heading.dot(to.heading) < 0 {
            // A cusp.
            addJoin(.round, at: from, toward: to.heading, to: &side)
        } else if (end - start).dot(from.heading) < 0 {
            // Inside a bend tighter than the pen the edge runs backwards, and would cancel other parts of the
            // stroke. Going round the triangle beyond the bend's centre the other way adds it instead.
            let advance: Double = (to.position - from.position).length
            let center: Vector2 = from.position.moved(toward: start, by: advance / (advance + (end - start).length))
            side += [center, end, start, center]
        }
        side.append(end)
    }

    private func addJoin(_ join: CGLineJoin, at station: Station, toward heading: Vector2, to side: inout [Vector2]) {
        let cosine: Double = station.heading.dot(heading)
        let sine: Double = station.heading.cross(heading)
        guard cosine < 1 - 1e-9 else { return }
        guard sine > -1e-12 else { return side.append(station.position) }
        switch join {
        case .bevel: break
        case .round: addArc(about: station, sweep: abs(atan2(sine, cosine)), to: &side)
        case .miter:
            let limit: Double = style.miterLimit.native
            guard limit * limit * (1 + cosine) >= 2 else { break }
            side.append(edge(of: station) + station.heading * (radius * sine / (1 + cosine)))
        }
    }

    private func addCap(at station: Station, to side: inout [Vector2]) {
        switch style.lineCap {
        case .butt: break
        case .round: addArc(about: station, sweep: .pi, to: &side)
        case .square:
            let tip: Vector2 = station.position + station.heading * radius
            let across: Vector2 = station.heading.perpendicular * radius
            side += [tip - across, tip + across]
        }
    }

    /// The points between the ends of a clockwise arc that starts on the left edge.
    private func addArc(about station: Station, sweep: Double, to side: inout [Vector2]) {
        guard sweep > turnStep else { return }
        let count = Int((sweep / turnStep).rounded(.up))
        for step in 1..<max(count, 1) {
            let turn: Vector2 = Vector2(radians: sweep * Double(step) / Double(count)) * radius
            side.append(station.position - station.heading.perpendicular * turn.x + station.heading * turn.y)
        }
    }
}
