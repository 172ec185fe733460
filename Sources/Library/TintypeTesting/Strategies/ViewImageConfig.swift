import Foundation
import Tintype
import TintypeUIKit
import TintypeViews

/// A screen, as swift-snapshot-testing describes one.
public struct ViewImageConfig: Sendable {
    /// How a device is held.
    public enum Orientation: Sendable {
        case landscape, portrait

        var unsplit: TabletOrientation {
            self == .portrait ? .portrait(splitView: .full) : .landscape(splitView: .full)
        }
    }

    /// How an iPad is held, and how much of its screen the app has.
    public enum TabletOrientation: Sendable {
        /// The app's share of an upright screen's width.
        public enum PortraitSplits: Sendable {
            case oneThird, twoThirds, full
        }

        /// The app's share of a turned screen's width.
        public enum LandscapeSplits: Sendable {
            case oneThird, oneHalf, twoThirds, full
        }

        case landscape(splitView: LandscapeSplits)
        case portrait(splitView: PortraitSplits)
    }

    /// In points, from the edges of the screen.
    public var safeArea: UIEdgeInsets
    /// In points. With nil, the picture has the size that fits the view.
    public var size: CGSize?
    /// The device's own traits, which a strategy's override.
    public var traits: UITraitCollection
    /// Pixels per point, unless the traits give a scale.
    var scale: CGFloat = 3
    /// The device that it was made from, which decides the version of iOS.
    private var preset: Device?

    /// A screen of your own, at a scale of 3 unless the traits give another.
    public init(safeArea: UIEdgeInsets = .zero, size: CGSize? = nil, traits: UITraitCollection = UITraitCollection()) {
        self.safeArea = safeArea
        self.size = size
        self.traits = traits
    }

    /// One of Tintype's own devices, at the system's default type size.
    public init(_ device: Device) {
        let insets: EdgeInsets = device.safeAreaInsets
        self.init(
            safeArea: UIEdgeInsets(
                top: insets.top, left: insets.leading, bottom: insets.bottom, right: insets.trailing),
            size: device.size,
            traits: UITraitCollection(traitsFrom: [
                UITraitCollection(userInterfaceIdiom: device.isPad ? .pad : .phone),
                UITraitCollection(horizontalSizeClass: UIUserInterfaceSizeClass(device.horizontalSizeClass)),
                UITraitCollection(verticalSizeClass: UIUserInterfaceSizeClass(device.verticalSizeClass)),
            ]))
        (scale, preset) = (device.scale, device)
    }

    func device(isPad: Bool) -> Device? {
        let insets = EdgeInsets(
            top: safeArea.top, leading: safeArea.left, bottom: safeArea.bottom, trailing: safeArea.right)
        return size.map { Device(size: $0, scale: scale, safeArea: insets, isPad: isPad, like: preset) }
    }
}
