import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeViews

/// Where every view ended up.
public struct LayoutTree: Equatable, Sendable {
    /// A view, or a modifier that takes part in layout.
    public struct Node: Equatable, Sendable {
        /// The name of a view's type, without generic arguments, or of a modifier.
        public let type: String
        /// The `accessibilityIdentifier`.
        public let id: String?
        /// What a text says, in full.
        public let text: String?
        /// Whether a text was cut short.
        public let isTruncated: Bool
        /// In global coordinates and unrounded, as a `GeometryReader` would report it.
        public let frame: CGRect
        /// Back to front.
        public let children: [Node]
        /// A modifier's main arguments.
        package let detail: String?

        init(_ outline: ViewOutline) {
            (type, id, text, detail) = (outline.type, outline.identifier, outline.text, outline.detail)
            (isTruncated, frame) = (outline.isTruncated, outline.frame)
            children = outline.children.map(Node.init)
        }
    }

    /// The version of both the text and the JSON form.
    static let formatVersion: Int = 1

    /// The canvas, in points.
    public let size: CGSize
    /// Pixels per point.
    public let scale: CGFloat
    /// The outermost view.
    public let root: Node

    init(outlines: [ViewOutline], size: CGSize, scale: CGFloat) {
        self.size = size
        self.scale = scale
        root = Node(ViewOutline(rootOf: outlines))
    }

    /// Every node, parents first.
    public var nodes: [Node] {
        var all: [Node] = []
        var stack: [Node] = [root]
        while let node = stack.popLast() {
            all.append(node)
            stack += node.children.reversed()
        }
        return all
    }

    /// The first node with this `accessibilityIdentifier`.
    public subscript(id: String) -> Node? { nodes.first { $0.id == id } }
}

extension LayoutTree {
    /// Never empty.
    func nodes(identifiedBy identifier: String) throws(TintypeError) -> [Node] {
        let all: [Node] = nodes
        let matches: [Node] = all.filter { $0.id == identifier }
        guard matches.isEmpty else { return matches }
        let known: [String] = Set(all.compactMap(\.id)).sorted().prefix(20).map { "\"\($0)\"" }
        throw TintypeError(
            "no view has the identifier \"\(identifier)\"; "
                + (known.isEmpty
                    ? "give it one with accessibilityIdentifier(_:)" : "there are \(known.joined(separator: ", "))"))
    }
}
