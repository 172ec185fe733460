import TintypeDiagnostics
import TintypeGraphics

extension ViewHost {
    /// Drags a scroll view to an offset: the one in the view with that identifier, or else the scene's main one.
    package func scroll(to offset: CGFloat, in id: String?) throws(TintypeError) {
        let box: ScrollBox = try scrollBox(in: id)
        var point: CGPoint = box.offset
        point[box.mainAxis] = offset
        graph.changes.addAlone(transaction: ThreadState.current.transaction) { box.scroll(to: .drag(to: point)) }
        settle()
    }

    package func mainScrollOffset() throws(TintypeError) -> CGFloat {
        let box: ScrollBox = try scrollBox(in: nil)
        return box.offset[box.mainAxis]
    }

    /// Shows the main scroll view on its way to an offset, so that nothing snaps yet.
    package func showScrollOffset(_ offset: CGFloat) throws(TintypeError) {
        let box: ScrollBox = try scrollBox(in: nil)
        move(box, to: CGPoint(box.mainAxis, main: offset, cross: box.offset[box.mainAxis.cross]))
    }

    func move(_ box: ScrollBox, to offset: CGPoint) {
        graph.changes.addAlone(transaction: Transaction()) { box.scroll(to: .offset(x: offset.x, y: offset.y)) }
        settle()
    }

    /// Grows the window until the main scroll view has nothing left to scroll.
    package func expandToFullContent() throws(TintypeError) {
        // Lazy content is estimated, and rows may add more as they appear.
        for _ in 0..<16 {
            guard let box = try? scrollBox(in: nil),
                box.maximumOffset.x + box.maximumOffset.y > 1e-6 || box.stretch != .zero
            else { return }
            var growth: CGSize = .zero
            for axis in box.axes.members {
                growth[axis] = max(box.contentSize[axis] - box.viewport.size[axis], -box.stretch[axis])
            }
            guard max(abs(growth.width), abs(growth.height)) > 1e-6 else { return }
            let (oldWindow, oldViewport): (CGSize, CGSize) = (window.extraSize, box.viewport.size)
            let longest: CGFloat = max(canvasSize.width + growth.width, canvasSize.height + growth.height)
            // The estimate may be too long, so the window first grows as far as it can.
            let limit: CGFloat = (CGFloat(Bitmap.sideLimit) / environment.displayScale).rounded(.down)
            growth = CGSize(
                width: min(growth.width, limit - canvasSize.width),
                height: min(growth.height, limit - canvasSize.height))
            guard longest <= limit || growth.width + growth.height > 1e-6 else {
                throw TintypeError(
                    "the full content is about \(longest.shortDescription) points long, which is more than a picture can hold"
                )
            }
            window.extraSize = CGSize(width: oldWindow.width + growth.width, height: oldWindow.height + growth.height)
            box.stretch = CGSize(width: box.stretch.width + growth.width, height: box.stretch.height + growth.height)
            update(in: nil)
            if box.viewport.size == oldViewport {
                (window.extraSize, box.stretch) = (oldWindow, .zero)
                update(in: nil)
                break
            }
            settle()
        }
        graph.report(
            .unsupported,
            "the full content can't be shown: the scroll view has a fixed size, or its content grows with it")
    }

    package func report(_ diagnostic: Diagnostic) {
        graph.report(diagnostic)
    }

    /// Of several scroll views side by side, the main one is the largest, and of equal ones the topmost.
    /// Those on a sheet come before those behind it.
    func scrollBox(in id: String?) throws(TintypeError) -> ScrollBox {
        var scope: ViewBox? = window.root
        window.root?.forEachPlacedBox {
            if let staged = ($0 as? any StagingBox)?.stagedBox, !staged.outermostScrollBoxes.isEmpty { scope = staged }
        }
        if let id, let root = window.root {
            scope = root.paths { $0.identifier == id }.first?.last
            guard scope != nil else {
                throw TintypeError("no view has the identifier \"\(id)\"; \(root.identifierList)")
            }
        }
        let candidates: [ScrollBox] = scope?.outermostScrollBoxes.reversed() ?? []
        guard let box = candidates.max(by: { $0.frame.width * $0.frame.height < $1.frame.width * $1.frame.height })
        else {
            throw TintypeError(
                id.map { "the view \"\($0)\" has no scroll view to scroll" } ?? "there is no scroll view to scroll")
        }
        return box
    }
}
