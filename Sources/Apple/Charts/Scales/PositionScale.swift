/// A stretch of one axis, in points. It runs from the start of what it shows to the end, so it may run backwards.
struct Span: Equatable {
    var start: CGFloat
    var end: CGFloat

    var lower: CGFloat { min(start, end) }
    var upper: CGFloat { max(start, end) }
    var middle: CGFloat { (start + end) / 2 }
    var length: CGFloat { upper - lower }

    subscript(fraction: CGFloat) -> CGFloat { start + (end - start) * fraction }

    /// About the same middle, and in the same direction.
    func resized(to length: CGFloat) -> Span {
        let half: CGFloat = max(length, 0) / (end < start ? -2 : 2)
        return Span(start: middle - half, end: middle + half)
    }

    func moved(by offsets: Span) -> Span { Span(start: start + offsets.start, end: end + offsets.end) }

    /// Slid inside a limit, or to its lower end if it is too long for it.
    func fitted(in limit: Span) -> Span { moved(by: Span(at: max(limit.lower - lower, min(limit.upper - upper, 0)))) }

    /// One of `count` equal parts.
    func part(_ index: Int, of count: Int) -> Span {
        Span(start: self[CGFloat(index) / CGFloat(count)], end: self[CGFloat(index + 1) / CGFloat(count)])
    }
}

extension Span {
    init(at position: CGFloat) {
        self.init(start: position, end: position)
    }
}

extension CGRect {
    init(_ spans: PerAxis<Span>) {
        self.init(x: spans.x.lower, y: spans.y.lower, width: spans.x.length, height: spans.y.length)
    }

    func span(along axis: Axis) -> Span { Span(start: origin[axis], end: origin[axis] + size[axis]) }
}

/// Turns data into points from the plot's top leading corner, and back.
struct PositionScale {
    /// Far enough to be out of any picture, and near enough to draw.
    private static let farthest: CGFloat = 1e9

    let domain: Domain
    /// From the domain's lower end, or first category, to the other.
    let span: Span
    /// What labels inside the plot take from the top of each band.
    private let labelRoom: CGFloat

    init(_ domain: Domain, along axis: Axis, length: CGFloat, range: _RangeRequest<CGFloat>?, labelRoom: CGFloat = 0) {
        var span = Span(start: range?.padding.start ?? 0, end: length - (range?.padding.end ?? 0))
        if let start = range?.values.first, let end = range?.values.last { span = Span(start: start, end: end) }
        // Numbers rise, while categories and dates are read downwards.
        if axis == .vertical, domain.kind == .number, domain.categories == nil {
            span = Span(start: length - span.start, end: length - span.end)
        }
        self.span = domain.isReversed ? Span(start: span.end, end: span.start) : span
        (self.domain, self.labelRoom) = (domain, labelRoom)
    }

    /// A category's whole band, or the one point of a number or date.
    func band(of datum: Datum) -> Span? {
        if let categories = domain.categories {
            return categories.index(of: datum).map { span.part($0, of: categories.values.count) }
        }
        guard datum.kind == domain.kind, let fraction = datum.magnitude.flatMap(domain.fraction), !fraction.isNaN
        else { return nil }
        return Span(at: min(max(span[min(max(fraction, -1e300), 1e300)], -Self.farthest), Self.farthest))
    }

    /// The room for a mark at a coordinate.
    func room(for coordinate: Coordinate) -> Span? {
        guard var room = band(of: coordinate.start) else { return nil }
        if let end = coordinate.end.flatMap(band) { room.end = end.end }
        let taken: CGFloat = min(labelRoom, room.length)
        if room.start < room.end { room.start += taken } else { room.end += taken }
        return room
    }

    /// A continuous scale goes on beyond its ends, and categories do not.
    func datum(at position: CGFloat) -> Datum? {
        guard span.length > 0, position.isFinite, let kind = domain.kind else { return nil }
        let fraction = Double((position - span.start) / (span.end - span.start))
        guard let values = domain.categories?.values else {
            return domain.value(at: fraction).map { Datum(magnitude: $0, kind: kind) }
        }
        guard (0...1).contains(fraction), !values.isEmpty else { return nil }
        return values[min(Int(fraction * Double(values.count) + 1e-9), values.count - 1)]
    }
}
