import TintypeGraphics

/// A picture: an asset, a symbol or a bitmap.
/// Support: partial. Variable values are left out.
nonisolated public struct Image: Equatable, Sendable {
    public enum ResizingMode: Hashable, Sendable {
        case tile, stretch
    }

    public enum TemplateRenderingMode: Hashable, Sendable {
        case template, original
    }

    public enum Interpolation: Hashable, Sendable {
        case none, low, medium, high
    }

    public enum Scale: Hashable, Sendable {
        case small, medium, large
    }

    enum Source: Equatable {
        case symbol(String, variableValue: Double?)
        case asset(AssetName, variableValue: Double?)
        case bitmap(Bitmap, scale: CGFloat)
    }

    struct Resizing: Equatable {
        var capInsets: EdgeInsets
        var mode: ResizingMode
    }

    /// What VoiceOver says of it.
    package enum Caption: Equatable, Sendable {
        case name, decorative
        case words(Text)
    }

    let source: Source
    package var caption: Caption = .name
    private(set) var resizing: Resizing?
    private(set) var templateMode: TemplateRenderingMode?
    private(set) var symbolMode: SymbolRenderingMode?
    private(set) var quality: Interpolation = .high
    private(set) var isAntialiased: Bool = true
    private(set) var isFromUIKit: Bool = false

    init(source: Source) {
        self.source = source
    }

    public init(systemName: String) {
        self.init(systemName: systemName, variableValue: nil)
    }

    public init(systemName: String, variableValue: Double?) {
        source = .symbol(systemName, variableValue: variableValue)
    }

    /// `scale` is the bitmap's pixels per point.
    package init(bitmap: Bitmap, scale: CGFloat) {
        source = .bitmap(bitmap, scale: scale.isFinite && scale > 0 ? scale : 1)
    }

    public func resizable(capInsets: EdgeInsets = EdgeInsets(), resizingMode: ResizingMode = .stretch) -> Image {
        with { $0.resizing = Resizing(capInsets: capInsets, mode: resizingMode) }
    }

    public func renderingMode(_ renderingMode: TemplateRenderingMode?) -> Image {
        with { $0.templateMode = renderingMode }
    }

    public func symbolRenderingMode(_ mode: SymbolRenderingMode?) -> Image { with { $0.symbolMode = mode } }

    public func interpolation(_ interpolation: Interpolation) -> Image { with { $0.quality = interpolation } }

    public func antialiased(_ isAntialiased: Bool) -> Image { with { $0.isAntialiased = isAntialiased } }

    package var takenFromUIKit: Image { with { $0.isFromUIKit = true } }

    var rigid: Image { with { $0.resizing = nil } }

    private func with(_ change: (inout Image) -> Void) -> Image {
        var image: Image = self
        change(&image)
        return image
    }
}

nonisolated extension Image: PrimitiveView, BoxView {
    static var boxType: PrimitiveBox<Self>.Type { ImageBox.self }
    public static var _nodeType: _NodeType<Self> { _NodeType(BoxNode<Self>.self) }
}

nonisolated extension View {
    public func flipsForRightToLeftLayoutDirection(_ enabled: Bool) -> some View {
        EnvironmentReader { scaleEffect(x: enabled && $0.isRightToLeft ? -1 : 1, y: 1) }
    }
}
