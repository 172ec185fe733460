import TintypeGraphics

/// What one view gives VoiceOver. It starts as what the view's content gives, and a control or a modifier changes it.
package struct Semantics {
    package var nodes: [AccessibilityNode]
    private let box: ViewBox

    init(of box: ViewBox, nodes: [AccessibilityNode]) {
        self.box = box
        self.nodes = nodes
    }

    package var environment: EnvironmentValues { box.environment }
    package var offstage: Offstage { Offstage(beside: box) }
    /// Groups dissolved, in reading order.
    package var elements: [AccessibilityNode] { nodes.inReadingOrder(in: box).elements }
    /// An element that says nothing, with the view's frame.
    package var blank: AccessibilityNode { AccessibilityNode(of: box) }

    /// Changes each element, or each group as a whole. With `creating`, a view that has none gets one.
    package mutating func change(creating: Bool = false, _ edit: (inout AccessibilityNode) -> Void) {
        if nodes.isEmpty, creating { nodes = [blank] }
        for index in nodes.indices { edit(&nodes[index]) }
    }

    /// Keeps the elements together, at the place of the first or else of the view.
    package mutating func group(isPlacedByFrame: Bool = false, isModal: Bool = false) {
        var group: AccessibilityNode = blank
        let members: [AccessibilityNode] = nodes.inReadingOrder(in: box)
        guard let first = members.first else { return }
        (group.members, group.isModal) = (members, isModal)
        if !isPlacedByFrame { group.frame = first.frame }
        nodes = [group]
    }

    /// Makes one element of all that the view holds, and then lets `edit` change it.
    package mutating func combine(_ edit: (inout AccessibilityNode) -> Void = { _ in }) {
        let all: [AccessibilityNode] = elements
        let worded: [AccessibilityNode] = all.filter { $0.labelSource != .symbolName || $0.isControl }
        let parts: [AccessibilityNode] = worded.isEmpty ? all : worded
        var joint: AccessibilityNode = parts.count == 1 ? parts[0] : blank
        (joint.box, joint.frame) = (box, blank.frame)
        if parts.count > 1 {
            (joint.label, joint.value) = (parts.compactMap(\.label).spoken, parts.compactMap(\.value).spoken)
            if parts.allSatisfy({ $0.labelSource != .words }) { joint.labelSource = parts[0].labelSource }
            joint.hint = parts.lazy.compactMap(\.hint).first
            joint.traits = parts.reduce(into: []) { $0.formUnion($1.traits) }
            (joint.actions, joint.customContent) = (parts.flatMap(\.actions), parts.flatMap(\.customContent))
            joint.aliases = parts.flatMap(\.names)
        }
        edit(&joint)
        nodes = [joint]
    }

    /// Makes the view one control, labelled by what it holds or, failing that, by a title that is not shown.
    package mutating func becomeControl(
        _ traits: Set<ElementTrait>, titledBy title: (any View)? = nil,
        _ edit: (inout AccessibilityNode) -> Void = { _ in }
    ) {
        let isEnabled: Bool = environment.isEnabled
        combine { [offstage] element in
            if element.label == nil || element.labelSource != .words, let words = title.flatMap(offstage.words) {
                element.label = words
            }
            element.traits = element.traits.subtracting([.image]).union(traits).union(isEnabled ? [] : [.disabled])
            edit(&element)
        }
    }

    /// Has the elements of a view that is not shown stand for this one.
    package mutating func adopt(elementsOf view: any View) {
        nodes = offstage.elements(of: view).map {
            var element: AccessibilityNode = $0
            element.box = box
            return element
        }
    }
}

extension [String] {
    /// As VoiceOver runs them together. Nil if there is nothing to say.
    package var spoken: String? {
        let said: [String] = filter { !$0.isEmpty }
        return said.isEmpty ? nil : said.joined(separator: ", ")
    }
}

/// A box that has a say in the accessibility tree.
protocol DescribingBox: ViewBox {
    func describe(_ semantics: inout Semantics)
}

private struct Description: BoxModifier {
    let describe: (inout Semantics) -> Void

    static var boxType: ModifierBox<Self>.Type { DescriptionBox.self }
}

private final class DescriptionBox: ModifierBox<Description>, DescribingBox {
    override func modifierDidChange() {}

    func describe(_ semantics: inout Semantics) { modifier.describe(&semantics) }
}

extension View {
    /// Changes what the view gives VoiceOver. `describe` runs only when the accessibility tree is read.
    nonisolated package func describing(_ describe: @escaping (inout Semantics) -> Void) -> some View {
        modifyingBoxes(Description(describe: describe))
    }
}

extension TextBox: DescribingBox {
    func describe(_ semantics: inout Semantics) {
        // Neighbours that look alike have been merged, whatever they say.
        let runs: [StyledRun] = view.runs(inheriting: TextAttributes(), in: environment)
        let isRelabelled: Bool = runs.contains { $0.spoken != nil }
        let words: String = (isRelabelled ? runs : resolved?.runs ?? [])
            .map { $0.spoken ?? ($0.image == nil ? $0.string : "") }.joined()
            .trimmingCharacters(in: .whitespacesAndNewlines)
        guard !words.isEmpty, !environment.hidesContent else { return }
        semantics.change(creating: true) { $0.label = words }
    }
}

extension ImageBox: DescribingBox {
    func describe(_ semantics: inout Semantics) {
        let name: (label: String, source: AccessibilityNode.LabelSource)? =
            switch (view.caption, view.source) {
            case (.words(let text), _): (text.string(in: environment), .words)
            case (.name, .symbol(let name, _)): (name, .symbolName)
            case (.name, .asset(let asset, _)): (asset.name, .fileName)
            case (.name, .bitmap), (.decorative, _): nil
            }
        guard let name, !name.label.isEmpty else { return }
        semantics.change(creating: true) {
            ($0.label, $0.traits) = (name.label, [.image])
            $0.labelSource = name.source
        }
    }
}

extension ScrollBox: DescribingBox {
    // By its frame, since its first element may have scrolled above a bar.
    func describe(_ semantics: inout Semantics) { semantics.group(isPlacedByFrame: true) }
}
