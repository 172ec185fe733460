import Foundation

/// What the gallery shows of a scene besides its picture.
package struct Inspection: Codable, Sendable {
    /// A question that a parent asked, and the view's answer. Each is a width and a height, spelled for people.
    package struct Exchange: Codable, Sendable {
        package let proposed: [String]
        package let chosen: [String]

        package init(proposed: [String], chosen: [String]) {
            (self.proposed, self.chosen) = (proposed, chosen)
        }
    }

    package struct View: Codable, Sendable {
        package let type: String
        /// An index into `views`, which is flat because JSON limits nesting.
        package let parent: Int?
        package var detail: String?
        package var id: String?
        package var text: String?
        package var isTruncated: Bool?
        /// x, y, width and height in points. Nil if one is not finite.
        package var frame: [Double]?
        /// The exchange that gave the view its size. Nil for a view that only has a body.
        package var sizing: Exchange?
        /// What else the parent asked.
        package var probes: [Exchange]?

        package init(type: String, parent: Int?) {
            (self.type, self.parent) = (type, parent)
        }
    }

    /// In points.
    package let size: CGSize
    package let isDark: Bool
    package let isScreen: Bool
    /// A small PNG.
    package let thumbnail: Data
    /// Parents first, and siblings back to front.
    package let views: [View]

    package init(size: CGSize, isDark: Bool, isScreen: Bool, thumbnail: Data, views: [View]) {
        (self.size, self.isDark, self.isScreen) = (size, isDark, isScreen)
        (self.thumbnail, self.views) = (thumbnail, views)
    }
}
