import Foundation
import TintypeGraphics

/// Finds a spot for each label, as near to its subject as it can be without covering another label or any text.
///
/// A label that is not on its subject gets a leader line. The search goes outwards, beyond the picture if need be.
struct LabelPlacer {
    struct Spot {
        let rect: CGRect
        /// From the subject to the label.
        let leader: (start: CGPoint, end: CGPoint)?
    }

    /// What a flaw costs, in points of extra leader.
    private enum Penalty {
        static let leaderThroughLabel: CGFloat = 400
        static let leaderThroughContent: CGFloat = 60
        static let crossedLeader: CGFloat = 60
        static let leaderAcrossLine: CGFloat = 90
        static let offScreen: CGFloat = 100
        static let coveredEdge: CGFloat = 45
        static let onAnotherView: CGFloat = 8
    }

    private static let clearance: Double = 2
    private static let shortestLeader: CGFloat = 8

    private var bounds: Box
    private let screen: Box?
    private let edges: [Box]
    private var content: [Box]
    private var labels: [Box] = []
    private var leaders: [Box] = []

    /// Labels never cover `content`, and avoid the edges of `frames`. They try hard to stay on a screen.
    init(picture: CGRect, isScreen: Bool, frames: [CGRect], content: [CGRect]) {
        bounds = Box(picture)
        screen = isScreen ? bounds : nil
        var seen: Set<[CGFloat]> = []
        edges = frames.filter { seen.insert([$0.minX, $0.minY, $0.maxX, $0.maxY]).inserted }.map(Box.init)
        self.content = content.map(Box.init)
    }

    /// A label for a length, which goes in the middle of its space if it can.
    mutating func place(_ size: CGSize, measuring space: CGRect) -> Spot {
        let isLevel: Bool = space.width > space.height
        // In a deep space, a label can also pass what lies in the middle.
        let slack: CGFloat = (isLevel ? space.height - size.height : space.width - size.width) / 2 - 1
        let centers: [CGPoint] = (slack > 0 ? [0, slack, -slack] : [0]).flatMap { (shift: CGFloat) in
            [0.5, 0.25, 0.75, 0.18].map { (share: CGFloat) in
                isLevel
                    ? CGPoint(x: space.minX + space.width * share, y: space.midY + shift)
                    : CGPoint(x: space.midX + shift, y: space.minY + space.height * share)
            }
        }
        let fitting: CGRect? = centers.map { CGRect(center: $0, size: size) }.first { rect in
            // A text's frame has room to spare around its glyphs.
            let core = Box(rect.outset(-2))
            return isClearOfLabels(Box(rect)) && !content.contains(where: core.overlaps)
        }
        let middle = CGRect(center: space.center, size: .zero)
        return take(fitting.map { Spot(rect: $0, leader: nil) } ?? search(size, around: middle))
    }

    /// A label for a frame, or for a line, whose leader then tries to continue it.
    mutating func place(_ size: CGSize, naming subject: CGRect, isLine: Bool = false) -> Spot {
        take(search(size, around: subject, isLine: isLine))
    }

    private mutating func take(_ spot: Spot) -> Spot {
        labels.append(Box(spot.rect))
        bounds = bounds.union(Box(spot.rect))
        if let leader = spot.leader { leaders.append(Box(CGRect(bounding: [leader.start, leader.end]))) }
        return spot
    }

    private func search(_ size: CGSize, around subject: CGRect, isLine: Bool = false) -> Spot {
        var best: (spot: Spot, cost: CGFloat)?
        func consider(_ spot: Spot, distance: CGFloat) {
            let limit: CGFloat = best?.cost ?? .infinity
            if let cost = cost(of: spot, for: Box(subject), isLine: isLine, from: distance, below: limit) {
                best = (spot, cost)
            }
        }
        for spot in Self.corners(for: size, in: subject) { consider(spot, distance: Self.shortestLeader) }
        // Beyond everything else there is always room, so this ends.
        var distance: CGFloat = Self.shortestLeader
        while true {
            if let best, best.cost <= distance { return best.spot }
            for spot in Self.callouts(for: size, around: subject, at: distance) { consider(spot, distance: distance) }
            distance += max(4, (distance / 12).rounded())
        }
    }

    /// Nil for a spot that covers what it must not, or that costs `limit` or more.
    private func cost(of spot: Spot, for subject: Box, isLine: Bool, from distance: CGFloat, below limit: CGFloat)
        -> CGFloat?
    {
        let box = Box(spot.rect)
        // Growing the figure costs a little, and sideways most, since a page's width is limited.
        let grown: Box = bounds.union(box)
        let growth: Double = 0.3 * (grown.width - bounds.width) + 0.15 * (grown.height - bounds.height)
        var cost: CGFloat = distance + CGFloat(growth) + (screen?.encloses(box) == false ? Penalty.offScreen : 0)
        guard cost < limit, isClearOfLabels(box), !content.contains(where: box.overlaps) else { return nil }
        cost += leaders.penalty(Penalty.leaderThroughLabel, for: box.overlaps)
        for edge in edges where edge.overlaps(box) {
            // With no leader to say otherwise, a label seems to name the innermost view that it lies in.
            let isMisleading: Bool = spot.leader == nil && !edge.encloses(subject)
            if isMisleading { return nil }
            if !edge.encloses(box) {
                cost += Penalty.coveredEdge
            } else if !edge.encloses(subject) {
                cost += Penalty.onAnotherView
            }
        }
        if let leader = spot.leader, cost < limit {
            let line = Box(CGRect(bounding: [leader.start, leader.end]))
            if isLine, (subject.width == 0) != (line.width == 0) { cost += Penalty.leaderAcrossLine }
            cost += labels.penalty(Penalty.leaderThroughLabel, for: line.overlaps)
            cost += content.penalty(Penalty.leaderThroughContent, for: line.overlaps)
            cost += leaders.penalty(Penalty.crossedLeader, for: line.expanded(by: 3).overlaps)
        }
        return cost < limit ? cost : nil
    }

    private func isClearOfLabels(_ box: Box) -> Bool {
        !labels.contains(where: box.expanded(by: Self.clearance).overlaps)
    }

    private static func corners(for size: CGSize, in subject: CGRect) -> [Spot] {
        guard subject.width >= size.width + 6, subject.height >= 2 * size.height + 6 else { return [] }
        return [subject.minY + 3, subject.maxY - size.height - 3].flatMap { y in
            [subject.minX + 3, subject.maxX - size.width - 3].map { x in
                Spot(rect: CGRect(origin: CGPoint(x: x, y: y), size: size), leader: nil)
            }
        }
    }

    /// Leaders are upright or level, which keeps a busy figure calm.
    private static func callouts(for size: CGSize, around subject: CGRect, at distance: CGFloat) -> [Spot] {
        var spots: [Spot] = []
        func add(_ origin: CGPoint, from start: CGPoint, to end: CGPoint) {
            spots.append(Spot(rect: CGRect(origin: origin, size: size), leader: (start, end)))
        }
        for share in [0.5, 0.15, 0.85] as [CGFloat] {
            let (x, y): (CGFloat, CGFloat) = (
                subject.minX + subject.width * share, subject.minY + subject.height * share
            )
            let reach: CGRect = subject.outset(distance)
            for left in [x - size.width / 2, x - size.width + 6, x - 6] {
                add(
                    CGPoint(x: left, y: reach.minY - size.height), from: CGPoint(x: x, y: subject.minY),
                    to: CGPoint(x: x, y: reach.minY))
                add(
                    CGPoint(x: left, y: reach.maxY), from: CGPoint(x: x, y: subject.maxY),
                    to: CGPoint(x: x, y: reach.maxY))
            }
            let top: CGFloat = y - size.height / 2
            add(CGPoint(x: reach.maxX, y: top), from: CGPoint(x: subject.maxX, y: y), to: CGPoint(x: reach.maxX, y: y))
            add(
                CGPoint(x: reach.minX - size.width, y: top), from: CGPoint(x: subject.minX, y: y),
                to: CGPoint(x: reach.minX, y: y))
        }
        return spots
    }
}

extension Box {
    /// Touching is not overlapping.
    fileprivate func overlaps(_ other: Box) -> Bool {
        let (across, down): (Double, Double) = (
            min(other.maxX - minX, maxX - other.minX), min(other.maxY - minY, maxY - other.minY)
        )
        return across > 0.01 && down > 0.01
    }

    fileprivate func encloses(_ other: Box) -> Bool {
        let room: Box = expanded(by: 0.01)
        return room.minX < other.minX && other.maxX < room.maxX && room.minY < other.minY && other.maxY < room.maxY
    }
}

extension [Box] {
    fileprivate func penalty(_ each: CGFloat, for isFlawed: (Box) -> Bool) -> CGFloat {
        each * CGFloat(count(where: isFlawed))
    }
}
