import Foundation
import TintypeControls
import TintypeDiagnostics
import TintypeGraphics
import TintypeScenes
import TintypeText
import TintypeViews

extension Renderer {
    private static let largestScale: CGFloat = 64

    package var effectiveScale: CGFloat { scale ?? canvas.device?.scale ?? 3 }

    package var effectiveIOS: IOSVersion { ios ?? canvas.device?.defaultIOS ?? .v18 }
    var safeAreaInsets: EdgeInsets { canvas.device?.safeAreaInsets(on: effectiveIOS) ?? EdgeInsets() }

    private var design: Design {
        guard effectiveIOS >= .v26 else { return .classic }
        return requiresCompatibleDesign ? .compatible : .glass
    }

    func windowConfiguration() throws(TintypeError) -> WindowConfiguration {
        try validate()
        var environment = EnvironmentValues()
        environment.adopt(design)
        environment.colorScheme = colorScheme
        environment.displayScale = effectiveScale
        environment.dynamicTypeSize = dynamicTypeSize
        environment.locale = locale
        environment.layoutDirection = layoutDirection ?? localeDirection
        if let device = canvas.device {
            environment.horizontalSizeClass = device.horizontalSizeClass
            environment.verticalSizeClass = device.verticalSizeClass
            environment.screenCornerRadius = device.spec.cornerRadius
            environment.islandClearance = IslandClearance(
                topInset: device.spec.portraitInsets.top, overhang: device.isLandscape ? 0 : device.spec.islandOverhang)
        }
        environment.accessibilitySettings.legibilityWeight = boldText ? .bold : .regular
        environment.accessibilitySettings.contrast = increaseContrast ? .increased : .standard
        environment.accessibilitySettings.reducesMotion = reduceMotion
        environment.accessibilitySettings.reducesTransparency = reduceTransparency
        environment.useAssets(in: assetFolders)
        environment.remoteImages = remoteImages
        adjustEnvironment?(&environment)
        environment.fontLibrary =
            fontFiles.isEmpty && systemFontFamily == nil
            ? try FontLibrary.standard() : try FontLibrary.standard(adding: fontFiles, systemFamily: systemFontFamily)
        var configuration = WindowConfiguration(
            size: canvas.proposal, safeAreaInsets: safeAreaInsets,
            environment: environment)
        configuration.hugsView = canvas.hugsView
        if let device = canvas.device {
            configuration.screen = SceneContext.Screen(
                size: device.size, safeAreaInsets: safeAreaInsets, isPad: device.isPad)
        }
        configuration.screen.systemVersion = effectiveIOS.major
        configuration.scene = scene
        return configuration
    }

    /// A context that answers for this renderer anywhere in the process, until a view is mounted in it.
    package func makeProcessWideScene() throws(TintypeError) -> SceneContext {
        let configuration: WindowConfiguration = try windowConfiguration()
        let scene = SceneContext()
        scene.configure(screen: configuration.screen, environment: configuration.environment)
        scene.makeProcessWide()
        return scene
    }

    /// The view with what the system puts around it.
    @MainActor func root(around view: some View) -> AnyView {
        guard let device = canvas.device, !device.isScreen else { return AnyView(SceneRoot(view)) }
        return AnyView(WidgetContainer(view, isAccessory: device.spec.model == .accessory))
    }

    private var localeDirection: LayoutDirection {
        // Asking loads locale data, which the default locale shouldn't have to pay for.
        locale.identifier != "en_US" && locale.language.characterDirection == .rightToLeft ? .rightToLeft : .leftToRight
    }

    private func validate() throws(TintypeError) {
        guard effectiveScale > 0, effectiveScale <= Self.largestScale else {
            throw TintypeError(
                "the scale must be above 0 and at most \(Self.largestScale.shortDescription), not \(effectiveScale)")
        }
        for case let length? in [canvas.proposal.width, canvas.proposal.height] {
            guard length >= 0, length.isFinite || canvas.hugsView else {
                throw TintypeError("the canvas must have a finite size of zero or more, not \(length)")
            }
        }
        if let time, !(time.isFinite && time >= 0) {
            throw TintypeError("the time must be zero or more seconds, not \(time)")
        }
        if scrollOffset?.isNaN == true { throw TintypeError("the scroll offset must be a number") }
    }
}
