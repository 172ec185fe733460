import Foundation
import TintypeViews

extension Renderer {
    /// What a view is laid out in.
    public struct Canvas: Equatable, Sendable {
        /// Nil for a length that follows the view.
        let proposal: ProposedViewSize
        var hugsView: Bool = false
        /// The device, if this is one.
        public private(set) var device: Device?

        /// The view's ideal size, on a transparent ground.
        public static let fit: Canvas = Canvas(proposal: .unspecified)

        /// The device's size, scale, safe area and size classes, on the system background.
        public static func device(_ device: Device) -> Canvas {
            Canvas(proposal: ProposedViewSize(device.size), device: device)
        }

        /// This size is proposed and the view is centred in it, with no safe area, on a transparent ground.
        public static func size(_ size: CGSize) -> Canvas { Canvas(proposal: ProposedViewSize(size)) }

        /// This width and the height that the view needs, on a transparent ground.
        public static func width(_ width: CGFloat) -> Canvas {
            Canvas(proposal: ProposedViewSize(width: width, height: nil))
        }

        /// Whatever size the view chooses for this proposal, on a transparent ground.
        public static func fit(in proposal: ProposedViewSize) -> Canvas { Canvas(proposal: proposal, hugsView: true) }
    }
}
