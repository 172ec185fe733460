extension NSAttributedString.Key {
    public static let font: Self = Self("NSFont")
    public static let foregroundColor: Self = Self("NSColor")
    public static let backgroundColor: Self = Self("NSBackgroundColor")
    public static let kern: Self = Self("NSKern")
}

public struct NSStringDrawingOptions: OptionSet, Sendable {
    public static let usesLineFragmentOrigin: Self = Self(rawValue: 1)
    public static let usesFontLeading: Self = Self(rawValue: 2)
    public static let truncatesLastVisibleLine: Self = Self(rawValue: 32)

    public let rawValue: Int

    public init(rawValue: Int) { self.rawValue = rawValue }
}

extension StringProtocol {
    /// The size of the string without wrapping, in the attributes' font and kerning.
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        boundingRect(with: .zero, attributes: attributes, context: nil).size
    }

    /// Lines wrap only with `usesLineFragmentOrigin`, and a length of zero is no limit. The height is a limit only with
    /// `truncatesLastVisibleLine`.
    /// Support: drawn. The `context` is always nil.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: Never?
    ) -> CGRect {
        let font = Font(attributes?[.font] as? UIFont ?? .systemFont(ofSize: 12))
        let kerning: CGFloat =
            attributes?[.kern] as? CGFloat ?? CGFloat((attributes?[.kern] as? NSNumber)?.doubleValue ?? 0)
        let width: CGFloat? = options.contains(.usesLineFragmentOrigin) && size.width > 0 ? size.width : nil
        let truncates: Bool = options.contains([.usesLineFragmentOrigin, .truncatesLastVisibleLine]) && size.height > 0
        // UIKit doesn't round to pixels, so a fine grid stands for none.
        let scene = OffscreenScene(
            Text(verbatim: String(self)).font(font).kerning(kerning),
            proposal: ProposedViewSize(width: width, height: truncates ? size.height : nil), scale: 64)
        scene.diagnostics.forEach(SceneContext.currentOrDefault.report)
        return CGRect(origin: .zero, size: scene.size)
    }
}

extension NSString {
    public func size(withAttributes attributes: [NSAttributedString.Key: Any]? = nil) -> CGSize {
        description.size(withAttributes: attributes)
    }

    /// Support: drawn. The `context` is always nil.
    public func boundingRect(
        with size: CGSize, options: NSStringDrawingOptions = [], attributes: [NSAttributedString.Key: Any]? = nil,
        context: Never?
    ) -> CGRect {
        description.boundingRect(with: size, options: options, attributes: attributes, context: context)
    }
}
