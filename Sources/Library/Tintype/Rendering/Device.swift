import Foundation
import TintypeViews

/// A screen or a widget to render on.
public struct Device: Hashable, Sendable {
    enum Kind {
        case phone, pad, widget, accessory
    }

    private struct Insets: Hashable {
        var top: CGFloat = 0
        var leading: CGFloat = 0
        var bottom: CGFloat = 0
        var trailing: CGFloat = 0
    }

    /// The name that the command line takes, such as `iphone-15`.
    public let name: String
    /// Pixels per point.
    public let scale: CGFloat
    /// False for every preset. See `landscape`.
    public private(set) var isLandscape: Bool = false

    private let portraitSize: CGSize
    private let portraitInsets: Insets
    private let landscapeInsets: Insets
    let kind: Kind

    public static let iPhoneSE: Device = Device(phone: "iphone-se", 375, 667, scale: 2, top: 20)
    public static let iPhone13Mini: Device = Device(phone: "iphone-13-mini", 375, 812, top: 50)
    public static let iPhone13: Device = Device(phone: "iphone-13", 390, 844, top: 47)
    public static let iPhone13ProMax: Device = Device(phone: "iphone-13-pro-max", 428, 926, top: 47)
    public static let iPhone14: Device = Device(phone: "iphone-14", 390, 844, top: 47)
    public static let iPhone15: Device = Device(phone: "iphone-15", 393, 852, top: 59)
    public static let iPhone15Pro: Device = Device(phone: "iphone-15-pro", 393, 852, top: 59)
    public static let iPhone15ProMax: Device = Device(phone: "iphone-15-pro-max", 430, 932, top: 59)
    public static let iPhone16: Device = Device(phone: "iphone-16", 393, 852, top: 59)
    public static let iPhone16Pro: Device = Device(phone: "iphone-16-pro", 402, 874, top: 62)
    public static let iPadPro11: Device = Device(pad: "ipad-pro-11", 834, 1194, bottom: 20)
    public static let iPadPro11M4: Device = Device(pad: "ipad-pro-11-m4", 834, 1210, bottom: 25)

    // Widgets have the sizes that they have on an iPhone 15, or on an 11-inch iPad for the extra large one.
    public static let widgetSmall: Device = Device(widget: "widget-small", 158, 158)
    public static let widgetMedium: Device = Device(widget: "widget-medium", 338, 158)
    public static let widgetLarge: Device = Device(widget: "widget-large", 338, 354)
    public static let widgetExtraLarge: Device = Device(widget: "widget-extra-large", 715.5, 342, scale: 2)
    public static let widgetCircular: Device = Device(widget: "widget-circular", 72, 72, kind: .accessory)
    public static let widgetRectangular: Device = Device(widget: "widget-rectangular", 160, 72, kind: .accessory)

    /// Every preset, in portrait.
    public static let all: [Device] = [
        iPhoneSE, iPhone13Mini, iPhone13, iPhone13ProMax, iPhone14, iPhone15, iPhone15Pro, iPhone15ProMax, iPhone16,
        iPhone16Pro, iPadPro11, iPadPro11M4, widgetSmall, widgetMedium, widgetLarge, widgetExtraLarge,
        widgetCircular, widgetRectangular,
    ]

    private init(phone name: String, _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 3, top: CGFloat) {
        let hasHomeButton: Bool = top == 20
        (self.name, self.scale, kind) = (name, scale, .phone)
        portraitSize = CGSize(width: width, height: height)
        portraitInsets = Insets(top: top, bottom: hasHomeButton ? 0 : 34)
        landscapeInsets = hasHomeButton ? Insets() : Insets(leading: top, bottom: 21, trailing: top)
    }

    private init(pad name: String, _ width: CGFloat, _ height: CGFloat, bottom: CGFloat) {
        (self.name, scale, kind) = (name, 2, .pad)
        portraitSize = CGSize(width: width, height: height)
        portraitInsets = Insets(top: 24, bottom: bottom)
        landscapeInsets = portraitInsets
    }

    private init(widget name: String, _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 3, kind: Kind = .widget) {
        (self.name, self.scale, self.kind) = (name, scale, kind)
        portraitSize = CGSize(width: width, height: height)
        (portraitInsets, landscapeInsets) = (Insets(), Insets())
    }

    /// A screen that is no preset, as it is held. Its size classes are those of an upright phone or iPad.
    package init(size: CGSize, scale: CGFloat, safeArea: EdgeInsets, isPad: Bool) {
        (name, self.scale, kind) = ("custom", scale, isPad ? .pad : .phone)
        portraitSize = size
        portraitInsets = Insets(
            top: safeArea.top, leading: safeArea.leading, bottom: safeArea.bottom, trailing: safeArea.trailing)
        landscapeInsets = portraitInsets
    }

    /// The preset with this name, however it is spaced or capitalised: `iphone-15` or `iPhone 15`.
    public init?(named name: String) {
        func key(_ name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }
        guard let device = Self.all.first(where: { key($0.name) == key(name) }) else { return nil }
        self = device
    }

    var isScreen: Bool { kind == .phone || isPad }
    package var isPad: Bool { kind == .pad }

    /// The same device, turned on its side. A widget keeps its shape.
    public var landscape: Device {
        var device: Device = self
        device.isLandscape = isScreen
        return device
    }

    /// In points, as the device is held.
    public var size: CGSize {
        isLandscape ? CGSize(width: portraitSize.height, height: portraitSize.width) : portraitSize
    }

    /// What the status bar, the notch and the home indicator take, as the device is held.
    public var safeAreaInsets: EdgeInsets {
        let insets: Insets = isLandscape ? landscapeInsets : portraitInsets
        return EdgeInsets(top: insets.top, leading: insets.leading, bottom: insets.bottom, trailing: insets.trailing)
    }

    /// Regular on an iPad, and on the largest phones in landscape.
    public var horizontalSizeClass: UserInterfaceSizeClass {
        isPad || (isLandscape && portraitSize.width >= 414) ? .regular : .compact
    }

    /// Compact only on a phone in landscape.
    public var verticalSizeClass: UserInterfaceSizeClass { isLandscape && !isPad ? .compact : .regular }
}
