import Foundation
import TintypeImaging

/// Says which views lie under a part of a picture. It reads the text of a layout tree, as that is the form in which a
/// layout comes from the process that drew it.
struct ViewMap {
    private struct Entry {
        /// The type, identifier and text.
        let label: Substring
        /// In pixels.
        let frame: CGRect
        let depth: Int
        /// The identifier of the nearest view around this one that has one.
        let owner: Substring?
        var isLeaf: Bool = true
    }

    private static let viewsPerRegion: Int = 3
    private static let longestLabel: Int = 70

    private var entries: [Entry] = []

    init(layout: String) {
        let lines: [Substring] = layout.split(separator: "\n")
        guard let scale = lines.first?.split(separator: " ").last.flatMap({ Double($0.dropLast()) }) else { return }
        var owners: [(depth: Int, id: Substring)] = []
        for line in lines.dropFirst() {
            guard let opening = line.lastIndex(of: "(") else { continue }
            let numbers: [Double] = line[opening...].split { "(), ×".contains($0) }.compactMap { Double($0) }
            guard numbers.count == 4, numbers.allSatisfy(\.isFinite) else { continue }
            let depth: Int = line.prefix { $0 == " " }.count
            let label: Substring = line[..<opening].dropFirst(depth).dropLast(2)
            if let last = entries.last, last.depth < depth { entries[entries.count - 1].isLeaf = false }
            owners.removeAll { $0.depth >= depth }
            let frame = CGRect(
                x: numbers[0] * scale, y: numbers[1] * scale, width: numbers[2] * scale, height: numbers[3] * scale)
            let id: Substring? = label.prefix { $0 != "\"" }.split(separator: " ").last {
                $0.hasPrefix("#") && $0.count > 1
            }
            entries.append(Entry(label: label, frame: frame, depth: depth, owner: id == nil ? owners.last?.id : nil))
            if let id { owners.append((depth, id)) }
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
            return label + (entry.owner.map { " in \($0)" } ?? "")
        }
        return names + (chosen.count > names.count ? ["and \(chosen.count - names.count) more"] : [])
    }
}

extension CGRect {
    fileprivate var area: CGFloat { isNull ? 0 : width * height }
}

extension ImageComparison {
    /// A line for each changed region, with the views that lie there if the layout is known.
    package func regionLines(layout: String = "") -> [String] {
        let map = ViewMap(layout: layout)
        return regions.map { region in
            let views: [String] = map.views(in: region)
            return "Region of \(region.width) x \(region.height) pixels at (\(region.x), \(region.y))"
                + (views.isEmpty ? "" : ": " + views.joined(separator: ", "))
        }
    }
}
