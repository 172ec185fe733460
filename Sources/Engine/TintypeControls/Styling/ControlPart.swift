/// A view that the user gave to a control, such as its label, with its type erased for a style's configuration.
nonisolated struct ControlPart: View {
    private let content: AnyView
    let isEmpty: Bool
    let isText: Bool

    init<Content: View>(_ content: Content) {
        self.content = AnyView(content)
        (isEmpty, isText) = (Content.self == EmptyView.self, Content.self == Text.self)
    }

    var body: some View { content.hiddenFromLayoutTree(false) }

    /// Nil for a part that was left out.
    var ifPresent: ControlPart? { isEmpty ? nil : self }
}

/// A title with any further views under it as subtitles, which is how iOS shows a label made of several.
struct TitleStack<Content: View>: View {
    let content: Content

    var body: some View {
        SubviewReader(content) { views in
            if views.count > 1 {
                VStack(alignment: .leading) {
                    views[0]
                    SubviewReader(content.font(.subheadline).defaultForeground(Color.secondary)) {
                        ForEach($0.dropFirst()) { $0 }
                    }
                }
            } else {
                views.first
            }
        }
        .hiddenFromLayoutTree()
    }
}
