/// The font and colour of what UIKit draws, such as a bar's title. It takes only the words from a text, so no modifier
/// inside or outside has a say.
struct ImposedStyle: EnvironmentKey {
    static var defaultValue: ImposedStyle? { nil }

    let font: Font
    let foreground: AnyShapeStyle
}

extension EnvironmentValues {
    var imposedStyle: ImposedStyle? {
        get { self[ImposedStyle.self] }
        set { self[ImposedStyle.self] = newValue }
    }
}

extension View {
    nonisolated package func imposing(_ font: Font, _ foreground: some ShapeStyle) -> some View {
        writingEnvironment((font, foreground)) { environment, style in
            environment.imposedStyle = ImposedStyle(font: style.0, foreground: AnyShapeStyle(style.1))
            (environment.lineSpacing, environment.minimumScaleFactor, environment.redactionReasons) = (0, 1, [])
        }
    }
}
