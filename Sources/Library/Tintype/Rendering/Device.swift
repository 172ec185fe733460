import Foundation
import TintypeScenes
import TintypeViews

/// A screen or a widget to render on.
public struct Device: Hashable, Sendable {
    /// The name that the command line takes, such as `iphone-15`.
    public var name: String { spec.name }
    /// Pixels per point.
    public var scale: CGFloat { spec.scale }
    /// False for every preset. See `landscape`.
    public private(set) var isLandscape: Bool = false

    let spec: DeviceSpec

    public static let iPhoneSE: Device = Device(spec: .iPhoneSE)
    public static let iPhone13Mini: Device = Device(spec: .iPhone13Mini)
    public static let iPhone13: Device = Device(spec: .iPhone13)
    public static let iPhone13ProMax: Device = Device(spec: .iPhone13ProMax)
    public static let iPhone14: Device = Device(spec: .iPhone14)
    public static let iPhone15: Device = Device(spec: .iPhone15)
    public static let iPhone15Pro: Device = Device(spec: .iPhone15Pro)
    public static let iPhone15ProMax: Device = Device(spec: .iPhone15ProMax)
    public static let iPhone16: Device = Device(spec: .iPhone16)
    public static let iPhone16Pro: Device = Device(spec: .iPhone16Pro)
    public static let iPadPro11: Device = Device(spec: .iPadPro11)
    public static let iPadPro11M4: Device = Device(spec: .iPadPro11M4)
    public static let widgetSmall: Device = Device(spec: .widgetSmall)
    public static let widgetMedium: Device = Device(spec: .widgetMedium)
    public static let widgetLarge: Device = Device(spec: .widgetLarge)
    public static let widgetExtraLarge: Device = Device(spec: .widgetExtraLarge)
    public static let widgetCircular: Device = Device(spec: .widgetCircular)
    public static let widgetRectangular: Device = Device(spec: .widgetRectangular)

    /// Every preset, in portrait.
    public static let all: [Device] = [
        iPhoneSE, iPhone13Mini, iPhone13, iPhone13ProMax, iPhone14, iPhone15, iPhone15Pro, iPhone15ProMax, iPhone16,
        iPhone16Pro, iPadPro11, iPadPro11M4, widgetSmall, widgetMedium, widgetLarge, widgetExtraLarge,
        widgetCircular, widgetRectangular,
    ]

    private init(spec: DeviceSpec) {
        self.spec = spec
    }

    /// A screen that is no preset, as it is held. Its size classes are those of an upright phone or iPad.
    package init(size: CGSize, scale: CGFloat, safeArea: EdgeInsets, isPad: Bool) {
        let insets = DeviceSpec.Insets(
            top: safeArea.top, leading: safeArea.leading, bottom: safeArea.bottom, trailing: safeArea.trailing)
        self.init(spec: .custom(size: size, scale: scale, insets: insets, isPad: isPad))
    }

    /// The preset with this name, however it is spaced or capitalised: `iphone-15` or `iPhone 15`.
    public init?(named name: String) {
        func key(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        guard let device = Self.all.first(where: { key($0.name) == key(name) }) else { return nil }
        self = device
    }

    var isScreen: Bool { spec.model != .widget && spec.model != .accessory }
    package var isPad: Bool { spec.model == .pad }

    /// The same device, turned on its side. A widget keeps its shape.
    public var landscape: Device {
        var device: Device = self
        device.isLandscape = isScreen
        return device
    }

    /// In points, as the device is held.
    public var size: CGSize {
        isLandscape ? CGSize(width: spec.size.height, height: spec.size.width) : spec.size
    }

    /// What the status bar, the notch and the home indicator take, as the device is held.
    public var safeAreaInsets: EdgeInsets {
        let insets: DeviceSpec.Insets = isLandscape ? spec.landscapeInsets : spec.portraitInsets
        return EdgeInsets(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }

    /// Regular on an iPad, and on the largest phones in landscape.
    public var horizontalSizeClass: UserInterfaceSizeClass {
        isPad || (isLandscape && spec.size.width >= 414) ? .regular : .compact
    }

    /// Compact only on a phone in landscape.
    public var verticalSizeClass: UserInterfaceSizeClass { isLandscape && !isPad ? .compact : .regular }
}
