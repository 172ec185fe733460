import Foundation

/// A contour that can be cut by arc length.
struct MeasuredContour {
    /// A stretch of one segment, short enough for its speed to be nearly even.
    private struct Stretch {
        let segment: Int
        let low: Double
        let high: Double
        let startDistance: Double
        let endDistance: Double
    }

    let contour: Contour
    private var stretches: [Stretch] = []

    init(_ contour: Contour) {
        self.contour = contour
        for (index, segment) in contour.segments.enumerated() {
            let count: Int = segment.controls == nil ? 1 : 16
            for step in 0..<count {
                let low: Double = Double(step) / Double(count)
                let high: Double = Double(step + 1) / Double(count)
                let end: Double = length + segment.length(from: low, to: high)
                guard end != length else { continue }
                stretches.append(Stretch(segment: index, low: low, high: high, startDistance: length, endDistance: end))
            }
        }
    }

    var length: Double { stretches.last?.endDistance ?? 0 }

    /// The open contour between two distances from the start.
    func part(from start: Double, to end: Double) -> Contour {
        guard !stretches.isEmpty else { return contour }
        // The slack keeps a cut that falls on a corner from leaving a crumb beyond it, which would be given a join.
        let slack: Double = min(length * 1e-12, (end - start) / 4)
        let first: (segment: Int, t: Double) = locate(start, in: stretch(reaching: start + slack))
        let last: (segment: Int, t: Double) = locate(end, in: stretch(reaching: end - slack))
        var part = Contour(start: contour.segments[first.segment].point(at: first.t))
        part.heading = contour.segments[first.segment].heading(at: first.t) ?? part.heading
        for index in first.segment...max(first.segment, last.segment) {
            let low: Double = index == first.segment ? first.t : 0
            part.segments.append(contour.segments[index].part(from: low, to: index == last.segment ? last.t : 1))
        }
        return part
    }

    private func stretch(reaching distance: Double) -> Stretch {
        var low: Int = 0
        var high: Int = stretches.count - 1
        while low < high {
            let middle: Int = (low + high) / 2
            if stretches[middle].endDistance < distance { low = middle + 1 } else { high = middle }
        }
        return stretches[low]
    }

    private func locate(_ distance: Double, in stretch: Stretch) -> (segment: Int, t: Double) {
        let segment: Segment = contour.segments[stretch.segment]
        let wanted: Double = distance - stretch.startDistance
        var t: Double =
            stretch.low + (stretch.high - stretch.low) * wanted / (stretch.endDistance - stretch.startDistance)
        for _ in 0..<(segment.controls == nil ? 0 : 2) {
            let correction: Double =
                (segment.length(from: stretch.low, to: t) - wanted) / segment.velocity(at: t).length
            if abs(correction) < stretch.high - stretch.low { t -= correction }
        }
        return (stretch.segment, min(max(t, stretch.low), stretch.high))
    }
}
