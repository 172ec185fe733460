extension UIImage {
    public enum SymbolScale: Sendable {
        case `default`, unspecified, small, medium, large
    }

    public enum SymbolWeight: Sendable {
        case unspecified, ultraLight, thin, light, regular, medium, semibold, bold, heavy, black
    }

    public typealias Configuration = SymbolConfiguration

    /// The size, weight and colours of a symbol.
    public struct SymbolConfiguration: Sendable {
        private var size: CGFloat?
        private var weight: Font.Weight?
        private var scale: Image.Scale?
        private var mode: SymbolRenderingMode?
        private var colors: [Color] = []

        public init(pointSize: CGFloat, weight: SymbolWeight = .unspecified, scale: SymbolScale = .unspecified) {
            self = Self(weight: weight).applying(Self(scale: scale))
            size = pointSize
        }

        public init(weight: SymbolWeight) {
            let weights: [SymbolWeight: Font.Weight] = [
                .ultraLight: .ultraLight, .thin: .thin, .light: .light, .regular: .regular, .medium: .medium,
                .semibold: .semibold,
                .bold: .bold, .heavy: .heavy, .black: .black,
            ]
            self.weight = weights[weight]
        }

        public init(scale: SymbolScale) {
            self.scale = [.small: .small, .medium: .medium, .large: .large][scale]
        }

        public init(font: UIFont, scale: SymbolScale = .unspecified) {
            self.init(pointSize: font.pointSize, scale: scale)
            weight = font.fontDescriptor.weight
        }

        public init(textStyle: UIFont.TextStyle, scale: SymbolScale = .unspecified) {
            self.init(font: .preferredFont(forTextStyle: textStyle), scale: scale)
        }

        public init(hierarchicalColor: UIColor) {
            (mode, colors) = (.hierarchical, [hierarchicalColor.color])
        }

        public init(paletteColors: [UIColor]) {
            (mode, colors) = (.palette, paletteColors.map(\.color))
        }

        public func applying(_ other: SymbolConfiguration?) -> SymbolConfiguration {
            guard var result = other else { return self }
            (result.size, result.weight, result.scale) = (
                result.size ?? size, result.weight ?? weight, result.scale ?? scale
            )
            if result.mode == nil { (result.mode, result.colors) = (mode, colors) }
            return result
        }

        fileprivate func bitmap(of symbol: Image, scale pixels: CGFloat) -> UIImage? {
            let first: Color = colors.first ?? .black
            let sized: some View = symbol.symbolRenderingMode(mode).font(
                .system(size: size ?? UIFont.labelFontSize, weight: weight)
            )
            .imageScale(scale ?? .medium)
            let colored: AnyView =
                mode == .palette
                ? AnyView(sized.foregroundStyle(first, colors.dropFirst().first ?? first, colors.last ?? first))
                : AnyView(sized.foregroundStyle(first))
            return OffscreenScene(colored, scale: pixels, traits: .current).bitmap().map {
                UIImage(cgImage: CGImage($0), scale: pixels).withRenderingMode(
                    colors.isEmpty ? .alwaysTemplate : .alwaysOriginal)
            }
        }
    }

    public convenience init?(systemName name: String, withConfiguration configuration: SymbolConfiguration?) {
        let symbol: UIImage = UIImage(Image(systemName: name), isSymbol: true).configured(configuration)
        self.init(Image(uiImage: symbol), scale: symbol.scale)
    }

    public func withConfiguration(_ configuration: SymbolConfiguration) -> UIImage { configured(configuration) }
    public func applyingSymbolConfiguration(_ configuration: SymbolConfiguration) -> UIImage? {
        configured(configuration)
    }

    /// A symbol becomes a bitmap, as an `Image` has no size of its own. Any other image stays as it is.
    func configured(_ configuration: SymbolConfiguration?) -> UIImage {
        isSymbolImage ? configuration?.bitmap(of: Image(uiImage: self), scale: scale) ?? self : self
    }
}
