import TintypeDiagnostics
import TintypeGraphics

// Texts, images and symbols are drawn by the boxes that draw them anywhere else.
extension GraphicsContext {
    public struct ResolvedText {
        fileprivate let view: DetachedView
        /// Nil keeps the text's own colours.
        private var chosenShading: Shading?

        fileprivate init(view: DetachedView) {
            self.view = view
        }

        public var shading: Shading {
            get { chosenShading ?? .foreground }
            set { chosenShading = newValue }
        }

        fileprivate var tint: Shading? { chosenShading }

        public func measure(in size: CGSize) -> CGSize { view.dimensions(in: ProposedViewSize(size)).size }
        public func firstBaseline(in size: CGSize) -> CGFloat {
            view.dimensions(in: ProposedViewSize(size))[.firstTextBaseline]
        }
        public func lastBaseline(in size: CGSize) -> CGFloat {
            view.dimensions(in: ProposedViewSize(size))[.lastTextBaseline]
        }
    }

    public struct ResolvedImage {
        fileprivate let view: DetachedView
        public var shading: Shading?

        public var size: CGSize { view.dimensions(in: .unspecified).size }
        public var baseline: CGFloat { view.dimensions(in: .unspecified)[.firstTextBaseline] }
    }

    public struct ResolvedSymbol {
        fileprivate let box: ViewBox

        public var size: CGSize { box.frame.size }
    }

    public func resolve(_ text: Text) -> ResolvedText { ResolvedText(view: DetachedView(text, in: sheet.box)) }

    public func resolve(_ image: Image) -> ResolvedImage { ResolvedImage(view: DetachedView(image, in: sheet.box)) }

    public func resolveSymbol<ID: Hashable>(id: ID) -> ResolvedSymbol? {
        sheet.symbols.first { $0.trait(TagTrait.self) ?? $0.trait(IdentityTrait.self) == AnyHashable(id) }.map(
            ResolvedSymbol.init)
    }

    public func draw(_ text: ResolvedText, in rect: CGRect) {
        let size: CGSize = text.measure(in: rect.size)
        draw(
            text.view.items(in: ProposedViewSize(rect.size)), of: size, in: CGRect(origin: rect.origin, size: size),
            tint: text.tint)
    }

    public func draw(_ text: ResolvedText, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(text, in: CGRect(size: text.view.dimensions(in: .unspecified).size, with: anchor, at: point))
    }

    public func draw(_ text: Text, in rect: CGRect) { draw(resolve(text), in: rect) }

    public func draw(_ text: Text, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(text), at: point, anchor: anchor)
    }

    public func draw(_ image: ResolvedImage, in rect: CGRect, style: FillStyle = FillStyle()) {
        if !style.isAntialiased, rect != rect.integral || !transform.isIdentity {
            sheet.box.graph.report(.unsupported, "the edges of an image in a canvas are always antialiased")
        }
        let proposal = ProposedViewSize(rect.size)
        draw(
            image.view.items(in: proposal), of: image.view.dimensions(in: proposal).size, in: rect, tint: image.shading)
    }

    public func draw(_ image: ResolvedImage, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(image, in: CGRect(size: image.size, with: anchor, at: point))
    }

    public func draw(_ image: Image, in rect: CGRect, style: FillStyle = FillStyle()) {
        draw(resolve(image), in: rect, style: style)
    }

    public func draw(_ image: Image, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(resolve(image), at: point, anchor: anchor)
    }

    public func draw(_ symbol: ResolvedSymbol, in rect: CGRect) {
        draw([.group(.isolate, symbol.box.drawnItems)], of: symbol.size, in: rect, tint: nil)
    }

    public func draw(_ symbol: ResolvedSymbol, at point: CGPoint, anchor: UnitPoint = .center) {
        draw(symbol, in: CGRect(size: symbol.size, with: anchor, at: point))
    }

    /// Stretches a drawing of some size over a rectangle.
    private func draw(_ items: [DisplayItem], of size: CGSize, in rect: CGRect, tint: Shading?) {
        guard size.width > 0, size.height > 0, rect.width > 0, rect.height > 0 else { return }
        let placed: [DisplayItem] = items.transformed(
            by: CGAffineTransform(translationX: rect.minX, y: rect.minY).scaledBy(
                x: rect.width / size.width, y: rect.height / size.height))
        guard let tint else { return emit(placed) }
        let cover = Path(rect.insetBy(dx: -rect.height, dy: -rect.height))
        emit([.group(.mask(placed), tint.items(in: rect, context: self) { [.fill(cover, FillStyle(), $0)] })])
    }
}

/// A view that is mounted only to be drawn into a canvas.
private struct DetachedView {
    private let hosted: HostedView<ZStackLayout, AnyView>

    init(_ view: some View, in canvas: ViewBox) {
        hosted = HostedView(in: canvas, affectsSize: false)
        hosted.update(AnyView(view), in: ZStackLayout(), role: .transparent, environment: canvas.environment)
    }

    func dimensions(in proposal: ProposedViewSize) -> ViewDimensions {
        hosted.box.map { ViewDimensions(of: $0, in: proposal) } ?? ViewDimensions(size: .zero)
    }

    func items(in proposal: ProposedViewSize) -> [DisplayItem] {
        hosted.box?.place(at: .zero, proposal: proposal, context: PlacementContext())
        return hosted.box?.drawnItems ?? []
    }
}

extension CGRect {
    fileprivate init(size: CGSize, with anchor: UnitPoint, at point: CGPoint) {
        let inside: CGPoint = anchor.point(in: size)
        self.init(origin: CGPoint(x: point.x - inside.x, y: point.y - inside.y), size: size)
    }
}
