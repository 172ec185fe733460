import TintypeGraphics

/// Draws laid-out text in place of the system.
public protocol TextRenderer: Animatable {
    var displayPadding: EdgeInsets { get }

    func draw(layout: Text.Layout, in context: inout GraphicsContext)
    func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize
}

extension TextRenderer {
    /// Drawing is never clipped here, so none is needed.
    public var displayPadding: EdgeInsets { EdgeInsets() }

    public func sizeThatFits(proposal: ProposedViewSize, text: TextProxy) -> CGSize { text.sizeThatFits(proposal) }
}

public struct TextProxy {
    let measure: (ProposedViewSize) -> CGSize

    public func sizeThatFits(_ proposal: ProposedViewSize) -> CGSize { measure(proposal) }
}

/// A value that a run of text carries to its renderer.
public protocol TextAttribute: Hashable {}

/// A run's `TextAttribute`s, by their types.
struct CustomTextAttributes: Equatable, @unchecked Sendable {
    var values: [ObjectIdentifier: AnyHashable] = [:]

    func inheriting(from outer: CustomTextAttributes) -> CustomTextAttributes {
        outer.values.isEmpty ? self : CustomTextAttributes(values: values.merging(outer.values) { own, _ in own })
    }
}

nonisolated extension Text {
    public func customAttribute<Attribute: TextAttribute>(_ value: Attribute) -> Text {
        var text: Text = self
        text.attributes.custom.values[ObjectIdentifier(Attribute.self)] = value
        return text
    }
}

nonisolated extension View {
    public func textRenderer(_ renderer: some TextRenderer) -> some View {
        RenderedText(content: self, renderer: renderer)
    }
}

nonisolated private struct RenderedText<Content: View, Renderer: TextRenderer>: View, Animatable {
    let content: Content
    var renderer: Renderer

    var animatableData: Renderer.AnimatableData {
        get { renderer.animatableData }
        set { renderer.animatableData = newValue }
    }

    var body: some View { content.writingEnvironment(renderer) { $0.textRenderer = $1 } }
}

extension EnvironmentValues {
    private enum TextRendererKey: EnvironmentKey {
        static var defaultValue: (any TextRenderer)? { nil }
    }

    var textRenderer: (any TextRenderer)? {
        get { self[TextRendererKey.self] }
        set { self[TextRendererKey.self] = newValue }
    }
}

/// Support: drawn. Glyphs are placed as finely as they can be, whatever the `options`.
extension GraphicsContext {
    public func draw(_ line: Text.Layout.Line, options: Text.Layout.DrawingOptions = []) {
        for run in line { draw(run) }
    }

    public func draw(_ run: Text.Layout.Run, options: Text.Layout.DrawingOptions = []) { draw(run[...]) }
    public func draw(_ slice: Text.Layout.RunSlice, options: Text.Layout.DrawingOptions = []) { emit(slice.items) }
}
