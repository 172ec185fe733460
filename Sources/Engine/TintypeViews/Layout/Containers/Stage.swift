import TintypeGraphics

/// How a presentation has its presenter drawn. It changes the picture only, and never the layout.
package protocol PresenterEffect {
    /// `window` holds the items, which were drawn in `environment`.
    func applied(to items: [DisplayItem], in window: CGRect, environment: EnvironmentValues) -> [DisplayItem]
}

package enum PresenterEffectKey: PreferenceKey {
    package static func reduce(value: inout (any PresenterEffect)?, nextValue: () -> (any PresenterEffect)?) {
        value = value ?? nextValue()
    }
}

nonisolated extension View {
    /// Shows the first contribution of a type over the whole window, whose safe area it is offered.
    ///
    /// This view must be in the window's own coordinates. It is laid out as the root of a window is.
    package func staging<Value, Layer: View>(
        _ type: Value.Type, layer: @escaping (Contribution<Value>) -> Layer
    ) -> some View {
        Arranged(
            layout: VStackLayout(), role: .implicit,
            content: PlaceholderContentView<Window>(erased: AnyView(self).erased)
        )
        .modifyingBoxes(Stage(layer: layer))
    }
}

private struct Stage<Value, Layer: View>: BoxModifier {
    let layer: (Contribution<Value>) -> Layer

    static var boxType: ModifierBox<Self>.Type { StageBox<Value, Layer>.self }
}

protocol StagingBox: ViewBox {
    /// What is presented, if anything.
    var stagedBox: ViewBox? { get }
}

private final class StageBox<Value, Layer: View>: ModifierBox<Stage<Value, Layer>>, StagingBox {
    private var layer: HostedView<ZStackLayout, Applied<Contribution<Value>, Layer>>?

    var stagedBox: ViewBox? { layer?.box }

    override func modifierDidChange() {}

    override func placeContent() {
        super.placeContent()
        guard let shown = child.preference(Contributions<Value>.self)?.first else {
            layer = nil
            return
        }
        layer = layer ?? HostedView(in: self, affectsSize: false)
        layer?.update(Applied(modifier.layer, to: shown), in: ZStackLayout(), environment: environment)
        let safe: CGRect = context.window.safeRect
        layer?.box?.place(at: safe.origin, proposal: ProposedViewSize(safe.size), context: context)
    }

    override var placedChildren: [ViewBox] { [child] + (layer?.box.map { [$0] } ?? []) }

    // What is presented has no say in the presenter's preferences, only in the window's status bar.
    override func preference<Key: PreferenceKey>(_ key: Key.Type) -> Key.Value? {
        key == StatusBarHiddenKey.self ? super.preference(key) : child.preference(key)
    }

    override func draw(into items: inout [DisplayItem]) {
        guard let effect = layer?.box?.preference(PresenterEffectKey.self).flatMap({ $0 }) else {
            return super.draw(into: &items)
        }
        items += effect.applied(to: child.drawnItems, in: context.window.bounds, environment: environment)
        layer?.box?.draw(into: &items)
    }

    override var summary: BoxSummary? { layer == nil ? nil : BoxSummary("Presentation") }
}
