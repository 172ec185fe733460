// swift-format-ignore-file: AlwaysUseLowerCamelCase

import Foundation
import TintypeUIKit

/// The devices of swift-snapshot-testing. As there, a phone is upright and has the `medium` type size, one step below
/// the system's default, and an iPad lies on its side.
extension ViewImageConfig {
    public static let iPhoneSe: ViewImageConfig = iPhoneSe(.portrait)
    public static let iPhone8: ViewImageConfig = iPhone8(.portrait)
    public static let iPhone8Plus: ViewImageConfig = iPhone8Plus(.portrait)
    public static let iPhoneX: ViewImageConfig = iPhoneX(.portrait)
    public static let iPhoneXsMax: ViewImageConfig = iPhoneXsMax(.portrait)
    public static let iPhoneXr: ViewImageConfig = iPhoneXr(.portrait)
    public static let iPhone12: ViewImageConfig = iPhone12(.portrait)
    public static let iPhone12Pro: ViewImageConfig = iPhone12Pro(.portrait)
    public static let iPhone12ProMax: ViewImageConfig = iPhone12ProMax(.portrait)
    public static let iPhone13Mini: ViewImageConfig = iPhone13Mini(.portrait)
    public static let iPhone13: ViewImageConfig = iPhone13(.portrait)
    public static let iPhone13Pro: ViewImageConfig = iPhone13Pro(.portrait)
    public static let iPhone13ProMax: ViewImageConfig = iPhone13ProMax(.portrait)
    public static let iPadMini: ViewImageConfig = iPadMini(.landscape)
    public static let iPad9_7: ViewImageConfig = iPad9_7(.landscape)
    public static let iPad10_2: ViewImageConfig = iPad10_2(.landscape)
    public static let iPadPro10_5: ViewImageConfig = iPadPro10_5(.landscape)
    public static let iPadPro11: ViewImageConfig = iPadPro11(.landscape)
    public static let iPadPro12_9: ViewImageConfig = iPadPro12_9(.landscape)

    public static func iPhoneSe(_ orientation: Orientation) -> ViewImageConfig {
        phone(320, 568, scale: 2, top: 20, orientation)
    }

    public static func iPhone8(_ orientation: Orientation) -> ViewImageConfig {
        phone(375, 667, scale: 2, top: 20, orientation)
    }

    public static func iPhone8Plus(_ orientation: Orientation) -> ViewImageConfig {
        phone(414, 736, scale: 3, top: 20, orientation)
    }

    public static func iPhoneX(_ orientation: Orientation) -> ViewImageConfig {
        phone(375, 812, scale: 3, top: 44, orientation)
    }

    public static func iPhoneXsMax(_ orientation: Orientation) -> ViewImageConfig {
        phone(414, 896, scale: 3, top: 44, orientation)
    }

    public static func iPhoneXr(_ orientation: Orientation) -> ViewImageConfig {
        phone(414, 896, scale: 2, top: 44, orientation)
    }

    public static func iPhone12(_ orientation: Orientation) -> ViewImageConfig {
        phone(390, 844, scale: 3, top: 47, orientation)
    }

    public static func iPhone12Pro(_ orientation: Orientation) -> ViewImageConfig {
        phone(390, 844, scale: 3, top: 47, orientation)
    }

    public static func iPhone12ProMax(_ orientation: Orientation) -> ViewImageConfig {
        phone(428, 926, scale: 3, top: 47, orientation)
    }

    public static func iPhone13Mini(_ orientation: Orientation) -> ViewImageConfig {
        phone(375, 812, scale: 3, top: 50, orientation)
    }

    public static func iPhone13(_ orientation: Orientation) -> ViewImageConfig {
        phone(390, 844, scale: 3, top: 47, orientation)
    }

    public static func iPhone13Pro(_ orientation: Orientation) -> ViewImageConfig {
        phone(390, 844, scale: 3, top: 47, orientation)
    }

    public static func iPhone13ProMax(_ orientation: Orientation) -> ViewImageConfig {
        phone(428, 926, scale: 3, top: 47, orientation)
    }

    public static func iPadMini(_ orientation: Orientation) -> ViewImageConfig { iPadMini(orientation.unsplit) }

    public static func iPadMini(_ orientation: TabletOrientation) -> ViewImageConfig {
        pad(768, 1024, orientation)
    }

    public static func iPad9_7(_ orientation: Orientation) -> ViewImageConfig { iPad9_7(orientation.unsplit) }

    public static func iPad9_7(_ orientation: TabletOrientation) -> ViewImageConfig {
        pad(768, 1024, orientation)
    }

    public static func iPad10_2(_ orientation: Orientation) -> ViewImageConfig { iPad10_2(orientation.unsplit) }

    public static func iPad10_2(_ orientation: TabletOrientation) -> ViewImageConfig {
        pad(810, 1080, orientation)
    }

    public static func iPadPro10_5(_ orientation: Orientation) -> ViewImageConfig { iPadPro10_5(orientation.unsplit) }

    public static func iPadPro10_5(_ orientation: TabletOrientation) -> ViewImageConfig {
        pad(834, 1112, orientation)
    }

    public static func iPadPro11(_ orientation: Orientation) -> ViewImageConfig { iPadPro11(orientation.unsplit) }

    public static func iPadPro11(_ orientation: TabletOrientation) -> ViewImageConfig {
        pad(834, 1194, top: 24, bottom: 20, orientation)
    }

    public static func iPadPro12_9(_ orientation: Orientation) -> ViewImageConfig { iPadPro12_9(orientation.unsplit) }

    public static func iPadPro12_9(_ orientation: TabletOrientation) -> ViewImageConfig {
        pad(1024, 1366, orientation)
    }

    private static func phone(
        _ width: CGFloat, _ height: CGFloat, scale: CGFloat, top: CGFloat, _ orientation: Orientation
    ) -> ViewImageConfig {
        let isUpright: Bool = orientation == .portrait
        let hasHomeButton: Bool = top == 20
        var safeArea = UIEdgeInsets(top: top, left: 0, bottom: hasHomeButton ? 0 : 34, right: 0)
        if !isUpright {
            safeArea = hasHomeButton ? .zero : UIEdgeInsets(top: 0, left: top, bottom: top == 44 ? 24 : 21, right: top)
        }
        var config = ViewImageConfig(
            safeArea: safeArea,
            size: isUpright ? CGSize(width: width, height: height) : CGSize(width: height, height: width),
            traits: UITraitCollection(traitsFrom: [
                UITraitCollection(userInterfaceIdiom: .phone),
                UITraitCollection(preferredContentSizeCategory: .medium),
                UITraitCollection(horizontalSizeClass: !isUpright && width >= 414 ? .regular : .compact),
                UITraitCollection(verticalSizeClass: isUpright ? .regular : .compact),
            ]))
        config.scale = scale
        return config
    }

    private static func pad(
        _ short: CGFloat, _ long: CGFloat, top: CGFloat = 20, bottom: CGFloat = 0, _ orientation: TabletOrientation
    ) -> ViewImageConfig {
        let divider: CGFloat = 10
        let narrowestRegularWidth: CGFloat = 678
        let size: CGSize
        switch orientation {
        case .portrait(let split):
            let third: CGFloat = short >= 1024 ? 375 : 320
            let width: CGFloat =
                switch split {
                case .oneThird: third
                case .twoThirds: short - divider - third
                case .full: short
                }
            size = CGSize(width: width, height: long)
        case .landscape(let split):
            let third: CGFloat = long >= 1194 ? 375 : 320
            let width: CGFloat =
                switch split {
                case .oneThird: third
                case .oneHalf: (long - divider) / 2
                case .twoThirds: long - divider - third
                case .full: long
                }
            size = CGSize(width: width, height: short)
        }
        var config = ViewImageConfig(
            safeArea: UIEdgeInsets(top: top, left: 0, bottom: bottom, right: 0), size: size,
            traits: UITraitCollection(traitsFrom: [
                UITraitCollection(userInterfaceIdiom: .pad),
                UITraitCollection(horizontalSizeClass: size.width >= narrowestRegularWidth ? .regular : .compact),
                UITraitCollection(verticalSizeClass: .regular),
            ]))
        config.scale = 2
        return config
    }
}
