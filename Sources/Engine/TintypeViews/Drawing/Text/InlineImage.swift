import TintypeGraphics
import TintypeText

nonisolated extension Text {
    public init(_ image: Image) {
        self.init(content: InlineImageContent(image: image))
    }
}

extension LocalizedStringKey.StringInterpolation {
    public mutating func appendInterpolation(_ image: Image) {
        appendInterpolation(Text(image))
    }
}

private struct InlineImageContent: TextContent {
    let image: Image

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        var own: EnvironmentValues = environment
        own.textAttributes = attributes
        if let foreground = attributes.foreground { own.setForeground([foreground.style]) }
        let inline = InlineImage(image: image.resolved(in: own), environment: own)
        return [
            StyledRun(string: "\u{FFFC}", attributes: attributes, diagnostics: inline.image.diagnostics, image: inline)
        ]
    }
}

/// An image in a line of text, in the font and colour of its run.
struct InlineImage {
    let image: any ResolvedImage
    let environment: EnvironmentValues

    var attachment: TextRun.Attachment {
        TextRun.Attachment(size: image.size, descent: image.baseline.map { image.size.height - $0 } ?? 0)
    }

    func items(in rect: CGRect) -> [DisplayItem] { image.items(in: rect, environment: environment) }
}
