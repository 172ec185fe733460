import Foundation
import Tintype
import TintypeUIKit
import TintypeViews

extension Snapshotting where Value: View, Format == UIImage {
    /// A picture of the view at the size that fits it, compared exactly.
    public static var image: Snapshotting { image() }

    /// A picture of the view, on the system background.
    ///
    /// - Parameters:
    ///   - drawHierarchyInKeyWindow: Has no effect: materials and effects are always drawn.
    ///   - precision: The share of pixels that must match.
    ///   - perceptualPrecision: A pixel matches if its ΔE is at most `(1 - perceptualPrecision) * 100`.
    ///   - layout: The canvas.
    ///   - traits: Settings that override the device's.
    public static func image(
        drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
        layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
    ) -> Snapshotting {
        Snapshotting(
            viewWith: Recipe(
                .image, renderer: Renderer(layout, traits: traits), precision: precision,
                perceptualPrecision: perceptualPrecision))
    }
}

extension Snapshotting where Value: View, Format == String {
    /// The view's layout tree as text, at the size that fits it. A failure shows a line diff.
    public static var layout: Snapshotting { layout() }

    /// The view's layout tree as text. A failure shows a line diff.
    public static func layout(
        layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
    ) -> Snapshotting {
        Snapshotting(viewWith: Recipe(.layout, renderer: Renderer(layout, traits: traits)))
    }

    /// What VoiceOver would find in the view, as text, at the size that fits it. A failure shows a line diff.
    public static var accessibility: Snapshotting { accessibility() }

    /// What VoiceOver would find in the view, as text. A failure shows a line diff.
    public static func accessibility(
        layout: SwiftUISnapshotLayout = .sizeThatFits, traits: UITraitCollection = UITraitCollection()
    ) -> Snapshotting {
        var renderer = Renderer(layout, traits: traits)
        renderer.readsAccessibility = true
        return Snapshotting(viewWith: Recipe(.accessibility, renderer: renderer))
    }
}

extension Snapshotting where Value: View {
    private init(viewWith recipe: Recipe) {
        self.init(recipe: recipe) { .view(AnyView($0)) }
    }
}

extension Snapshotting where Value == Snapshot, Format == UIImage {
    /// The picture in a snapshot that a `Renderer` or a `LiveScene` has taken, compared exactly.
    public static var image: Snapshotting { image() }

    /// The picture in a snapshot that a `Renderer` or a `LiveScene` has taken.
    public static func image(precision: Float = 1, perceptualPrecision: Float = 1) -> Snapshotting {
        Snapshotting(
            recipe: Recipe(.image, renderer: Renderer(), precision: precision, perceptualPrecision: perceptualPrecision)
        ) { .snapshot($0) }
    }
}

extension Snapshotting where Value == Snapshot, Format == String {
    /// The layout tree in a snapshot that a `Renderer` or a `LiveScene` has taken.
    public static var layout: Snapshotting {
        Snapshotting(recipe: Recipe(.layout, renderer: Renderer())) { .snapshot($0) }
    }
}

extension Snapshotting where Value == LiveScene, Format == String {
    /// What VoiceOver would find in the scene as it is now.
    public static var accessibility: Snapshotting {
        Snapshotting(recipe: Recipe(.accessibility, renderer: Renderer())) { scene in
            var snapshot: Snapshot = try scene.snapshot()
            snapshot.accessibility = scene.accessibility
            return .snapshot(snapshot)
        }
    }
}

extension Snapshotting where Value == UIViewController, Format == UIImage {
    /// A picture of a controller's view on an iPhone 15, compared exactly.
    public static var image: Snapshotting { image() }

    /// A picture of a controller's view on a device, or at `size` with that device's safe area.
    public static func image(
        on config: ViewImageConfig, drawHierarchyInKeyWindow: Bool = false, precision: Float = 1,
        perceptualPrecision: Float = 1, size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
    ) -> Snapshotting {
        var config: ViewImageConfig = config
        config.size = size ?? config.size
        let renderer = Renderer(.device(config: config), traits: traits)
        return Snapshotting(
            recipe: Recipe(.image, renderer: renderer, precision: precision, perceptualPrecision: perceptualPrecision)
        ) { controller in
            let view: AnyView = controller.hostedView ?? AnyView(UIKitContent(controller).ignoresSafeArea())
            return .view(
                ColorScheme(controller.overrideUserInterfaceStyle).map { AnyView(view.preferredColorScheme($0)) }
                    ?? view)
        }
    }

    /// A picture of a controller's view at `size`, or else on an iPhone 15.
    public static func image(
        drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
        size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
    ) -> Snapshotting {
        image(
            on: size.map { ViewImageConfig(size: $0) } ?? ViewImageConfig(.iPhone15), precision: precision,
            perceptualPrecision: perceptualPrecision, traits: traits)
    }
}

extension Snapshotting where Value == UIView, Format == UIImage {
    /// A picture of the view at the size of its frame, or else at the size that fits it, compared exactly.
    public static var image: Snapshotting { image() }

    /// A picture of the view at `size`, or else as `image` takes it.
    public static func image(
        drawHierarchyInKeyWindow: Bool = false, precision: Float = 1, perceptualPrecision: Float = 1,
        size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()
    ) -> Snapshotting {
        Snapshotting<AnyView, UIImage>.image(
            precision: precision, perceptualPrecision: perceptualPrecision, traits: traits
        ).pullback { view in
            let chosen: CGSize? = size ?? (view.frame.isEmpty ? nil : view.frame.size)
            return AnyView(UIKitContent(view, size: chosen).fixedSize())
        }
    }
}
