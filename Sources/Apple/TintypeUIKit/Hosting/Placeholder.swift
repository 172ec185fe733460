import TintypeDiagnostics
import TintypeGraphics

/// A labelled box in place of something that can't be drawn. It fills what it is offered, as a plain `UIView` does, and
/// lets what lies behind it show.
package struct Placeholder: View {
    private let name: String
    private let kind: String

    package init(for name: String, kind: String) {
        self.name = String(name.prefix { $0 != "<" })
        self.kind = kind
    }

    package var body: some View {
        Color.gray.opacity(0.15)
            .overlay { Rectangle().strokeBorder(Color.gray, style: StrokeStyle(lineWidth: 1, dash: [4, 3])) }
            .overlay {
                Text(verbatim: name).font(.system(size: 12)).foregroundColor(.gray).lineLimit(1).minimumScaleFactor(0.5)
                    .padding(2)
            }
            .clipped().leftOutOfAudits()
            .reporting(
                Diagnostic(.placeholder, "\(name) is \(kind), so it is drawn as a labelled box that fills its space"))
    }
}
