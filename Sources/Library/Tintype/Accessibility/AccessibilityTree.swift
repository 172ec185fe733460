import TintypeViews

/// What VoiceOver would find on a screen, in the order in which it would read it.
public struct AccessibilityTree: Equatable, Sendable {
    /// One stop for VoiceOver.
    public struct Element: Equatable, Sendable {
        /// Something more that VoiceOver says when asked, from `accessibilityCustomContent`.
        public struct Detail: Equatable, Sendable {
            public let label: String
            public let value: String
        }

        public let label: String?
        public let value: String?
        public let hint: String?
        /// Such as `button`, `header`, `selected` and `disabled`.
        public let traits: [String]
        /// The `accessibilityIdentifier`.
        public let id: String?
        /// The names of its custom actions, and of its row's swipe actions.
        public let actions: [String]
        /// What Voice Control would answer to.
        public let inputLabels: [String]
        public let customContent: [Detail]
        /// Its place among tabs or segments, such as "2 of 3".
        public let position: String?
        /// In global coordinates.
        public let frame: CGRect

        init(_ node: AccessibilityNode) {
            (label, value, hint, id, frame) = (node.label, node.value, node.hint, node.identifier, node.frame)
            (actions, inputLabels) = (node.actions, node.inputLabels)
            traits = ElementTrait.allCases.filter(node.traits.contains).map(\.rawValue)
            customContent = node.customContent.map { Detail(label: $0.label, value: $0.value) }
            position = node.position.map { "\($0.index) of \($0.count)" }
        }
    }

    /// The version of both the text and the JSON form.
    static let formatVersion: Int = 1

    /// The canvas, in points.
    public let size: CGSize
    public let elements: [Element]

    /// The first element with this identifier, or else with this label.
    public subscript(name: String) -> Element? {
        elements.first { $0.id == name } ?? elements.first { $0.label == name }
    }
}

extension AccessibilityTree.Element {
    /// What VoiceOver would say, in English and without its stock hints: "Selected: Inbox: 3 items. Tab. 1 of 4."
    public var spoken: String {
        func has(_ trait: ElementTrait) -> Bool { traits.contains(trait.rawValue) }
        let state: String? = has(.toggle) ? ["1": "On", "0": "Off"][value ?? ""] : nil
        let words: [String] = [label, state == nil ? value : nil].compactMap(\.self).filter { !$0.isEmpty }
        let isPlainButton: Bool = has(.button) && ![.toggle, .tab, .backButton].contains(where: has)
        let kinds: [(isSaid: Bool, word: String?)] = [
            (has(.disabled), "Dimmed"), (isPlainButton, "Button"), (has(.backButton), "Back Button"),
            (has(.toggle), "Switch Button"), (true, state), (has(.tab), "Tab"),
            (has(.textField) && !has(.searchField), has(.secureTextField) ? "Secure Text Field" : "Text Field"),
            (has(.header), "Heading"), (has(.link), "Link"), (has(.adjustable), "Adjustable"), (has(.image), "Image"),
            (has(.searchField), "Search Field"), (true, position), (true, hint),
        ]
        let opening: String = ((has(.selected) ? ["Selected"] : []) + words).joined(separator: ": ")
        let parts: [String] = ([opening] + kinds.filter(\.isSaid).compactMap(\.word)).filter { !$0.isEmpty }
        guard parts.count > 1 || words.isEmpty else { return opening }
        return parts.map { ".!?…".contains($0.last ?? " ") ? $0 : $0 + "." }.joined(separator: " ")
    }
}

extension AccessibilityTree: CustomStringConvertible {
    /// An element to a line, with its hint and actions indented under it. Made for reading and for diffs.
    public var text: String {
        "tintype accessibility \(Self.formatVersion): \(size.text)\n"
            + elements.flatMap(\.lines).map { $0 + "\n" }.joined()
    }

    /// The elements as JSON, with unrounded frames.
    public var json: String {
        "{\"version\": \(Self.formatVersion), \"size\": \([size.width, size.height].json), \"elements\": ["
            + elements.map { "\n " + $0.json }.joined(separator: ",") + "]}\n"
    }

    public var description: String { text }
}

extension AccessibilityTree.Element {
    fileprivate var lines: [String] {
        let words: [String?] =
            [label?.quoted ?? "no label", value.map { "= \($0.quoted)" }] + traits + [position, id?.asIdentifierInTree]
        let details: [String] =
            (hint.map { ["hint \($0.quoted)"] } ?? []) + actions.map { "action \($0.quoted)" }
            + inputLabels.map { "input label \($0.quoted)" }
            + customContent.map { "\($0.label.quoted) = \($0.value.quoted)" }
        return [words.compactMap(\.self).joined(separator: " ") + "  " + frame.text] + details.map { "  " + $0 }
    }

    fileprivate var json: String {
        func list(_ items: [String]) -> String { "[\(items.joined(separator: ", "))]" }
        let details: [String] = customContent.map { "{\"label\": \($0.label.quoted), \"value\": \($0.value.quoted)}" }
        let members: KeyValuePairs<String, String?> = [
            "label": label?.quoted, "value": value?.quoted, "traits": list(traits.map(\.quoted)), "id": id?.quoted,
            "frame": [frame.minX, frame.minY, frame.width, frame.height].json, "hint": hint?.quoted,
            "actions": list(actions.map(\.quoted)), "inputLabels": list(inputLabels.map(\.quoted)),
            "customContent": list(details), "position": position?.quoted, "spoken": spoken.quoted,
        ]
        return "{" + members.map { "\"\($0.key)\": \($0.value ?? "null")" }.joined(separator: ", ") + "}"
    }
}

extension LiveScene {
    /// What VoiceOver would find in the scene as it is now.
    public var accessibility: AccessibilityTree {
        host.settle()
        return AccessibilityTree(
            size: host.canvasSize, elements: host.accessibilityElements.map(AccessibilityTree.Element.init))
    }
}
