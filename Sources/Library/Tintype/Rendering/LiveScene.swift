import Foundation
import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster
import TintypeViews

/// A mounted view that a test changes step by step. Its clock moves only when told to.
///
/// Changes to state or to a model are picked up by the next call, with the animation that they were made under.
@MainActor public final class LiveScene {
    package let host: ViewHost
    let renderer: Renderer
    var hasRunTasks: Bool = false
    /// Whether pictures show where the fingers are.
    var marksTouches: Bool = false
    /// The control that a step is about to act on outright.
    var pointedAt: CGPoint?

    init(_ view: some View, renderer: Renderer, finishesAnimations: Bool) throws {
        self.renderer = renderer
        host = ViewHost(
            view: renderer.root(around: view), configuration: try renderer.windowConfiguration(),
            finishesAnimations: finishesAnimations)
        try host.checkLimits()
    }

    /// Seconds since the view first appeared.
    public var time: Double { host.time }

    /// Runs code as if it were an action of the view, so that its delays and tasks follow the scene's clock.
    public func perform(_ action: () -> Void) {
        host.perform("perform(_:)", action)
    }

    /// Gives the root view new arguments. State is kept if the view is of the same type.
    public func update(to view: some View) {
        host.replaceView(with: renderer.root(around: view))
    }

    /// Scrolls the outermost scroll view, or the one in the view with this identifier, as a finger would.
    public func scroll(to offset: CGFloat, in identifier: String? = nil) throws {
        host.settle()
        try host.scroll(to: offset, in: identifier)
    }

    /// Moves the clock on. Animations and timers follow; sleeping tasks need `advanceRunningTasks(by:)`.
    public func advance(by seconds: Double) throws {
        host.advance(to: try time(after: seconds))
    }

    /// Moves the clock on, and lets `.task` and other main-actor work run at each moment on the way.
    public func advanceRunningTasks(by seconds: Double = 0) async throws {
        hasRunTasks = true
        await host.advanceRunningTasks(to: try time(after: seconds))
    }

    /// The layout as it is now, without drawing. It is empty once the scene has passed a limit.
    public var layout: LayoutTree {
        settleForPicture()
        return LayoutTree(outlines: host.outlines, size: host.canvasSize, scale: renderer.effectiveScale)
    }

    /// What each ancestor of a view proposed, what was chosen, and where it was placed.
    public func explain(_ identifier: String) throws -> String {
        host.settle()
        try host.checkLimits()
        return try host.explanation(ofIdentifier: identifier)
    }

    /// Takes a picture of the scene as it is now. The clock does not move.
    public func snapshot() throws -> Snapshot {
        let layout: LayoutTree = layout
        try host.checkLimits()
        let list: DisplayList = displayList
        let drawn: (bitmap: Bitmap, diagnostics: [Diagnostic]) = try Rasterizer.rasterize(list)
        guard drawn.bitmap.width > 0, drawn.bitmap.height > 0 else {
            throw TintypeError(emptyPictureOfSize: layout.size)
        }
        return Snapshot(
            bitmap: drawn.bitmap, layout: layout, diagnostics: diagnostics + drawn.diagnostics,
            fontsUsed: host.fontsUsed, displayList: list,
            accessibility: renderer.readsAccessibility ? accessibility : nil)
    }

    package var displayList: DisplayList { displayList(of: host.displayItems + touchMarkers) }

    /// Settles, and lets glass take its colour scheme from what now lies behind it.
    func settleForPicture() {
        host.settle()
        // A picture that cannot be probed cannot be drawn either, and drawing it gives the error.
        host.probeBackdrops { (try? Rasterizer.probe(displayList(of: $0))) ?? [:] }
    }

    private func displayList(of items: [DisplayItem]) -> DisplayList {
        let ground: Color =
            renderer.background ?? (renderer.canvas.device?.isScreen == true ? Color(system: .background) : .clear)
        return DisplayList(
            size: host.canvasSize, scale: renderer.effectiveScale, background: ground.rgba(in: host.environment),
            items: items)
    }

    package var diagnostics: [Diagnostic] {
        host.diagnostics
            + host.pendingWorkDiagnostics(
                remedy: hasRunTasks ? "" : "; use renderAfterTasks or advanceRunningTasks to wait for it")
    }

    func applyScrolling() throws(TintypeError) {
        if let offset = renderer.scrollOffset {
            do {
                try host.scroll(to: offset, in: nil)
            } catch {
                host.report(Diagnostic(.invalidValue, "a scroll offset was given, but \(error)"))
            }
        }
        if renderer.capturesFullContent { try host.expandToFullContent() }
    }

    private func time(after seconds: Double) throws(TintypeError) -> Double {
        guard seconds.isFinite, seconds >= 0 else {
            throw TintypeError("the clock can only move forwards, not by \(seconds) seconds")
        }
        host.settle()
        return time + seconds
    }
}

extension TintypeError {
    init(emptyPictureOfSize size: CGSize) {
        let size: String = "\(size.width.shortDescription) × \(size.height.shortDescription)"
        self.init(
            "the picture would be empty, as its size is \(size) points; give the view a frame or the canvas a size")
    }
}
