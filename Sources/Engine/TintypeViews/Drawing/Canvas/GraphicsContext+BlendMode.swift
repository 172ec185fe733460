import TintypeGraphics

extension GraphicsContext {
    /// The blend modes of views, and the rest of Porter and Duff's operators.
    public struct BlendMode: Equatable, Sendable {
        var mode: TintypeGraphics.BlendMode = .normal
        var unsupportedName: String?
        private var ignoresPaint: Bool = false

        public static let normal: BlendMode = BlendMode(.normal)
        public static let multiply: BlendMode = BlendMode(.multiply)
        public static let screen: BlendMode = BlendMode(.screen)
        public static let overlay: BlendMode = BlendMode(.overlay)
        public static let darken: BlendMode = BlendMode(.darken)
        public static let lighten: BlendMode = BlendMode(.lighten)
        public static let colorDodge: BlendMode = BlendMode(.colorDodge)
        public static let colorBurn: BlendMode = BlendMode(.colorBurn)
        public static let softLight: BlendMode = BlendMode(.softLight)
        public static let hardLight: BlendMode = BlendMode(.hardLight)
        public static let difference: BlendMode = BlendMode(.difference)
        public static let exclusion: BlendMode = BlendMode(.exclusion)
        public static let hue: BlendMode = BlendMode(.hue)
        public static let saturation: BlendMode = BlendMode(.saturation)
        public static let color: BlendMode = BlendMode(.color)
        public static let luminosity: BlendMode = BlendMode(.luminosity)
        public static let sourceAtop: BlendMode = BlendMode(.sourceAtop)
        public static let destinationOver: BlendMode = BlendMode(.destinationOver)
        public static let destinationOut: BlendMode = BlendMode(.destinationOut)
        public static let plusDarker: BlendMode = BlendMode(.plusDarker)
        public static let plusLighter: BlendMode = BlendMode(.plusLighter)
        public static let clear: BlendMode = BlendMode(.destinationOut, ignoresPaint: true)
        public static let copy: BlendMode = BlendMode(unsupported: "copy")
        public static let sourceIn: BlendMode = BlendMode(unsupported: "sourceIn")
        public static let sourceOut: BlendMode = BlendMode(unsupported: "sourceOut")
        public static let destinationIn: BlendMode = BlendMode(unsupported: "destinationIn")
        public static let destinationAtop: BlendMode = BlendMode(unsupported: "destinationAtop")
        public static let xor: BlendMode = BlendMode(unsupported: "xor")

        private init(_ mode: TintypeGraphics.BlendMode, ignoresPaint: Bool = false) {
            self.mode = mode
            self.ignoresPaint = ignoresPaint
        }

        private init(unsupported name: String) {
            unsupportedName = name
        }
    }
}
