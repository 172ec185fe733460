import Foundation
import TintypeGraphics
import TintypeImaging
import TintypeRaster
import TintypeScenes
import TintypeViews

extension LiveScene {
    /// In pixels: twice the room that the gallery has for a thumbnail.
    private static let thumbnailLimit: CGSize = CGSize(width: 480, height: 580)
    /// Of a picture that is taller than this many widths and than any screen, a thumbnail shows the top.
    private static let tallestThumbnail: CGFloat = 2.2
    private static let tallestScreen: CGFloat = 1400

    /// What the gallery shows beside a snapshot that has just been taken of this scene.
    package func inspection(of snapshot: Snapshot) throws -> Inspection {
        let list: DisplayList = snapshot.displayList
        return Inspection(
            size: CGSize(
                width: CGFloat(snapshot.bitmap.width) / list.scale, height: CGFloat(snapshot.bitmap.height) / list.scale
            ),
            isDark: host.environment.colorScheme == .dark, isScreen: renderer.canvas.device?.isScreen == true,
            thumbnail: try PNG.encode(Rasterizer.rasterize(Self.thumbnail(of: list)).bitmap), views: inspectedViews)
    }

    private static func thumbnail(of list: DisplayList) -> DisplayList {
        var small: DisplayList = list
        if list.size.height > tallestScreen {
            small.size.height = min(list.size.height, list.size.width * tallestThumbnail)
        }
        small.scale = min(2, thumbnailLimit.width / small.size.width, thumbnailLimit.height / small.size.height)
        return small
    }

    private var inspectedViews: [Inspection.View] {
        var views: [Inspection.View] = []
        var stack: [(outline: ViewOutline, parent: Int?)] = [(ViewOutline(rootOf: host.outlines), nil)]
        while let (outline, parent) = stack.popLast() {
            var view = Inspection.View(type: outline.type, parent: parent)
            (view.detail, view.id, view.text) = (outline.detail, outline.identifier, outline.text)
            if outline.isTruncated { view.isTruncated = true }
            let frame: CGRect = outline.frame
            if frame.isFinite {
                view.frame = [frame.minX, frame.minY, frame.width, frame.height].map {
                    ($0.native * 1e4).rounded() / 1e4
                }
            }
            if let (outcome, probes) = outline.negotiation {
                (view.sizing, view.probes) = (Inspection.Exchange(outcome), probes.map { Inspection.Exchange($0) })
            }
            stack += outline.children.reversed().map { ($0, views.count) }
            views.append(view)
        }
        return views
    }
}

extension Inspection.Exchange {
    fileprivate init(_ exchange: ViewOutline.Exchange) {
        self.init(
            proposed: [exchange.proposal.width, exchange.proposal.height].map { $0?.shortDescription ?? "nil" },
            chosen: [exchange.size.width, exchange.size.height].map(\.shortDescription))
    }
}
