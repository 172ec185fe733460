import Foundation
import TintypeViews

/// What turns a picture into a figure for documentation. Pass it to `Renderer.render(_:as:)`.
public struct FigureStyle: Sendable {
    /// What is drawn over the picture to explain its layout.
    public struct Annotations: OptionSet, Sendable {
        public let rawValue: Int

        public init(rawValue: Int) {
            self.rawValue = rawValue
        }

        /// An outline around each view.
        public static let frames: Annotations = Annotations(rawValue: 1 << 0)
        /// Each view's identifier, or else its type.
        public static let names: Annotations = Annotations(rawValue: 1 << 1)
        /// Each view's size, in points.
        public static let sizes: Annotations = Annotations(rawValue: 1 << 2)
        /// The bands that `padding` adds, with their lengths.
        public static let padding: Annotations = Annotations(rawValue: 1 << 3)
        /// The space between the children of a stack.
        public static let gaps: Annotations = Annotations(rawValue: 1 << 4)
        /// The line on which a stack aligns its children.
        public static let guides: Annotations = Annotations(rawValue: 1 << 5)
        /// Hatching over the device's insets, and those that views add.
        public static let safeAreas: Annotations = Annotations(rawValue: 1 << 6)
        /// Every kind of mark.
        public static let all: Annotations = [.frames, .names, .sizes, .padding, .gaps, .guides, .safeAreas]
    }

    /// The part of the scene that is shown.
    public struct Crop: Equatable, Sendable {
        let identifier: String?

        /// All that is drawn, shadows and overflow included, and nothing else.
        public static let ink: Crop = Crop(identifier: nil)

        /// The frame of the view with this `accessibilityIdentifier`.
        public static func view(_ identifier: String) -> Crop { Crop(identifier: identifier) }
    }

    /// What is drawn over the picture.
    public var annotations: Annotations
    /// The `accessibilityIdentifier`s of the views to annotate. Nil for every view.
    public var annotatedViews: [String]?
    /// Whether the device is drawn around its screen, with a status bar and a home indicator.
    public var showsDevice: Bool
    /// Whether the accessibility elements are numbered, beside a legend of what VoiceOver would say.
    public var showsAccessibility: Bool = false
    /// Nil for the whole canvas.
    public var crop: Crop?
    /// Points on every side, filled with the renderer's background.
    public var margin: CGFloat
    /// Makes a contact sheet, with a captioned picture for every combination. The last variation runs across.
    public var sheet: [Variation]
    /// The pictures in each row of a sheet. Nil to follow the last variation.
    public var columns: Int?

    /// With no arguments, a style that leaves the picture as it is.
    public init(
        annotations: Annotations = [], annotatedViews: [String]? = nil, showsDevice: Bool = false, crop: Crop? = nil,
        margin: CGFloat = 0, sheet: [Variation] = [], columns: Int? = nil
    ) {
        self.annotations = annotations
        self.annotatedViews = annotatedViews
        self.showsDevice = showsDevice
        self.crop = crop
        self.margin = margin
        self.sheet = sheet
        self.columns = columns
    }

    /// Whether it leaves a picture as it is.
    package var isPlain: Bool {
        annotations.isEmpty && !showsDevice && !showsAccessibility && crop == nil && margin == 0 && sheet.isEmpty
    }
}

extension FigureStyle {
    /// One setting that changes from picture to picture of a contact sheet.
    public struct Variation: Sendable {
        struct Step: Sendable {
            let caption: String
            let apply: @Sendable (inout Renderer) -> Void
        }

        let steps: [Step]

        init<Value: Sendable>(
            _ values: [Value], caption: (Value) -> String, apply: @escaping @Sendable (inout Renderer, Value) -> Void
        ) {
            steps = values.map { value in Step(caption: caption(value)) { apply(&$0, value) } }
        }

        /// A picture on each device, in place of the canvas.
        public static func devices(_ devices: [Device]) -> Variation {
            Variation(devices, caption: \.caption) { $0.canvas = .device($1) }
        }

        /// A picture on each version of iOS.
        public static func iosVersions(_ versions: [IOSVersion] = IOSVersion.allCases) -> Variation {
            Variation(versions, caption: { "iOS \($0.major)" }, apply: { $0.ios = $1 })
        }

        /// A picture in each appearance.
        public static func colorSchemes(_ schemes: [ColorScheme] = [.light, .dark]) -> Variation {
            Variation(schemes, caption: { $0 == .dark ? "Dark" : "Light" }, apply: { $0.colorScheme = $1 })
        }

        /// A picture at each Dynamic Type size.
        public static func typeSizes(_ sizes: [DynamicTypeSize]) -> Variation {
            Variation(sizes, caption: { "\($0)" }, apply: { $0.dynamicTypeSize = $1 })
        }

        /// A picture at each width and the height that it needs, in place of the canvas.
        public static func widths(_ widths: [CGFloat]) -> Variation {
            Variation(widths, caption: { "\($0.shortDescription) pt wide" }, apply: { $0.canvas = .width($1) })
        }

        /// A picture at each offset of the outermost scroll view.
        public static func scrollOffsets(_ offsets: [CGFloat]) -> Variation {
            Variation(offsets, caption: { "Scrolled \($0.shortDescription) pt" }, apply: { $0.scrollOffset = $1 })
        }

        /// Seconds after first appearance.
        public static func times(_ times: [Double]) -> Variation {
            Variation(times, caption: { String(format: "%g s", $0) }, apply: { $0.time = $1 })
        }
    }
}

extension Device {
    /// The name as it is usually written: "iPhone 15 Pro".
    fileprivate var caption: String {
        let spellings: [Substring: String] = [
            "iphone": "iPhone", "ipad": "iPad", "se": "SE", "mini": "mini", "16e": "16e", "17e": "17e",
        ]
        return name.split(separator: "-").map { spellings[$0] ?? $0.capitalized }.joined(separator: " ")
            + (isLandscape ? ", landscape" : "")
    }
}
