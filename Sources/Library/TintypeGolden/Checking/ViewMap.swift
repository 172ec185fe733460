import Foundation
import TintypeImaging
import TintypeScenes

/// Says which views lie under a part of a picture.
struct ViewMap {
    private struct Entry {
        /// The type, identifier and text.
        let label: String
        /// In pixels.
        let frame: CGRect
        /// The identifier of the nearest view around this one that has one.
        let owner: String?
        let isLeaf: Bool
    }

    private static let viewsPerRegion: Int = 3
    private static let longestLabel: Int = 70

    private var entries: [Entry] = []

    init(layout: LayoutRecord) {
        let parents = Set(layout.nodes.compactMap(\.parent))
        var nearestIDs: [String?] = []
        for (index, node) in layout.nodes.enumerated() {
            let around: String? = node.parent.flatMap { nearestIDs[$0] }
            nearestIDs.append(node.id ?? around)
            guard let frame = node.frame else { continue }
            let owner: String? = node.id == nil ? around : nil
            entries.append(Entry(label: node.label, frame: frame, owner: owner, isLeaf: !parents.contains(index)))
        }
    }

    /// The views that fit the region best. Containers count only where nothing inside them lies.
    func views(in region: PixelRegion) -> [String] {
        let area = CGRect(x: region.x, y: region.y, width: region.width, height: region.height)
        let touching: [(entry: Entry, fit: CGFloat)] = entries.reversed().compactMap { entry in
            let shared: CGFloat = entry.frame.intersection(area).area
            return shared > 0 ? (entry, shared / (entry.frame.area + area.area - shared)) : nil
        }.sorted { $0.fit > $1.fit }
        let leaves: [Entry] = touching.map(\.entry).filter(\.isLeaf)
        let chosen: [Entry] = leaves.isEmpty ? touching.prefix(1).map(\.entry) : leaves
        let names: [String] = chosen.prefix(Self.viewsPerRegion).map { entry in
            let label: String =
                entry.label.prefix(Self.longestLabel) + (entry.label.count > Self.longestLabel ? "…" : "")
            return label + (entry.owner.map { " in #\($0)" } ?? "")
        }
        return names + (chosen.count > names.count ? ["and \(chosen.count - names.count) more"] : [])
    }
}

extension CGRect {
    fileprivate var area: CGFloat { isNull ? 0 : width * height }
}

extension ImageComparison {
    /// A line for each changed region, with the views that lie there if the layout is known.
    package func regionLines(layout: LayoutRecord = LayoutRecord()) -> [String] {
        let map = ViewMap(layout: layout)
        return regions.map { region in
            let views: [String] = map.views(in: region)
            return "Region of \(region.width) x \(region.height) pixels at (\(region.x), \(region.y))"
                + (views.isEmpty ? "" : ": " + views.joined(separator: ", "))
        }
    }
}
