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

    package let name: String
    package let model: Model
    package let size: CGSize
    package let scale: CGFloat
    package private(set) var portraitInsets: Insets = Insets()
    package private(set) var landscapeInsets: Insets = Insets()
    /// How far the top inset reaches below the status bar, beside a Dynamic Island.
    package private(set) var islandOverhang: CGFloat = 0

    package static let iPhoneSE: DeviceSpec = phone("iphone-se", .homeButton, 375, 667, scale: 2, top: 20)
    package static let iPhone13Mini: DeviceSpec = phone("iphone-13-mini", .notch, 375, 812, top: 50)
    package static let iPhone13: DeviceSpec = phone("iphone-13", .notch, 390, 844, top: 47)
    package static let iPhone13ProMax: DeviceSpec = phone("iphone-13-pro-max", .notch, 428, 926, top: 47)
    package static let iPhone14: DeviceSpec = phone("iphone-14", .notch, 390, 844, top: 47)
    package static let iPhone15: DeviceSpec = phone("iphone-15", .island, 393, 852, top: 59, overhang: 16.0 / 3)
    package static let iPhone15Pro: DeviceSpec = phone("iphone-15-pro", .island, 393, 852, top: 59, overhang: 16.0 / 3)
    package static let iPhone15ProMax: DeviceSpec = phone(
        "iphone-15-pro-max", .island, 430, 932, top: 59, overhang: 16.0 / 3)
    package static let iPhone16: DeviceSpec = phone("iphone-16", .island, 393, 852, top: 59, overhang: 16.0 / 3)
    package static let iPhone16Pro: DeviceSpec = phone("iphone-16-pro", .island, 402, 874, top: 62, overhang: 17.0 / 3)
    package static let iPadPro11: DeviceSpec = pad("ipad-pro-11", 834, 1194, bottom: 20)
    package static let iPadPro11M4: DeviceSpec = pad("ipad-pro-11-m4", 834, 1210, bottom: 25)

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
    package static func custom(size: CGSize, scale: CGFloat, insets: Insets, isPad: Bool) -> DeviceSpec {
        let model: Model = isPad ? .pad : phoneModel(topInset: insets.top)
        var spec = DeviceSpec("custom", model, size.width, size.height, scale: scale)
        (spec.portraitInsets, spec.landscapeInsets) = (insets, insets)
        let alike: DeviceSpec? = [iPhone15, iPhone16Pro].first { $0.portraitInsets.top == insets.top.rounded() }
        spec.islandOverhang = alike?.islandOverhang ?? 0
        return spec
    }

    private static func phoneModel(topInset: CGFloat) -> Model {
        if topInset > iPhone13Mini.portraitInsets.top { return .island }
        return topInset > iPhoneSE.portraitInsets.top ? .notch : .homeButton
    }

    private static func phone(
        _ name: String, _ model: Model, _ width: CGFloat, _ height: CGFloat, scale: CGFloat = 3, top: CGFloat,
        overhang: CGFloat = 0
    ) -> DeviceSpec {
        var spec = DeviceSpec(name, model, width, height, scale: scale)
        spec.portraitInsets = Insets(top: top, bottom: model == .homeButton ? 0 : 34)
        spec.landscapeInsets = model == .homeButton ? Insets() : Insets(leading: top, bottom: 21, trailing: top)
        spec.islandOverhang = overhang
        return spec
    }

    private static func pad(_ name: String, _ width: CGFloat, _ height: CGFloat, bottom: CGFloat) -> DeviceSpec {
        var spec = DeviceSpec(name, .pad, width, height, scale: 2)
        spec.portraitInsets = Insets(top: 24, bottom: bottom)
        spec.landscapeInsets = spec.portraitInsets
        return spec
    }
}
