import Foundation
import TintypeDiagnostics
import TintypeGraphics

/// The `Contents.json` of a folder in an asset catalog.
struct AssetSet: Decodable {
    struct Properties: Decodable {
        enum CodingKeys: String, CodingKey {
            case providesNamespace = "provides-namespace"
            case renderingIntent = "template-rendering-intent"
            case preservesVectors = "preserves-vector-representation"
        }

        let providesNamespace: Bool?
        let renderingIntent: String?
        let preservesVectors: Bool?
    }

    let images: [AssetVariant]?
    let symbols: [AssetVariant]?
    let colors: [AssetVariant]?
    let properties: Properties?

    init(folder: URL) throws(TintypeError) {
        guard let file = folder.child("Contents.json") else {
            throw TintypeError("\(folder.path) has no Contents.json")
        }
        self = try file.json()
    }
}

extension URL {
    /// Whether this folder of a catalog puts its name before those of the assets inside it.
    package var providesAssetNamespace: Bool { (try? AssetSet(folder: self))?.properties?.providesNamespace == true }
}

/// One slot of a set, and when it applies.
struct AssetVariant: Decodable, Sendable {
    struct Appearance: Decodable {
        let appearance: String
        let value: String
    }

    struct Slicing: Decodable {
        enum CodingKeys: String, CodingKey {
            case center
            case caps = "cap-insets"
        }

        struct Center: Decodable {
            let mode: String?
            let width: Double?
            let height: Double?
        }

        let center: Center?
        /// In pixels, by edge.
        let caps: [String: Double]?
    }

    enum CodingKeys: String, CodingKey {
        case filename, idiom, subtype, scale, appearances, locale, color, resizing
        case gamut = "display-gamut"
        case direction = "language-direction"
        case widthClass = "width-class"
        case heightClass = "height-class"
    }

    var filename: String?
    var idiom: String?
    var subtype: String?
    var scale: String?
    var appearances: [Appearance]?
    var locale: String?
    var gamut: String?
    var direction: String?
    var widthClass: String?
    var heightClass: String?
    var color: ColorDefinition?
    var resizing: Slicing?

    var pixelsPerPoint: CGFloat? { ["1x": 1, "2x": 2, "3x": 3][scale ?? ""] }
}
