/// A scrolling page of editable text.
public struct TextEditor: View, NamedInLayoutTree {
    private let text: Binding<String>

    public init(text: Binding<String>) {
        self.text = text
    }

    @MainActor public var body: some View {
        Editable(TextEntry(text, isMultiline: true)) {
            EditorPage(text: $0).spokenAsField(text: $0, placeholder: nil, title: nil)
        }
    }
}

private struct EditorPage: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let text: String

    var body: some View {
        // An empty editor still has a line for the caret.
        Text(verbatim: text.isEmpty ? " " : text).lineLimit(nil).textCase(nil).defaultForeground(Color.primary)
            .fixedSize(horizontal: false, vertical: true).padding(environment.look.field.editorPadding)
            .padding(environment.contentMargins)
            .frame(minWidth: 0, maxWidth: .infinity, minHeight: 0, maxHeight: .infinity, alignment: alignment)
            .clipped().background(ground, in: Rectangle()).startingSeparator().hiddenFromLayoutTree()
    }

    private var ground: Color {
        environment.controlContext == .listRow || !environment.listSettings.showsBackground
            ? .clear : Color(system: .background)
    }

    private var alignment: Alignment {
        switch environment.multilineTextAlignment {
        case .leading: .topLeading
        case .center: .top
        case .trailing: .topTrailing
        }
    }
}
