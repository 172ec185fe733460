import Foundation
import TintypeViews

/// What there is to point out in a layout tree.
struct LayoutSurvey {
    /// Views and modifiers that share one frame, under the most telling of their names.
    struct Outline {
        let frame: CGRect
        /// What a scroll view or the canvas leaves of it.
        let visible: CGRect
        var name: String
        fileprivate var rank: Rank
    }

    /// An empty strip, and the length that made it.
    struct Space {
        let rect: CGRect
        let length: CGFloat
        var isLabelled: Bool = true
    }

    fileprivate enum Rank: Comparable {
        case decoration, modifier, view, identifier
    }

    private static let decorators: Set<String> = ["background", "overlay", "mask", "border"]
    private static let stackAxes: [String: Axis] = [
        "HStack": .horizontal, "LazyHStack": .horizontal, "VStack": .vertical, "LazyVStack": .vertical,
    ]

    /// Outermost first.
    private(set) var outlines: [Outline] = []
    private(set) var paddings: [Space] = []
    private(set) var gaps: [Space] = []
    /// The frames of all views, chosen or not, and those of the texts and images among them.
    private(set) var frames: [CGRect] = []
    private(set) var content: [CGRect] = []
    private let visible: CGRect
    private let identifiers: Set<String>?
    private var positions: [[CGFloat]: Int] = [:]

    init(_ layout: LayoutTree, identifiers: Set<String>?, visible: CGRect) {
        (self.identifiers, self.visible) = (identifiers, visible)
        visit(layout.root, clip: visible, isDecoration: false, isMeasured: identifiers == nil)
    }

    /// A chosen view is measured through its modifiers, down to its own stack.
    private mutating func visit(_ node: LayoutTree.Node, clip: CGRect, isDecoration: Bool, isMeasured: Bool) {
        let isChosen: Bool = identifiers.map { node.id.map($0.contains) ?? false } ?? true
        let isMeasured: Bool = isMeasured || isChosen
        if let visible = node.frame.part(within: clip) {
            if isChosen { addOutline(of: node, visible: visible, isDecoration: isDecoration) }
            if isMeasured { addSpaces(of: node, clip: clip) }
            frames.append(visible)
        }
        // A scroll view also draws under the safe area, so its frame does not limit this.
        if node.text != nil || node.type == "Image", let part = node.frame.part(within: visible) {
            content.append(part)
        }
        let inner: CGRect = node.type == "ScrollView" ? node.frame.part(within: clip) ?? .null : clip
        let isDecorator: Bool = Self.decorators.contains { node.type.hasPrefix($0) }
        let isModifier: Bool = node.type.first?.isLowercase == true
        let main: Int = node.type.hasPrefix("background") ? node.children.count - 1 : 0
        for (index, child) in node.children.enumerated() {
            let isMain: Bool = isDecorator ? index == main : node.children.count == 1
            visit(
                child, clip: inner, isDecoration: isDecoration || (isDecorator && !isMain),
                isMeasured: isMeasured && isMain && (isModifier || child.frame == node.frame)
                    && Self.stackAxes[node.type] == nil)
        }
    }

    private mutating func addOutline(of node: LayoutTree.Node, visible: CGRect, isDecoration: Bool) {
        guard node.id != nil || node.frame.size != .zero else { return }
        let isView: Bool = node.type.first?.isLowercase == false
        let rank: Rank =
            if node.id != nil {
                .identifier
            } else if isDecoration {
                .decoration
            } else {
                isView ? .view : .modifier
            }
        let key: [CGFloat] = [node.frame.minX, node.frame.minY, node.frame.maxX, node.frame.maxY].map {
            ($0 * 100).rounded()
        }
        guard let position = positions[key] else {
            positions[key] = outlines.count
            return outlines.append(Outline(frame: node.frame, visible: visible, name: node.id ?? node.type, rank: rank))
        }
        // Of modifiers with one frame, it is the innermost that made it.
        if let id = node.id, outlines[position].rank == .identifier {
            outlines[position].name += ", \(id)"
        } else if rank > outlines[position].rank || (rank == .modifier && outlines[position].rank == .modifier) {
            (outlines[position].name, outlines[position].rank) = (node.id ?? node.type, rank)
        }
    }

    private mutating func addSpaces(of node: LayoutTree.Node, clip: CGRect) {
        func shown(_ spaces: [Space]) -> [Space] {
            spaces.filter { $0.length > 0.005 }.compactMap { space in
                space.rect.part(within: clip).map {
                    Space(rect: $0, length: space.length, isLabelled: space.isLabelled)
                }
            }
        }
        if node.type == "padding", let child = node.children.first {
            paddings += shown(Self.padding(between: node.frame, and: child.frame))
        } else if let axis = Self.stackAxes[node.type] {
            gaps += shown(Self.gaps(between: node.children.map(\.frame), in: node.frame, along: axis))
        }
    }

    /// Opposite sides of one length share a label, and so do four.
    private static func padding(between outer: CGRect, and inner: CGRect) -> [Space] {
        let (top, bottom): (CGFloat, CGFloat) = (inner.minY - outer.minY, outer.maxY - inner.maxY)
        let (left, right): (CGFloat, CGFloat) = (inner.minX - outer.minX, outer.maxX - inner.maxX)
        func differ(_ first: CGFloat, _ second: CGFloat) -> Bool { abs(first - second) > 0.005 }
        return [
            Space(rect: CGRect(x: outer.minX, y: outer.minY, width: outer.width, height: top), length: top),
            Space(
                rect: CGRect(x: outer.minX, y: inner.maxY, width: outer.width, height: bottom), length: bottom,
                isLabelled: differ(bottom, top)),
            Space(
                rect: CGRect(x: outer.minX, y: inner.minY, width: left, height: inner.height), length: left,
                isLabelled: differ(left, top) || differ(top, bottom)),
            Space(
                rect: CGRect(x: inner.maxX, y: inner.minY, width: right, height: inner.height), length: right,
                isLabelled: differ(right, left)),
        ]
    }

    private static func gaps(between frames: [CGRect], in stack: CGRect, along axis: Axis) -> [Space] {
        let ordered: [CGRect] = frames.sorted { axis == .horizontal ? $0.midX < $1.midX : $0.midY < $1.midY }
        return zip(ordered, ordered.dropFirst()).map { first, second in
            let length: CGFloat = axis == .horizontal ? second.minX - first.maxX : second.minY - first.maxY
            let rect: CGRect =
                axis == .horizontal
                ? CGRect(x: first.maxX, y: stack.minY, width: length, height: stack.height)
                : CGRect(x: stack.minX, y: first.maxY, width: stack.width, height: length)
            return Space(rect: rect, length: length)
        }
    }
}

extension CGRect {
    /// Unlike `intersection`, this keeps a rectangle that has no area, such as a spacer's.
    func part(within clip: CGRect) -> CGRect? {
        guard isFinite, !clip.isNull else { return nil }
        let (left, top): (CGFloat, CGFloat) = (max(minX, clip.minX), max(minY, clip.minY))
        let part = CGSize(width: min(maxX, clip.maxX) - left, height: min(maxY, clip.maxY) - top)
        guard part.width > 0 || (part.width == 0 && width == 0), part.height > 0 || (part.height == 0 && height == 0)
        else { return nil }
        return CGRect(origin: CGPoint(x: left, y: top), size: part)
    }
}
