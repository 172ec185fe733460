import TintypeGraphics

/// What an element is, or what state it is in. The names are those of the stored formats.
package enum ElementTrait: String, CaseIterable, Sendable {
    case selected, disabled, button, backButton, toggle, tab, textField, secureTextField, searchField, header, link
    case adjustable, image, playsSound, keyboardKey, staticText, summaryElement, updatesFrequently, startsMediaSession
    case allowsDirectInteraction, causesPageTurn, tabBar
}

/// One stop for VoiceOver, or a group of them that is read together.
package struct AccessibilityNode {
    /// Where a label comes from. An image's name stands in only while there are no words.
    package enum LabelSource {
        case words, symbolName, fileName
    }

    package var label: String? {
        didSet { labelSource = .words }
    }
    package var labelSource: LabelSource = .words
    package var value: String?
    package var hint: String?
    package var traits: Set<ElementTrait> = []
    package var identifier: String?
    package var actions: [String] = []
    package var customContent: [(label: String, value: String)] = []
    package var inputLabels: [String] = []
    /// What a step may call it besides its label: the parts of a joined one, or a field's title.
    package var aliases: [String] = []
    /// Its place among tabs or segments, from 1.
    package var position: (index: Int, count: Int)?
    package var sortPriority: Double = 0
    /// In global coordinates.
    package var frame: CGRect
    /// Nil unless this is a group. They are in reading order.
    var members: [AccessibilityNode]?
    var isModal: Bool = false
    var box: ViewBox

    init(of box: ViewBox) {
        self.box = box
        frame = box.globalFrame
    }

    var names: [String] { ([label].compactMap(\.self) + inputLabels + aliases).filter { !$0.isEmpty } }

    package var isControl: Bool { !traits.isDisjoint(with: [.button, .toggle, .textField, .link, .adjustable]) }
}

extension [AccessibilityNode] {
    /// Top edges that are closer than this are on one line.
    private static let lineTolerance: (phone: CGFloat, pad: CGFloat) = (8, 13)

    var elements: [AccessibilityNode] { flatMap { $0.members?.elements ?? [$0] } }

    /// By priority, then line by line. The last modal node hides the others.
    func inReadingOrder(in box: ViewBox) -> [AccessibilityNode] {
        if let modal = last(where: \.isModal) { return [modal] }
        let tolerance: CGFloat = box.graph.scene.screen.isPad ? Self.lineTolerance.pad : Self.lineTolerance.phone
        var lines: [[AccessibilityNode]] = []
        for node in sorted(by: { $0.frame.minY < $1.frame.minY }) {
            if let top = lines.last?.first?.frame.minY, node.frame.minY - top < tolerance {
                lines[lines.count - 1].append(node)
            } else {
                lines.append([node])
            }
        }
        let isRightToLeft: Bool = box.environment.isRightToLeft
        return lines.flatMap { line in
            line.sorted { isRightToLeft ? $0.frame.maxX > $1.frame.maxX : $0.frame.minX < $1.frame.minX }
        }
        .sorted { $0.sortPriority > $1.sortPriority }
    }
}

extension ViewBox {
    /// What VoiceOver would find in this view, in order.
    final var accessibilityElements: [AccessibilityNode] { accessibilityNodes.inReadingOrder(in: self).elements }

    /// Back to front, for whatever contains them to put in order.
    final var accessibilityNodes: [AccessibilityNode] {
        guard !isInvisible else { return [] }
        var semantics = Semantics(of: self, nodes: reachableChildren.flatMap(\.accessibilityNodes))
        (self as? any DescribingBox)?.describe(&semantics)
        if let identifier { semantics.change { $0.identifier = $0.identifier ?? identifier } }
        return semantics.nodes
    }

    /// Whether it is hidden or wholly transparent, as opposed to only letting touches through.
    final var isInvisible: Bool { !acceptsTaps && !(self is HitTestingBox) }
}

extension ViewHost {
    package var accessibilityElements: [AccessibilityNode] { reading(\.accessibilityElements) ?? [] }
}
