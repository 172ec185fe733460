import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct DrawingModifierTests {
    private let text: some View = Text("Waffle 1171")
    private let lines: some View = Text("Waffles with cream and a few berries").frame(width: 120)
    private let tile: some View = Color.orange.frame(width: 60, height: 40)
    private let symbol: some View = Image(systemName: "heart")
    private let shader = Shader(function: ShaderFunction(library: .default, name: "ripple"), arguments: [])

    @Test func aCaseFailsIfItsModifierDoesNothing() async throws {
        #expect(try await ModifierCase.drawn("", text) { $0.help("a") }.fault() == "changes no pixel")
        #expect(try await ModifierCase.reported("", text) { $0.bold() }.fault() == "gives no diagnostic")
    }

    @Test func texts() async {
        await ModifierCase.check([
            .drawn("font", text) { $0.font(.title) },
            .drawn("fontWeight", text) { $0.fontWeight(.black) },
            .drawn("fontDesign", text) { $0.fontDesign(.monospaced) },
            .reported("fontWidth", text) { $0.fontWidth(.condensed) },
            .drawn("bold", text) { $0.bold() },
            .drawn("italic", text) { $0.italic() },
            .drawn("monospaced", text) { $0.monospaced() },
            .drawn("monospacedDigit", text) { $0.monospacedDigit() },
            .drawn("kerning", text) { $0.kerning(3) },
            .drawn("tracking", text) { $0.tracking(3) },
            .drawn("textRenderer", text) { $0.textRenderer(Blank()) },
            .drawn("baselineOffset", text) { $0.baselineOffset(9) },
            .drawn("underline", text) { $0.underline() },
            .drawn("strikethrough", text) { $0.strikethrough() },
            .drawn("textCase", text) { $0.textCase(.uppercase) },
            .drawn("multilineTextAlignment", lines) { $0.multilineTextAlignment(.trailing) },
            .drawn("lineSpacing", lines) { $0.lineSpacing(9) },
            .drawn("lineLimit", lines) { $0.lineLimit(1) },
            .drawn("truncationMode", lines.lineLimit(1)) { $0.truncationMode(.head) },
            .drawn("minimumScaleFactor", lines.lineLimit(1)) { $0.minimumScaleFactor(0.3) },
            .drawn(
                "allowsTightening",
                VStack { ForEach(80..<100) { Text("Waffle 1171").lineLimit(1).frame(width: CGFloat($0)) } }
            ) { $0.allowsTightening(true) },
            .drawn("redacted", text) { $0.redacted(reason: .placeholder) },
            .drawn("unredacted", text) { $0.unredacted() }.inside { $0.redacted(reason: .placeholder) },
            .drawn("privacySensitive", text) { $0.privacySensitive() }.inside { $0.redacted(reason: .privacy) },
            .drawn("dynamicTypeSize", text) { $0.dynamicTypeSize(.xxxLarge) },
            .reported("textScale", text) { $0.textScale(.secondary) },
            .reported("typesettingLanguage", text) { $0.typesettingLanguage(Locale.Language(identifier: "th")) },
        ])
    }

    @Test func stylesAndSymbols() async {
        await ModifierCase.check([
            .drawn("foregroundStyle", text) { $0.foregroundStyle(.red) },
            .drawn("foregroundColor", text) { $0.foregroundColor(.red) },
            .drawn("tint", Button("a") {}) { $0.tint(Color.red) },
            .drawn("accentColor", Button("a") {}) { $0.accentColor(.red) },
            .drawn("backgroundStyle", Rectangle().fill(.background)) { $0.backgroundStyle(.red) },
            .drawn("colorScheme", text) { $0.colorScheme(.dark) },
            .drawn("preferredColorScheme", text) { $0.preferredColorScheme(.dark) },
            .drawn("imageScale", symbol) { $0.imageScale(.large) },
            .drawn("symbolVariant", symbol) { $0.symbolVariant(.fill) },
            .drawn("symbolRenderingMode", Image(systemName: "plus.circle.fill").foregroundStyle(.red, .blue)) {
                $0.symbolRenderingMode(.monochrome)
            },
            .drawn("containerShape", ContainerRelativeShape()) { $0.containerShape(Circle()) },
            .reported("symbolEffect", symbol) { $0.symbolEffect(.disappear) },
            .reported("glassEffect", text) { $0.glassEffect() },
            .reported("glassEffectUnion", text) {
                Namespaced(view: $0) { $0.glassEffect().glassEffectUnion(id: 1, namespace: $1) }
            },
            .reported("backgroundExtensionEffect", tile) { $0.backgroundExtensionEffect() },
        ])
    }

    @Test func effects() async {
        await ModifierCase.check([
            .drawn("clipShape", tile) { $0.clipShape(Circle()) },
            .drawn("clipped", tile.frame(width: 20)) { $0.clipped() },
            .drawn("cornerRadius", tile) { $0.cornerRadius(9) },
            .drawn("mask", tile) { $0.mask { Circle() } },
            .drawn("hidden", tile) { $0.hidden() },
            .drawn("opacity", tile) { $0.opacity(0.5) },
            .drawn("blur", tile) { $0.blur(radius: 3) },
            .drawn("shadow", tile) { $0.shadow(radius: 3) },
            .drawn("hueRotation", tile) { $0.hueRotation(.degrees(90)) },
            .drawn("saturation", tile) { $0.saturation(0.2) },
            .drawn("brightness", tile) { $0.brightness(0.2) },
            .drawn("contrast", tile) { $0.contrast(0.2) },
            .drawn("grayscale", tile) { $0.grayscale(1) },
            .drawn("colorInvert", tile) { $0.colorInvert() },
            .drawn("colorMultiply", tile) { $0.colorMultiply(.blue) },
            .drawn("luminanceToAlpha", tile) { $0.luminanceToAlpha() },
            .drawn("blendMode", tile) { $0.blendMode(.difference) }.inside { $0.background(.blue) },
            .drawn("compositingGroup", tile.overlay(Color.blue)) { $0.compositingGroup() }.inside { $0.opacity(0.5) },
            .drawn("drawingGroup", tile.overlay(Color.blue)) { $0.drawingGroup() }.inside { $0.opacity(0.5) },
            .drawn("scaleEffect", tile) { $0.scaleEffect(2) },
            .drawn("rotationEffect", tile) { $0.rotationEffect(.degrees(20)) },
            .drawn("rotation3DEffect", tile) { $0.rotation3DEffect(.degrees(40), axis: (x: 0, y: 1, z: 0)) },
            .drawn("transformEffect", tile) { $0.transformEffect(CGAffineTransform(scaleX: 2, y: 1)) },
            .drawn("projectionEffect", tile) {
                $0.projectionEffect(ProjectionTransform(CGAffineTransform(scaleX: 2, y: 1)))
            },
            .drawn("visualEffect", tile) { $0.visualEffect { effect, _ in effect.opacity(0.5) } },
            .drawn("flipsForRightToLeftLayoutDirection", text) { $0.flipsForRightToLeftLayoutDirection(true) }.inside {
                $0.environment(\.layoutDirection, .rightToLeft)
            },
            .reported("layoutDirectionBehavior", text) { $0.layoutDirectionBehavior(.mirrors) }.inside {
                $0.environment(\.layoutDirection, .rightToLeft)
            },
            .reported("drawingGroup", tile) { $0.drawingGroup(colorMode: .linear) },
            .reported("colorEffect", tile) { $0.colorEffect(shader) },
            .reported("distortionEffect", tile) { $0.distortionEffect(shader, maxSampleOffset: .zero) },
            .reported("layerEffect", tile) { $0.layerEffect(shader, maxSampleOffset: .zero) },
        ])
    }
}

/// Gives a modifier the namespace that it asks for.
struct Namespaced<Content: View>: View {
    @Namespace private var namespace: Namespace.ID
    let view: AnyView
    @ViewBuilder let content: (AnyView, Namespace.ID) -> Content

    var body: some View { content(view, namespace) }
}

private struct Blank: TextRenderer {
    func draw(layout: Text.Layout, in context: inout GraphicsContext) {}
}
