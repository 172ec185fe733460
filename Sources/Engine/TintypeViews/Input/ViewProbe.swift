/// Lets an action reach a placed view, without making any body depend on that view.
package final class ViewProbe {
    fileprivate weak var box: ViewBox?

    package init() {}

    package var globalFrame: CGRect { box?.globalFrame ?? .zero }

    /// The frame of the list row that the view lies in.
    package var rowFrame: CGRect? {
        box.flatMap { sequence(first: $0, next: \.parent).first { $0 is RowBox } }?.globalFrame
    }

    /// Fires the first button in the view.
    package func tap() { box?.gestureSources.first { $0.takesDirectTap(count: 1) }?.tapDirectly(count: 1) }
}

private struct Probing: BoxModifier {
    let probe: ViewProbe?

    static var boxType: ModifierBox<Self>.Type { ProbedBox.self }
}

private final class ProbedBox: ModifierBox<Probing> {
    override func modifierDidChange() {}

    override func placeContent() {
        modifier.probe?.box = self
        super.placeContent()
    }
}

extension View {
    nonisolated package func probed(by probe: ViewProbe?) -> some View { modifyingBoxes(Probing(probe: probe)) }
}

extension Subview {
    /// Whether it holds a control that a tap anywhere on its row would fire.
    package var takesTapsOnRow: Bool {
        box.gestureSources.contains { $0.handler.fillsRow && $0.takes(.tap(count: 1)) && $0.environment.isEnabled }
    }
}
