import Foundation

/// The facts about a screen or a widget, held upright and in points. The library's `Device` is its public face.
package struct DeviceSpec: Hashable, Sendable {
    package enum Model: Sendable {
        case homeButton, notch, island, pad, widget, accessory
    }

    package struct Insets: Hashable, Sendable {
        package let top: CGFloat
        package let leading: CGFloat
        package let bottom: CGFloat
        package let trailing: CGFloat

        package init(top: CGFloat = 0, leading: CGFloat = 0, bottom: CGFloat = 0, trailing: CGFloat = 0) {
            (self.top, self.leading, self.bottom, self.trailing) = (top, leading, bottom, trailing)
        }
    }

    package private(set) var name: String
    package let model: Model
    package let size: CGSize
    package let scale: CGFloat
    /// On iOS 18.
    package private(set) var portraitInsets: Insets = Insets()
    private var landscapeInsets: Insets = Insets()
    /// How far the top inset reaches below the status bar, beside a Dynamic Island.
    package private(set) var islandOverhang: CGFloat = 0
    package private(set) var cornerRadius: CGFloat = 0
    /// The oldest of the versions that the device ran, which is the one that it is drawn as by default.
    package private(set) var firstVersion: IOSVersion = .v18

    package static let iPhoneSE: DeviceSpec = phone("iphone-se", .homeButton, 375, 667, scale: 2, top: 20, corner: 0)
    package static let iPhone13Mini: DeviceSpec = phone("iphone-13-mini", .notch, 375, 812, top: 50, corner: 44)
    package static let iPhone13: DeviceSpec = phone("iphone-13", .notch, 390, 844, top: 47, corner: 47.33)
    package static let iPhone13ProMax: DeviceSpec = phone("iphone-13-pro-max", .notch, 428, 926, top: 47, corner: 53.33)
    package static let iPhone14: DeviceSpec = iPhone13.named("iphone-14")
    package static let iPhone15: DeviceSpec = phone("iphone-15", .island, 393, 852, top: 59, corner: 55)
    package static let iPhone15Pro: DeviceSpec = iPhone15.named("iphone-15-pro")
    package static let iPhone15ProMax: DeviceSpec = phone("iphone-15-pro-max", .island, 430, 932, top: 59, corner: 55)
    package static let iPhone16: DeviceSpec = iPhone15.named("iphone-16")
    package static let iPhone16e: DeviceSpec = iPhone13.named("iphone-16e")
    package static let iPhone16Plus: DeviceSpec = iPhone15ProMax.named("iphone-16-plus")
    package static let iPhone16Pro: DeviceSpec = phone("iphone-16-pro", .island, 402, 874, top: 62, corner: 62)
    package static let iPhone16ProMax: DeviceSpec = phone("iphone-16-pro-max", .island, 440, 956, top: 62, corner: 62)
    package static let iPhone17: DeviceSpec = iPhone16Pro.named("iphone-17", since: .v26)
    package static let iPhone17e: DeviceSpec = iPhone13.named("iphone-17e", since: .v26)
    package static let iPhone17Pro: DeviceSpec = iPhone16Pro.named("iphone-17-pro", since: .v26)
    package static let iPhone17ProMax: DeviceSpec = iPhone16ProMax.named("iphone-17-pro-max", since: .v26)
    package static let iPhoneAir: DeviceSpec = phone("iphone-air", .island, 420, 912, top: 68, corner: 62, since: .v26)
    package static let iPadMini: DeviceSpec = pad("ipad-mini", 744, 1133, corner: 21.5)
    package static let iPadA16: DeviceSpec = pad("ipad-a16", 820, 1180, corner: 25)
    package static let iPadAir11: DeviceSpec = pad("ipad-air-11", 820, 1180, corner: 18)
    package static let iPadAir13: DeviceSpec = pad("ipad-air-13", 1024, 1366, corner: 18)
    package static let iPadPro11: DeviceSpec = pad("ipad-pro-11", 834, 1194, bottom: 20, corner: 18)
    package static let iPadPro11M4: DeviceSpec = pad("ipad-pro-11-m4", 834, 1210, corner: 30)
    package static let iPadPro13M4: DeviceSpec = pad("ipad-pro-13-m4", 1032, 1376, corner: 30)
    package static let iPadPro11M5: DeviceSpec = iPadPro11M4.named("ipad-pro-11-m5", since: .v26)
    package static let iPadPro13M5: DeviceSpec = iPadPro13M4.named("ipad-pro-13-m5", since: .v26)

    package static let screens: [DeviceSpec] = [
        iPhoneSE, iPhone13Mini, iPhone13, iPhone13ProMax, iPhone14, iPhone15, iPhone15Pro, iPhone15ProMax, iPhone16,
        iPhone16e, iPhone16Plus, iPhone16Pro, iPhone16ProMax, iPhone17, iPhone17e, iPhone17Pro, iPhone17ProMax,
        iPhoneAir, iPadMini, iPadA16, iPadAir11, iPadAir13, iPadPro11, iPadPro11M4, iPadPro13M4, iPadPro11M5,
        iPadPro13M5,
    ]

    // Widgets have the sizes that they have on an iPhone 15, or on an 11-inch iPad for the extra large one.
    package static let widgetSmall: DeviceSpec = DeviceSpec("widget-small", .widget, 158, 158)
    package static let widgetMedium: DeviceSpec = DeviceSpec("widget-medium", .widget, 338, 158)
    package static let widgetLarge: DeviceSpec = DeviceSpec("widget-large", .widget, 338, 354)
    package static let widgetExtraLarge: DeviceSpec = DeviceSpec("widget-extra-large", .widget, 715.5, 342, scale: 2)
    package static let widgetCircular: DeviceSpec = DeviceSpec("widget-circular", .accessory, 72, 72)
    package static let widgetRectangular: DeviceSpec = DeviceSpec("widget-rectangular", .accessory, 160, 72)
    package static let widgetInline: DeviceSpec = DeviceSpec("widget-inline", .accessory, 234, 26)

    private init(_ name: String, _ model: Model, _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 3) {
        (self.name, self.model, self.scale) = (name, model, scale)
        size = CGSize(width: width, height: height)
    }

    /// A screen known only by its measurements, as it is held. It alone has its model told from its top inset.
    package static func custom(
        size: CGSize, scale: CGFloat, insets: Insets, isPad: Bool, like preset: DeviceSpec? = nil
    ) -> DeviceSpec {
        let model: Model = isPad ? .pad : phoneModel(topInset: insets.top)
        var spec = DeviceSpec(customName, model, size.width, size.height, scale: scale)
        (spec.portraitInsets, spec.landscapeInsets) = (insets, insets)
        let alike: DeviceSpec? = [iPhone15, iPhone16Pro].first { $0.portraitInsets.top == insets.top.rounded() }
        spec.islandOverhang = alike?.islandOverhang ?? 0
        (spec.cornerRadius, spec.firstVersion) = ((preset ?? alike)?.cornerRadius ?? 0, preset?.firstVersion ?? .v18)
        return spec
    }

    /// A name without its spacing and capitals, so that "iPhone 15" and "iphone-15" are one.
    package static func key(for name: String) -> String { name.lowercased().filter { $0.isLetter || $0.isNumber } }

    private static let customName: String = "custom"

    /// iOS 26 gives an iPad a taller status bar, and takes a point from the bottom of a phone on its side.
    package func insets(isLandscape: Bool, on version: IOSVersion) -> Insets {
        let older: Insets = isLandscape ? landscapeInsets : portraitInsets
        guard version >= .v26, name != Self.customName else { return older }
        if model == .pad { return Insets(top: 32, bottom: 25) }
        guard isLandscape, older.bottom > 0 else { return older }
        return Insets(leading: older.leading, bottom: 20, trailing: older.trailing)
    }

    private func named(_ name: String, since version: IOSVersion = .v18) -> DeviceSpec {
        var spec: DeviceSpec = self
        (spec.name, spec.firstVersion) = (name, version)
        return spec
    }

    private static func phoneModel(topInset: CGFloat) -> Model {
        if topInset > iPhone13Mini.portraitInsets.top { return .island }
        return topInset > iPhoneSE.portraitInsets.top ? .notch : .homeButton
    }

    private static func phone(
        _ name: String, _ model: Model, _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 3, top: CGFloat,
        corner: CGFloat, since version: IOSVersion = .v18
    ) -> DeviceSpec {
        var spec = DeviceSpec(name, model, width, height, scale: scale)
        spec.portraitInsets = Insets(top: top, bottom: model == .homeButton ? 0 : 34)
        spec.landscapeInsets = model == .homeButton ? Insets() : Insets(leading: top, bottom: 21, trailing: top)
        if model == .island { spec.islandOverhang = top < 62 ? 16.0 / 3 : 17.0 / 3 }
        (spec.cornerRadius, spec.firstVersion) = (corner, version)
        return spec
    }

    private static func pad(_ name: String, _ width: CGFloat, _ height: CGFloat, bottom: CGFloat = 25, corner: CGFloat)
        -> DeviceSpec
    {
        var spec = DeviceSpec(name, .pad, width, height, scale: 2)
        spec.portraitInsets = Insets(top: 24, bottom: bottom)
        (spec.landscapeInsets, spec.cornerRadius) = (spec.portraitInsets, corner)
        return spec
    }
}
