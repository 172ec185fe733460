import TintypeDiagnostics
import TintypeGraphics

public struct NSStringDrawingOptions: OptionSet, Sendable {
    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
    public static let usesFontLeading: Self = Self(rawValue: 2)
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

extension NSAttributedString {
    /// The size of the string without wrapping.
    public func size() -> CGSize { boundingRect(with: .zero, context: nil).size }

    /// Lines wrap only with `usesLineFragmentOrigin`, and a length of zero is no limit. The height is a limit only with
    /// `truncatesLastVisibleLine`.
    /// Support: drawn. The `context` is always nil.
    public func boundingRect(with size: CGSize, options: NSStringDrawingOptions = [], context: Never?) -> CGRect {
        let wraps: Bool = options.contains(.usesLineFragmentOrigin) && size.width > 0
        let truncates: Bool = options.contains([.usesLineFragmentOrigin, .truncatesLastVisibleLine]) && size.height > 0
        return CGRect(
            origin: .zero,
            size: scene(width: wraps ? size.width : nil, height: truncates ? size.height : nil, fills: false).size)
    }

    public func draw(at point: CGPoint) {
        UIGraphicsGetCurrentContext()?.draw(scene(width: nil, fills: false).items, at: point)
    }

    public func draw(in rect: CGRect) {
        guard let context = UIGraphicsGetCurrentContext() else { return }
        context.saveGState()
        context.clip(to: rect)
        context.draw(scene(width: rect.width, fills: true).items, at: rect.origin)
        context.restoreGState()
    }

    private func scene(width: CGFloat?, height: CGFloat? = nil, fills: Bool) -> OffscreenScene {
        let block = TextBlock(self)
        let view: some View = block.view.frame(
            width: fills ? width : nil, alignment: Alignment(horizontal: block.alignment.horizontal, vertical: .top))
        // UIKit doesn't round to pixels, so a fine grid stands for none.
        let scene = OffscreenScene(
            view, proposal: ProposedViewSize(width: width, height: height), scale: 64, traits: .current)
        let faults: [Diagnostic] =
            fills ? block.undrawnFeatures.map { Diagnostic(.unsupported, "a string is drawn without \($0)") } : []
        (scene.diagnostics + faults).forEach(SceneContext.currentOrDefault.report)
        return scene
    }
}

/// Support: drawn. The `context` is always nil.
extension StringProtocol {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        styled(attributes).size()
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: Never?
    ) -> CGRect {
        styled(attributes).boundingRect(with: size, options: options, context: context)
    }

    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        styled(attributes).draw(at: point)
    }
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        styled(attributes).draw(in: rect)
    }

    private func styled(_ attributes: [NSAttributedString.Key: Any]?) -> NSAttributedString {
        // An empty string keeps no attributes, and yet is as tall as a line of its font.
        NSAttributedString(string: isEmpty ? "\u{200B}" : String(self), attributes: attributes)
    }
}

/// Support: drawn. The `context` is always nil.
extension NSString {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attributes)
    }

    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: Never?
    ) -> CGRect {
        description.boundingRect(with: size, options: options, attributes: attributes, context: context)
    }

    public func draw(at point: CGPoint, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        description.draw(at: point, withAttributes: attributes)
    }
    public func draw(in rect: CGRect, withAttributes attributes: [NSAttributedString.Key: Any]? = nil) {
        description.draw(in: rect, withAttributes: attributes)
    }
}
