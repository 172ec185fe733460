import TintypeDiagnostics
import TintypeGraphics

// Support in this file: reported. Not drawn.

// API that would change the picture and is not drawn. Each gives a diagnostic.

extension Text {
    public enum Scale: Hashable, Sendable {
        case `default`, secondary
    }
}

public struct PresentationSizing: Sendable {
    public static let automatic: PresentationSizing = PresentationSizing()
    public static let form: PresentationSizing = PresentationSizing()
    public static let page: PresentationSizing = PresentationSizing()
    public static let fitted: PresentationSizing = PresentationSizing()

    public func fitted(horizontal: Bool, vertical: Bool) -> PresentationSizing { self }
    public func sticky(horizontal: Bool = false, vertical: Bool = false) -> PresentationSizing { self }
}

nonisolated extension View {
    public func textScale(_ scale: Text.Scale, isEnabled: Bool = true) -> some View {
        undrawn("textScale", if: isEnabled && scale == .secondary)
    }

    public func typesettingLanguage(_ language: Locale.Language, isEnabled: Bool = true) -> some View {
        undrawn("typesettingLanguage", if: isEnabled)
    }

    /// Only an iPad's sheets have a choice of size.
    public func presentationSizing(_ sizing: PresentationSizing) -> some View {
        EnvironmentReader { undrawn("presentationSizing", if: $0.horizontalSizeClass == .regular) }
    }

    public func quickLookPreview(_ item: Binding<URL?>) -> some View {
        undrawn("quickLookPreview", if: item.wrappedValue != nil)
    }

    public func layoutDirectionBehavior(_ behavior: LayoutDirectionBehavior) -> some View {
        EnvironmentReader { undrawn("layoutDirectionBehavior", if: $0.layoutDirection == .rightToLeft) }
    }

    public func navigationSubtitle(_ subtitle: Text) -> some View { undrawn("navigationSubtitle") }

    public func navigationSubtitle(_ subtitle: some StringProtocol) -> some View { undrawn("navigationSubtitle") }

    public func backgroundExtensionEffect() -> some View { undrawn("backgroundExtensionEffect") }

    public func sectionIndexLabel(_ label: (some StringProtocol)?) -> some View {
        undrawn("sectionIndexLabel", if: label != nil)
    }

    public func tabViewBottomAccessory(@ViewBuilder content: () -> some View) -> some View {
        undrawn("tabViewBottomAccessory")
    }

    /// Support: reported. It is an inset, with no blur behind it.
    public func safeAreaBar(
        edge: VerticalEdge, alignment: HorizontalAlignment = .center, spacing: CGFloat? = nil,
        @ViewBuilder content: () -> some View
    ) -> some View {
        safeAreaInset(edge: edge, alignment: alignment, spacing: spacing, content: content)
            .undrawn("the blur behind a safeAreaBar")
    }

    private func undrawn(_ name: String, if isActive: Bool = true) -> some View {
        reporting(isActive ? Diagnostic(.unsupported, "\(name) is not drawn") : nil)
    }
}
