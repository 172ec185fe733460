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
    public static let iPhone16e: Device = Device(spec: .iPhone16e)
    public static let iPhone16Plus: Device = Device(spec: .iPhone16Plus)
    public static let iPhone16Pro: Device = Device(spec: .iPhone16Pro)
    public static let iPhone16ProMax: Device = Device(spec: .iPhone16ProMax)
    public static let iPhone17: Device = Device(spec: .iPhone17)
    public static let iPhone17e: Device = Device(spec: .iPhone17e)
    public static let iPhone17Pro: Device = Device(spec: .iPhone17Pro)
    public static let iPhone17ProMax: Device = Device(spec: .iPhone17ProMax)
    public static let iPhoneAir: Device = Device(spec: .iPhoneAir)
    public static let iPadMini: Device = Device(spec: .iPadMini)
    public static let iPadA16: Device = Device(spec: .iPadA16)
    public static let iPadAir11: Device = Device(spec: .iPadAir11)
    public static let iPadAir13: Device = Device(spec: .iPadAir13)
    public static let iPadPro11: Device = Device(spec: .iPadPro11)
    public static let iPadPro11M4: Device = Device(spec: .iPadPro11M4)
    public static let iPadPro13M4: Device = Device(spec: .iPadPro13M4)
    public static let iPadPro11M5: Device = Device(spec: .iPadPro11M5)
    public static let iPadPro13M5: Device = Device(spec: .iPadPro13M5)
    public static let widgetSmall: Device = Device(spec: .widgetSmall)
    public static let widgetMedium: Device = Device(spec: .widgetMedium)
    public static let widgetLarge: Device = Device(spec: .widgetLarge)
    public static let widgetExtraLarge: Device = Device(spec: .widgetExtraLarge)
    public static let widgetCircular: Device = Device(spec: .widgetCircular)
    public static let widgetRectangular: Device = Device(spec: .widgetRectangular)

    /// Every preset, in portrait.
    public static let all: [Device] =
        DeviceSpec.screens.map(Device.init(spec:))
        + [widgetSmall, widgetMedium, widgetLarge, widgetExtraLarge, widgetCircular, widgetRectangular]

    private init(spec: DeviceSpec) {
        self.spec = spec
    }

    /// A screen that is no preset, as it is held. Its size classes are those of an upright phone or iPad.
    package init(size: CGSize, scale: CGFloat, safeArea: EdgeInsets, isPad: Bool, like preset: Device? = nil) {
        let insets = DeviceSpec.Insets(
            top: safeArea.top, leading: safeArea.leading, bottom: safeArea.bottom, trailing: safeArea.trailing)
        self.init(spec: .custom(size: size, scale: scale, insets: insets, isPad: isPad, like: preset?.spec))
    }

    /// The preset with this name, however it is spaced or capitalised: `iphone-15` or `iPhone 15`.
    public init?(named name: String) {
        let key: String = DeviceSpec.key(for: name)
        guard let device = Self.all.first(where: { DeviceSpec.key(for: $0.name) == key }) else { return nil }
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

    /// The version that the device is drawn as unless another is chosen: 18, or 26 if it never ran 18.
    public var defaultIOS: IOSVersion { spec.firstVersion }

    /// What the status bar, the notch and the home indicator take, as the device is held, on its `defaultIOS`.
    public var safeAreaInsets: EdgeInsets { safeAreaInsets(on: defaultIOS) }

    /// The same, on a version of one's choice.
    public func safeAreaInsets(on version: IOSVersion) -> EdgeInsets {
        let insets: DeviceSpec.Insets = spec.insets(isLandscape: isLandscape, on: version)
        return EdgeInsets(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }

    /// Regular on an iPad, and on the largest phones in landscape.
    public var horizontalSizeClass: UserInterfaceSizeClass {
        isPad || (isLandscape && spec.size.width >= 414) ? .regular : .compact
    }

    /// Compact only on a phone in landscape.
    public var verticalSizeClass: UserInterfaceSizeClass { isLandscape && !isPad ? .compact : .regular }
}
