import TintypeDiagnostics
import TintypeGraphics

// A tap by identifier goes straight to a view's gesture, whatever lies over it and wherever it has scrolled to.
extension ViewBox {
    /// The action for tapping the view with this identifier: the topmost handler under its centre, or else any that it
    /// holds, or else the nearest around it.
    final func tapAction(forIdentifier id: String, count: Int) throws(TintypeError) -> () -> Void {
        let paths: [[ViewBox]] = self.paths { $0.identifier == id }
        guard paths.count == 1, let target = paths[0].last else {
            throw TintypeError(
                paths.isEmpty
                    ? "no view has the identifier \"\(id)\"; \(identifierList)"
                    : "\(paths.count) views have the identifier \"\(id)\", so it is not clear which to tap")
        }
        guard paths[0].allSatisfy(\.letsTapsIn) else {
            throw TintypeError("the view \"\(id)\" is hidden or ignores taps")
        }
        let center: CGPoint = UnitPoint.center.point(in: target.globalFrame)
        let inside: [ViewBox] = target.gestureSources.filter { $0.takesDirectTap(count: count) }
        guard
            let box = inside.last(where: { $0.globalFrame.contains(center) }) ?? inside.first
                ?? paths[0].last(where: { $0.takesDirectTap(count: count) })
        else {
            throw TintypeError("the view \"\(id)\" is not a button and has no tap gesture with a count of \(count)")
        }
        guard box.environment.isEnabled else { throw TintypeError("the view \"\(id)\" is disabled") }
        return Self.action(along: self.paths { $0 === box }.first ?? [box], count: count)
    }

    /// The innermost handler fires, unless one around it goes first. Simultaneous ones fire as well.
    private static func action(along path: [ViewBox], count: Int) -> () -> Void {
        let candidates: [any GestureSource] = path.filter { $0.takesDirectTap(count: count) }
            .compactMap { $0 as? any GestureSource }
        let winner: (any GestureSource)? =
            candidates.first { $0.handler.precedence == .beforeContent } ?? candidates.last
        let firing: [any GestureSource] = candidates.reversed().filter {
            $0 === winner || $0.handler.precedence == .withContent
        }
        return { for source in firing { source.tapDirectly(count: count) } }
    }

    final func takesDirectTap(count: Int) -> Bool {
        (self as? any GestureSource)?.handler.recognizer.directTaps.contains(count) == true
    }

    private var letsTapsIn: Bool { acceptsTaps && (self as? any GestureSource)?.handler.excludesContent != true }
}

extension GestureSource {
    func tapDirectly(count: Int) {
        var touch = Touch(
            Touch.Sample(time: graph.clock.now, location: UnitPoint.center.point(in: globalFrame)), on: self)
        touch.directTapCount = count
        for callback in handler.recognizer.read(touch).callbacks { callback.run() }
    }
}
