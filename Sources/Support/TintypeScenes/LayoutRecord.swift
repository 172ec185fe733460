import Foundation

/// A layout tree as golden checks take it, in a form that can leave the process that drew it.
package struct LayoutRecord: Codable, Sendable {
    package struct Node: Codable, Sendable {
        /// The type, identifier and text, for a person to read.
        package let label: String
        package let id: String?
        /// In pixels. Nil if it is not finite.
        package let frame: CGRect?
        /// An index into `nodes`, which is flat because JSON limits nesting.
        package let parent: Int?

        package init(label: String, id: String? = nil, frame: CGRect, parent: Int?) {
            (self.label, self.id, self.parent) = (label, id, parent)
            self.frame = [frame.minX, frame.minY, frame.width, frame.height].allSatisfy(\.isFinite) ? frame : nil
        }
    }

    /// What a layout reference stores.
    package let text: String
    /// Parents first.
    package let nodes: [Node]

    package init(text: String = "", nodes: [Node] = []) {
        (self.text, self.nodes) = (text, nodes)
    }
}
