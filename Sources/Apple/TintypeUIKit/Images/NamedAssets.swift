import TintypeDiagnostics
import TintypeGraphics

// Outside a scene there is nowhere to look yet, so an asset counts as found and is looked up when it is drawn.

extension UIImage: _ExpressibleByImageLiteral {
    public convenience init(imageLiteralResourceName name: String) {
        self.init(Image(name))
    }

    public convenience init(resource: ImageResource) {
        self.init(Image(resource))
    }

    /// Support: drawn. `with` is always nil.
    public convenience init?(named name: String, in bundle: Bundle? = nil, with configuration: Never? = nil) {
        let image = Image(name, bundle: bundle)
        guard !isMissing({ OffscreenScene(image, scale: $0.displayScale).diagnostics.first }) else { return nil }
        self.init(image)
    }

    /// Support: drawn. An asset follows the traits of the view that shows it, and not `compatibleWith`.
    public convenience init?(named name: String, in bundle: Bundle?, compatibleWith traits: UITraitCollection?) {
        self.init(named: name, in: bundle)
    }
}

/// The type of an `#imageLiteral`.
public typealias _ImageLiteralType = UIImage

extension UIColor {
    /// Support: drawn. An asset follows the traits of the view that shows it, and not `compatibleWith`.
    public convenience init?(named name: String, in bundle: Bundle? = nil, compatibleWith: UITraitCollection? = nil) {
        let color = Color(name, bundle: bundle)
        guard !isMissing(color.diagnostic) else { return nil }
        self.init(color)
    }

    public convenience init(resource: ColorResource) {
        self.init(Color(resource))
    }
}

/// Code that goes on without an asset draws another picture, so the scene is told.
private func isMissing(_ fault: (EnvironmentValues) -> Diagnostic?) -> Bool {
    guard let scene = SceneContext.current, let diagnostic = fault(scene.environment) else { return false }
    scene.report(diagnostic)
    return diagnostic.kind == .missingAsset
}
