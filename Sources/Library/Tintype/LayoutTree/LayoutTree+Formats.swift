import Foundation
import TintypeScenes
import TintypeViews

extension LayoutTree: CustomStringConvertible {
    /// One view to a line, indented by depth, with lengths to two decimals. Made for reading and for diffs.
    public var text: String {
        var output: String = "tintype layout \(Self.formatVersion): \(size.text) at \(scale.shortDescription)x\n"
        root.appendText(to: &output, depth: 0)
        return output
    }

    /// The tree as JSON, with unrounded frames.
    public var json: String {
        var output: String = "{\"version\": \(Self.formatVersion), \"size\": \([size.width, size.height].json), "
        output += "\"scale\": \(scale.json), \"root\":\n"
        root.appendJSON(to: &output, depth: 1)
        return output + "}\n"
    }

    public var description: String { text }

    /// The tree for a golden check.
    package var record: LayoutRecord {
        var nodes: [LayoutRecord.Node] = []
        var stack: [(node: Node, parent: Int?)] = [(root, nil)]
        while let (node, parent) = stack.popLast() {
            let frame: CGRect = node.frame
            let pixels = CGRect(
                x: frame.minX * scale, y: frame.minY * scale, width: frame.width * scale, height: frame.height * scale)
            for child in node.children.reversed() { stack.append((child, nodes.count)) }
            nodes.append(LayoutRecord.Node(label: node.label, id: node.id, frame: pixels, parent: parent))
        }
        return LayoutRecord(text: text, nodes: nodes)
    }
}

extension LayoutTree.Node {
    fileprivate var label: String {
        var label: String = type
        if let detail { label += "(\(detail))" }
        if let id { label += " " + id.asIdentifierInTree }
        if let text { label += " " + text.quoted }
        return isTruncated ? label + " truncated" : label
    }

    fileprivate func appendText(to output: inout String, depth: Int) {
        output += String(repeating: "  ", count: depth) + label
        output += "  \(frame.text)\n"
        for child in children { child.appendText(to: &output, depth: depth + 1) }
    }

    fileprivate func appendJSON(to output: inout String, depth: Int) {
        output += String(repeating: " ", count: depth) + "{\"type\": \(type.quoted)"
        if let id { output += ", \"id\": \(id.quoted)" }
        if let text { output += ", \"text\": \(text.quoted)" }
        if isTruncated { output += ", \"truncated\": true" }
        output +=
            ", \"frame\": \([frame.origin.x, frame.origin.y, frame.size.width, frame.size.height].json), \"children\": ["
        for (index, child) in children.enumerated() {
            output += index == 0 ? "\n" : ",\n"
            child.appendJSON(to: &output, depth: depth + 1)
        }
        output += "]}"
    }
}

extension CGRect {
    var text: String { "(\(origin.x.shortDescription), \(origin.y.shortDescription)) \(size.text)" }
}

extension CGSize {
    var text: String { "\(width.shortDescription) × \(height.shortDescription)" }
}

extension CGFloat {
    fileprivate var json: String {
        guard isFinite else { return "null" }
        return self == rounded() && magnitude < 1e15 ? "\(Int(self))" : "\(self)"
    }
}

extension [CGFloat] {
    var json: String { "[\(map(\.json).joined(separator: ", "))]" }
}

extension String {
    var asIdentifierInTree: String { "#" + (contains { $0.isWhitespace || $0 == "\"" } || isEmpty ? quoted : self) }

    /// A JSON string, which also keeps to one line in the text form.
    var quoted: String {
        var result: String = "\""
        for scalar in unicodeScalars {
            switch scalar {
            case "\"", "\\": result += "\\\(scalar)"
            case "\n": result += "\\n"
            case "\t": result += "\\t"
            case "\0"..."\u{1F}", "\u{7F}"..."\u{9F}", "\u{2028}", "\u{2029}":
                result += String(format: "\\u%04x", scalar.value)
            default: result.unicodeScalars.append(scalar)
            }
        }
        return result + "\""
    }
}
