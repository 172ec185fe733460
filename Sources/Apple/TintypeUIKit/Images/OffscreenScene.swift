import TintypeDiagnostics
import TintypeGraphics
import TintypeRaster
import TintypeText

/// A view mounted apart from the scene, with the scene's fonts and assets. Its diagnostics go to the scene.
struct OffscreenScene {
    private let host: ViewHost
    private let scale: CGFloat

    init(
        _ view: some View, proposal: ProposedViewSize = .unspecified, scale: CGFloat,
        traits: UITraitCollection = UITraitCollection()
    ) {
        let scene: SceneContext = .currentOrDefault
        var environment: EnvironmentValues = scene.environment
        // On iOS an offscreen view has the default appearance, whatever the screen's.
        (environment.colorScheme, environment.dynamicTypeSize) = (.light, .large)
        traits.apply(to: &environment)
        self.scale = scale.isFinite && scale > 0 ? scale : 1
        environment.displayScale = self.scale
        environment.fontLibrary = scene.fonts
        var configuration = WindowConfiguration(
            size: proposal, safeAreaInsets: EdgeInsets(), environment: environment)
        (configuration.hugsView, configuration.screen) = (true, scene.screen)
        host = ViewHost(view: AnyView(view), configuration: configuration, finishesAnimations: true)
    }

    var size: CGSize { host.canvasSize }
    var items: [DisplayItem] { host.displayItems }
    var diagnostics: [Diagnostic] { host.diagnostics }

    /// Nil if the picture is empty or can't be drawn.
    func bitmap(over background: RGBA = .clear) -> Bitmap? {
        diagnostics.forEach(SceneContext.currentOrDefault.report)
        return SceneContext.currentOrDefault.rasterize {
            try host.checkLimits()
            return DisplayList(size: size, scale: scale, background: background, items: host.displayItems)
        }
    }
}

extension SceneContext {
    var fonts: FontLibrary? { environment.fontLibrary ?? (try? FontLibrary.standard()) }

    /// Draws apart from the scene, and tells the scene of any fault. Nil if the picture is empty or can't be drawn.
    func rasterize(_ list: () throws -> DisplayList) -> Bitmap? {
        do {
            let drawn: (bitmap: Bitmap, diagnostics: [Diagnostic]) = try Rasterizer.rasterize(list())
            drawn.diagnostics.forEach(report)
            return drawn.bitmap.width > 0 && drawn.bitmap.height > 0 ? drawn.bitmap : nil
        } catch {
            report(Diagnostic(.invalidValue, "an offscreen image could not be drawn: \(error)"))
            return nil
        }
    }
}
