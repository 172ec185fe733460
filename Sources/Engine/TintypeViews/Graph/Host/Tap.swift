import TintypeDiagnostics
import TintypeGraphics

/// What a view does when a test taps it.
package struct TapHandler {
    /// How a handler competes with those inside its view.
    package enum Precedence {
        case afterContent, beforeContent, withContent
    }

    let count: Int
    let space: CoordinateSpace
    let precedence: Precedence
    let action: (CGPoint) -> Void

    package init(
        count: Int, space: CoordinateSpace = .local, precedence: Precedence = .afterContent,
        action: @escaping (CGPoint) -> Void
    ) {
        (self.count, self.space, self.precedence, self.action) = (count, space, precedence, action)
    }
}

private enum TapTrait: TraitKey {
    typealias Value = [TapHandler]
}

private struct HitTesting: BoxModifier {
    let isEnabled: Bool

    static var boxType: ModifierBox<Self>.Type { HitTestingBox.self }
}

private final class HitTestingBox: ModifierBox<HitTesting> {
    override func modifierDidChange() {}

    override var acceptsTaps: Bool { modifier.isEnabled }
}

nonisolated extension View {
    public func onTapGesture(count: Int = 1, perform action: @escaping () -> Void) -> some View {
        handlingTaps([TapHandler(count: count) { _ in action() }])
    }

    public func onTapGesture(
        count: Int = 1, coordinateSpace: CoordinateSpace = .local, perform action: @escaping (CGPoint) -> Void
    ) -> some View {
        handlingTaps([TapHandler(count: count, space: coordinateSpace, action: action)])
    }

    package func handlingTaps(_ handlers: [TapHandler]) -> some View { trait(TapTrait.self, handlers) }

    public func allowsHitTesting(_ enabled: Bool) -> some View {
        modifyingBoxes(HitTesting(isEnabled: enabled))
    }
}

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
        guard paths[0].allSatisfy(\.acceptsTaps) else {
            throw TintypeError("the view \"\(id)\" is hidden or ignores taps")
        }
        let center: CGPoint = UnitPoint.center.point(in: target.globalFrame)
        let inside: [ViewBox] = target.tappableBoxes.filter { !$0.tapHandlers(count: count).isEmpty }
        guard
            let box = inside.last(where: { $0.globalFrame.contains(center) }) ?? inside.first
                ?? paths[0].last(where: { !$0.tapHandlers(count: count).isEmpty })
        else {
            throw TintypeError("the view \"\(id)\" is not a button and has no tap gesture with a count of \(count)")
        }
        guard box.environment.isEnabled else { throw TintypeError("the view \"\(id)\" is disabled") }
        return Self.action(along: self.paths { $0 === box }.first ?? [box], count: count)
    }

    /// The innermost handler fires, unless one around it goes first. Simultaneous ones fire as well.
    private static func action(along path: [ViewBox], count: Int) -> () -> Void {
        let candidates: [(box: ViewBox, handlers: [TapHandler])] = path.map { ($0, $0.tapHandlers(count: count)) }
            .filter { !$0.handlers.isEmpty }
        let winner: ViewBox? = (candidates.first { $0.handlers[0].precedence == .beforeContent } ?? candidates.last)?
            .box
        let calls: [(handler: TapHandler, point: CGPoint)] = candidates.reversed().flatMap { box, handlers in
            handlers.filter { box === winner || $0.precedence == .withContent }
                .map { ($0, UnitPoint.center.point(in: GeometryProxy(of: box).frame(in: $0.space))) }
        }
        return { for call in calls { call.handler.action(call.point) } }
    }

    private func tapHandlers(count: Int) -> [TapHandler] {
        (ownTrait(ObjectIdentifier(TapTrait.self)) as? [TapHandler] ?? []).filter { $0.count == count }
    }

    private var tappableBoxes: [ViewBox] { acceptsTaps ? [self] + placedChildren.flatMap(\.tappableBoxes) : [] }
}
