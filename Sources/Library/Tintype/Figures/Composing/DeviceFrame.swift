import Foundation
import TintypeGraphics
import TintypeScenes
import TintypeViews

/// A plain drawing of a device around its screen.
@MainActor struct DeviceFrame {
    private static let body: RGBA = RGBA(hex: 0x111113)
    private static let rim: RGBA = RGBA(hex: 0x6E6E73)

    let device: Device
    let ios: IOSVersion
    let screen: CGRect
    let isDark: Bool
    let hidesStatusBar: Bool

    /// What lies on the screen and should not be covered.
    var furniture: [CGRect] {
        let status: [CGPoint] = statusBar.map { [$0.clock, $0.icons] } ?? []
        return status.map { CGRect(center: $0, size: CGSize(width: 72, height: 14)) }
            + [cutout, homeIndicator].compactMap { $0?.outset(2) }
    }

    func drawing(around content: [DisplayItem], scale: CGFloat) throws -> Drawing {
        let (modelRadius, bezel): (CGFloat, CGFloat) =
            switch model {
            case .homeButton, .widget, .accessory: (4, 16)
            case .notch: (47, 13)
            case .island: (55, 12)
            case .pad: (18, 26)
            }
        let screenRadius: CGFloat = isExact ? max(device.spec.cornerRadius, 4) : modelRadius
        let chin: CGFloat = model == .homeButton ? 68 : 0
        let outer: CGRect = screen.outset(bezel).insetBy(
            dx: device.isLandscape ? -chin : 0, dy: device.isLandscape ? 0 : -chin)
        let radius: CGFloat = model == .homeButton ? 56 : screenRadius + bezel
        var shown: [DisplayItem] = content + (try statusItems(scale: scale))
        if let cutout { shown.append(.fill(cutout, radius: 18.5, model == .island ? .black : Self.body)) }
        if let homeIndicator { shown.append(.fill(homeIndicator, radius: 2.5, ink)) }
        var items: [DisplayItem] = [
            .fill(outer, radius: radius, Self.rim), .fill(outer.outset(-2), radius: radius - 2, Self.body),
            .group(.clip(Path(roundedRect: screen, cornerRadius: screenRadius), FillStyle()), shown),
        ]
        if model == .homeButton {
            let distance: CGFloat = (chin + bezel) / 2
            let center: CGPoint =
                device.isLandscape
                ? CGPoint(x: screen.maxX + distance, y: screen.midY)
                : CGPoint(x: screen.midX, y: screen.maxY + distance)
            let button = CGRect(center: center, size: CGSize(width: 54, height: 54))
            items.append(.stroke(Path(ellipseIn: button), StrokeStyle(lineWidth: 2), .color(Self.rim)))
        }
        return Drawing(bounds: outer, items: items)
    }

    private var ink: RGBA { isDark ? .white : .black }

    /// Whether the corners and the island are the device's own. Figures of iOS 18 keep one drawing for each model.
    private var isExact: Bool { ios >= .v26 }

    /// A widget has no housing of its own, so it gets the plainest.
    private var model: DeviceSpec.Model { device.isScreen ? device.spec.model : .homeButton }

    /// The camera's housing. A notch starts outside the screen, so that only its inner corners are round.
    private var cutout: CGRect? {
        guard model == .island || model == .notch else { return nil }
        let islandTop: CGFloat = isExact ? device.spec.portraitInsets.top - 48 : 11
        let (length, start, depth): (CGFloat, CGFloat, CGFloat) =
            model == .island ? (126, islandTop, 37) : (162, -30, 62)
        return device.isLandscape
            ? CGRect(x: start, y: screen.midY - length / 2, width: depth, height: length)
            : CGRect(x: screen.midX - length / 2, y: start, width: length, height: depth)
    }

    private var homeIndicator: CGRect? {
        guard model != .homeButton else { return nil }
        let width: CGFloat = model == .pad ? 274 : device.isLandscape ? 220 : 140
        return CGRect(x: screen.midX - width / 2, y: screen.maxY - 13, width: width, height: 5)
    }

    /// The centres of the clock and the icons. A phone on its side has no status bar.
    private var statusBar: (clock: CGPoint, icons: CGPoint, size: CGFloat)? {
        let height: CGFloat = device.safeAreaInsets(on: ios).top
        guard height > 0, !hidesStatusBar else { return nil }
        guard let cutout else {
            let clock = CGPoint(x: model == .pad ? 32 : screen.midX, y: height / 2)
            return (clock, CGPoint(x: screen.maxX - (model == .pad ? 44 : 36), y: height / 2), 13)
        }
        let y: CGFloat = model == .island ? cutout.midY : height / 2
        return (CGPoint(x: cutout.minX / 2 + 6, y: y), CGPoint(x: screen.maxX - cutout.minX / 2 - 4, y: y), 17)
    }

    private func statusItems(scale: CGFloat) throws -> [DisplayItem] {
        guard let bar = statusBar else { return [] }
        let time: Text = Text(verbatim: "9:41").fontWeight(.semibold)
        let clock = try Drawing(text: time, size: bar.size, color: ink, scale: scale)
        let zoom: CGFloat = bar.size / 17
        let placement: CGAffineTransform = CGAffineTransform(translationX: bar.icons.x, y: bar.icons.y).scaledBy(
            x: zoom, y: zoom)
        return clock.moved(to: CGRect(center: bar.clock, size: clock.bounds.size).snapped(toScale: scale).origin).items
            + [.group(.transform(ProjectionTransform(placement)), icons)]
    }

    /// Signal, Wi-Fi and battery, about the origin.
    private var icons: [DisplayItem] {
        let signal: [DisplayItem] = [4, 6.5, 9, 11.5].enumerated().map { (index: Int, height: CGFloat) in
            .fill(CGRect(x: -37 + CGFloat(index) * 4.8, y: 5.75 - height, width: 3.2, height: height), radius: 1, ink)
        }
        let waves: [DisplayItem] = [1.8, 6, 10.2].map { (radius: CGFloat) in
            let arc = Path {
                $0.addArc(
                    center: CGPoint(x: -5, y: 5.75), radius: radius, startAngle: .degrees(-135),
                    endAngle: .degrees(-45),
                    clockwise: false)
            }
            return .stroke(arc, StrokeStyle(lineWidth: radius < 2 ? 3.4 : 2.4), .color(ink))
        }
        let cell = CGRect(x: 10, y: -6, width: 24, height: 12)
        let faint: RGBA = ink.multiplyingAlpha(by: 0.4)
        return signal + waves + [
            .stroke(Path(roundedRect: cell, cornerRadius: 3.5), StrokeStyle(lineWidth: 1), .color(faint)),
            .fill(cell.outset(-1.5), radius: 2.2, ink),
            .fill(CGRect(x: 35.5, y: -2, width: 1.5, height: 4), radius: 0.7, faint),
        ]
    }
}
