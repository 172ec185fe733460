import Foundation

/// The surroundings in which a preview is drawn. What is nil is left to the preview, and then to the renderer.
package struct SceneOptions: Codable, Hashable, Sendable {
    package enum Canvas: Codable, Hashable, Sendable {
        case device(String)
        case size(width: Double, height: Double)
        case width(Double)
        case fit
    }

    package enum Appearance: String, Codable, CaseIterable, Sendable {
        case light, dark
    }

    package enum Direction: String, Codable, CaseIterable, Sendable {
        case ltr, rtl
    }

    /// The Dynamic Type sizes, smallest first.
    package enum TypeSize: String, Codable, CaseIterable, Sendable {
        case xSmall, small, medium, large, xLarge, xxLarge, xxxLarge
        case accessibility1, accessibility2, accessibility3, accessibility4, accessibility5
    }

    package enum ColorName: String, Codable, CaseIterable, Sendable {
        case clear, black, white, gray, red, orange, yellow, green, mint, teal, cyan, blue, indigo, purple, pink, brown
    }

    package enum Background: Codable, Hashable, Sendable {
        case named(ColorName)
        /// sRGB, as 0xRRGGBBAA.
        case rgba(UInt32)
    }

    package var canvas: Canvas?
    package var isLandscape: Bool = false
    package var scale: Double?
    package var colorScheme: Appearance?
    package var typeSize: TypeSize?
    package var locale: String?
    package var direction: Direction?
    package var background: Background?
    package var time: Double?
    package var scroll: Double?
    package var capturesFullContent: Bool = false
    package var fontFiles: [String] = []
    package var systemFontFamily: String?
    package var assetFolders: [String] = []
    package var remoteImages: [URL: String] = [:]
    package var figure: FigureOptions = FigureOptions()

    package init() {}
}
