import Foundation

/// Painted and empty lengths that alternate from the start of each contour.
struct DashPattern {
    private let lengths: [Double]
    private let period: Double
    private let phase: Double

    /// Nil unless the style has lengths that can be repeated.
    init?(_ style: StrokeStyle) {
        let given: [Double] = style.dash.map(\.native)
        lengths = given.count.isMultiple(of: 2) ? given : given + given
        period = lengths.reduce(0, +)
        guard period > 0, period.isFinite, style.dashPhase.isFinite, given.allSatisfy({ $0 >= 0 }) else { return nil }
        let remainder: Double = style.dashPhase.native.truncatingRemainder(dividingBy: period)
        phase = remainder < 0 ? remainder + period : remainder
    }

    /// The painted parts; nil when there would be more than the limit.
    func dashes(along contours: [Contour], limit: Double) -> [Contour]? {
        let measured: [MeasuredContour] = contours.map(MeasuredContour.init)
        let count: Double = measured.reduce(0) { $0 + $1.length } / period * Double(lengths.count / 2)
        return count <= limit ? measured.flatMap(dashes(along:)) : nil
    }

    private func dashes(along measured: MeasuredContour) -> [Contour] {
        var spans: [(start: Double, end: Double)] = []
        var position: Double = -phase
        var index: Int = 0
        while position < measured.length {
            let end: Double = position + lengths[index]
            if end > 0 || position == 0 { spans.append((max(position, 0), min(end, measured.length))) }
            position = end + lengths[index + 1]
            index = (index + 2) % lengths.count
        }
        var dashes: [Contour] = spans.map { measured.part(from: $0.start, to: $0.end) }
        guard measured.contour.isClosed, spans.first?.start == 0, spans.last?.end == measured.length else {
            return dashes
        }
        // A dash that runs through the start of a closed contour is joined there, not capped.
        guard dashes.count > 1 else { return [measured.contour] }
        let first: Contour = dashes.removeFirst()
        dashes[dashes.count - 1].segments += first.segments
        return dashes
    }
}
