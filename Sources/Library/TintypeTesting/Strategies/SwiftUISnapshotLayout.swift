import Foundation
import Tintype
import TintypeUIKit
import TintypeViews

/// The canvas that a view is laid out in.
public enum SwiftUISnapshotLayout: Sendable {
    /// Centred on a device's screen.
    case device(config: ViewImageConfig)
    /// Centred in this size, with no safe area.
    case fixed(width: CGFloat, height: CGFloat)
    /// The size that the view chooses when it is offered an iPhone 15's screen, as in Xcode's previews.
    case sizeThatFits
}

extension Renderer {
    init(_ layout: SwiftUISnapshotLayout, traits overrides: UITraitCollection) {
        let fitting: Canvas = .fit(in: ProposedViewSize(Device.iPhone15.size))
        var traits: UITraitCollection = overrides
        switch layout {
        case .device(let config):
            traits = UITraitCollection(traitsFrom: [config.traits, overrides])
            self.init(config.device(isPad: traits.userInterfaceIdiom == .pad).map(Canvas.device) ?? fitting)
        case .fixed(let width, let height):
            self.init(.size(CGSize(width: width, height: height)))
        case .sizeThatFits:
            self.init(fitting)
        }
        background = Color(system: .background)
        scale = traits.displayScale == 0 ? nil : traits.displayScale
        colorScheme = ColorScheme(traits.userInterfaceStyle) ?? .light
        dynamicTypeSize = DynamicTypeSize(traits.preferredContentSizeCategory) ?? .large
        layoutDirection = LayoutDirection(traits.layoutDirection)
        // The traits above are left out, so that a matrix can still vary them.
        let rest = UITraitCollection(traitsFrom: [
            UITraitCollection(horizontalSizeClass: traits.horizontalSizeClass),
            UITraitCollection(verticalSizeClass: traits.verticalSizeClass),
            UITraitCollection(userInterfaceLevel: traits.userInterfaceLevel),
        ])
        adjustEnvironment = { rest.apply(to: &$0) }
    }
}
