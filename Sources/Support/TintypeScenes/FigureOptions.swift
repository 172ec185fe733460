/// What is drawn over and around a scene, and how much of it is shown.
package struct FigureOptions: Codable, Hashable, Sendable {
    package enum Mark: String, Codable, CaseIterable, Sendable {
        case frames, names, sizes, padding, gaps, guides
        case safeAreas = "safe-areas"
    }

    package enum Crop: Codable, Hashable, Sendable {
        case ink
        case view(String)
    }

    /// One direction of a contact sheet.
    package struct Variation: Codable, Hashable, Sendable {
        /// The scene options that a sheet can vary, by their names.
        package enum Setting: String, Codable, CaseIterable, Sendable {
            case device, width, scroll, time
            case colorScheme = "color-scheme"
            case typeSize = "type-size"
        }

        package let setting: Setting
        /// In each, that one option is set.
        package let values: [SceneOptions]
    }

    /// Nil for no annotations.
    package var marks: [Mark]?
    package var annotatedViews: [String]?
    package var showsDevice: Bool = false
    package var crop: Crop?
    package var margin: Double = 0
    package var sheet: [Variation] = []
    package var columns: Int?
}
