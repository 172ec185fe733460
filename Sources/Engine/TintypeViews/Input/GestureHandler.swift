import TintypeGraphics

/// A gesture on a view, and how it competes with the others under the same finger.
package struct GestureHandler {
    package enum Precedence {
        case afterContent, beforeContent, withContent
        /// As a scroll view's or a context menu's: it neither waits for undecided gestures nor holds them up.
        case interrupting
    }

    let recognizer: _Recognizer<Void>
    let precedence: Precedence
    /// Whether the gestures inside the view are switched off.
    package var excludesContent: Bool = false
    /// Whether it also takes the touches on the rest of its list row.
    package var fillsRow: Bool = false
    /// Whether iOS gives it a target of its own choosing, as in a toolbar.
    package var isSizedBySystem: Bool = false

    package init<Value>(_ recognizer: _Recognizer<Value>, precedence: Precedence = .afterContent) {
        self.recognizer = recognizer.map { _ in }
        self.precedence = precedence
    }
}

extension GestureHandler: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { GestureBox.self }
}

/// A box that may have a gesture.
protocol GestureSource: ViewBox {
    var handler: GestureHandler { get }
}

extension GestureSource {
    func takes(_ kind: TouchKind) -> Bool { handler.recognizer.kinds.contains(kind) }
}

private final class GestureBox: ModifierBox<GestureHandler>, GestureSource, SolidBox {
    var handler: GestureHandler { modifier }

    override func modifierDidChange() {}

    // One of iOS's own controls takes touches all over its frame, and not only where it draws.
    func isSolid(at point: CGPoint) -> Bool {
        environment.isHiddenFromLayoutTree && !handler.recognizer.kinds.isEmpty && frame.contains(point)
    }
}

nonisolated extension View {
    package func handling(_ handler: GestureHandler) -> some View { modifyingBoxes(handler) }

    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        handling(GestureHandler(_Recognizer.tap(count: count).onEnded { _ in action() }))
    }

    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    ) -> some View {
        handling(GestureHandler(_Recognizer.tap(count: count, in: coordinateSpace).onEnded(action)))
    }
}

extension ScrollBox: GestureSource {
    /// The content follows the finger, and stays where it is left: there is no momentum.
    var handler: GestureHandler {
        guard environment.isScrollEnabled else { return GestureHandler(_Recognizer<Void>.never) }
        let pan: _Recognizer<Movement> = .drag { [axes] in axes.includes($0.axis) }
        return GestureHandler(
            pan.onChanged({ self.follow($0, isLifted: false) }, undo: { self.offsetAtTouch = nil })
                .onEnded { self.follow($0, isLifted: true) }, precedence: .interrupting)
    }

    private func follow(_ movement: Movement, isLifted: Bool) {
        let start: CGPoint = offsetAtTouch ?? offset
        offsetAtTouch = start
        let point = CGPoint(x: start.x - movement.advance, y: start.y - movement.translation().height)
        graph.changes.addAlone(transaction: Transaction()) {
            self.scroll(to: isLifted ? .drag(to: point) : .offset(x: point.x, y: point.y))
        }
    }
}
