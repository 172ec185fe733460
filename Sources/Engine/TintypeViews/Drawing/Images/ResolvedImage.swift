import TintypeDiagnostics
import TintypeGraphics
import TintypeSymbols
import TintypeText

/// An image with everything looked up in its environment: what a box, a text or a canvas measures and draws.
protocol ResolvedImage {
    /// Applies the style with the given index in `styles` to what it is handed.
    typealias Filler = (_ style: Int, _ draw: (Paint) -> [DisplayItem]) -> [DisplayItem]

    var size: CGSize { get }
    /// From the top. Only a symbol that is not resizable has one.
    var baseline: CGFloat? { get }
    /// The least size of a resizable image. Nil if it is rigid.
    var minimumSize: CGSize? { get }
    var styles: [any ShapeStyle] { get }
    var diagnostics: [Diagnostic] { get }

    func items(in rect: CGRect, fill: Filler) -> [DisplayItem]
}

extension ResolvedImage {
    var baseline: CGFloat? { nil }

    /// Draws without animating the styles.
    func items(in rect: CGRect, environment: EnvironmentValues) -> [DisplayItem] {
        items(in: rect) { index, draw in
            styles[index].fill(in: environment).items(in: rect, draw: draw)
        }
    }
}

extension Image {
    func resolved(in environment: EnvironmentValues) -> any ResolvedImage {
        let content: any ResolvedImage = content(in: environment)
        guard environment.hidesContent else { return content }
        guard environment.showsPlaceholders, case .symbol = source, content.baseline != nil else {
            return RedactedImage(base: content)
        }
        return SymbolPlaceholder(in: environment)
    }

    func content(in environment: EnvironmentValues) -> any ResolvedImage {
        do throws(TintypeError) {
            switch source {
            case .symbol("", _), .asset(AssetName("", bundle: nil), _):
                // A common way to write "no image here".
                return ResolvedBitmap(self, bitmap: Bitmap(width: 0, height: 0, bytes: []), scale: 1)
            case .symbol(let name, let value):
                return try ResolvedSymbol(self, name: name, variableValue: value, in: symbolEnvironment(environment))
            case .asset(let name, let value):
                var picture = try ResolvedBitmap(self, asset: name, in: environment)
                if let value, value < 1 {
                    picture.diagnostics = [
                        Diagnostic(.unsupported, "the variable value of \"\(name.name)\" is not drawn")
                    ]
                }
                return picture
            case .bitmap(let bitmap, let scale):
                return ResolvedBitmap(self, bitmap: bitmap, scale: scale)
            }
        } catch {
            return MissingImage(
                size: missingSize(in: environment), minimumSize: resizing.map { _ in .zero },
                diagnostics: [Diagnostic(.missingAsset, error.description)])
        }
    }

    /// A symbol that has no stand-in still takes its room, if that is known.
    private func missingSize(in environment: EnvironmentValues) -> CGSize {
        let side: CGFloat = environment.symbolFont.size
        guard case .symbol(let name, _) = source, let ems = try? SymbolCatalog.installed.get().size(ofUndrawn: name)
        else { return CGSize(width: side.rounded(), height: side.rounded()) }
        let scale: CGFloat = side * environment.imageScale.factor
        return CGSize(width: (ems.width * scale).rounded(), height: (ems.height * scale).rounded())
    }

    /// Whether UIKit made the image, and no bar or segment is to make it over.
    func isFinished(in environment: EnvironmentValues) -> Bool { isFromUIKit && environment.imposedStyle == nil }

    /// A symbol that UIKit made has its size already.
    private func symbolEnvironment(_ environment: EnvironmentValues) -> EnvironmentValues {
        guard isFinished(in: environment) else { return environment }
        var own: EnvironmentValues = environment
        (own.textAttributes, own.imageScale, own.symbolVariants) = (TextAttributes(), .medium, .none)
        return own
    }
}

/// A crossed box, in colours that nobody would take for part of a design.
private struct MissingImage: ResolvedImage {
    let size: CGSize
    let minimumSize: CGSize?
    let diagnostics: [Diagnostic]

    var styles: [any ShapeStyle] { [] }

    func items(in rect: CGRect, fill: Filler) -> [DisplayItem] {
        var lines = Path(rect)
        lines.addLines([rect.origin, CGPoint(x: rect.maxX, y: rect.maxY)])
        lines.addLines([CGPoint(x: rect.maxX, y: rect.minY), CGPoint(x: rect.minX, y: rect.maxY)])
        let ground: DisplayItem = .fill(Path(rect), FillStyle(), .color(RGBA.missingAsset.multiplyingAlpha(by: 0.15)))
        let cross: DisplayItem = .stroke(lines, StrokeStyle(lineWidth: 1.5), .color(.missingAsset))
        return [.group(.clip(Path(rect), FillStyle()), [ground, cross])]
    }
}

private struct RedactedImage: ResolvedImage {
    let base: any ResolvedImage

    var size: CGSize { base.size }
    var baseline: CGFloat? { base.baseline }
    var minimumSize: CGSize? { base.minimumSize }
    var diagnostics: [Diagnostic] { base.diagnostics }
    var styles: [any ShapeStyle] { [ForegroundStyle()] }

    func items(in rect: CGRect, fill: Filler) -> [DisplayItem] {
        fill(0) { [.redaction(of: rect, cornerRadius: baseline == nil ? 0 : rect.height / 8, paint: $0)] }
    }
}

/// What every symbol is replaced with: a square of the font's size, in the room of a circular symbol.
private struct SymbolPlaceholder: ResolvedImage {
    let size: CGSize
    let baseline: CGFloat?
    private let side: CGFloat

    var minimumSize: CGSize? { nil }
    var diagnostics: [Diagnostic] { [] }
    var styles: [any ShapeStyle] { [ForegroundStyle()] }

    init(in environment: EnvironmentValues) {
        side = environment.symbolFont.size * environment.imageScale.factor
        size = CGSize(width: (1.18 * side).rounded(), height: (1.145 * side).rounded())
        baseline = (size.height / 2 + Symbol.halfCapHeight * environment.symbolFont.size).rounded()
    }

    func items(in rect: CGRect, fill: Filler) -> [DisplayItem] {
        let square: CGRect = rect.insetBy(dx: (rect.width - side) / 2, dy: (rect.height - side) / 2)
        return fill(0) { [.redaction(of: square, cornerRadius: side / 8, paint: $0)] }
    }
}

extension RGBA {
    static let missingAsset: RGBA = RGBA(red: 1, green: 0, blue: 1)
}

extension [DisplayItem] {
    func mirrored(in rect: CGRect) -> [DisplayItem] {
        let mirror = CGAffineTransform(a: -1, b: 0, c: 0, d: 1, tx: 2 * rect.midX, ty: 0)
        return [.group(.transform(ProjectionTransform(mirror)), self)]
    }

    /// Paints `rect`, and a little around it, wherever these items are opaque.
    func asMask(for paint: Paint, in rect: CGRect, overhang: CGFloat = 1) -> [DisplayItem] {
        [.group(.mask(self), [.fill(Path(rect.insetBy(dx: -overhang, dy: -overhang)), FillStyle(), paint)])]
    }
}
