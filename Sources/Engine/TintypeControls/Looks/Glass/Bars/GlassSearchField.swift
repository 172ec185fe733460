/// The words and symbols of a search field, which its bar puts on a capsule.
struct SearchEntry: View {
    let field: SearchField
    let isFloating: Bool

    var body: some View {
        let text: String = field.text.wrappedValue
        HStack(spacing: isFloating ? 8 : 6) {
            Image(systemName: "magnifyingglass").imposing(.body.weight(.medium), Color.primary)
            (text.isEmpty ? field.prompt : Text(text))
                .imposing(.body.weight(.medium), text.isEmpty ? Color.secondary : .primary)
                .frame(maxWidth: .infinity, alignment: .leading)
            if !text.isEmpty {
                Image(systemName: "xmark.circle.fill").imposing(.body, Color.primary).onFingerTap {
                    field.text.wrappedValue = ""
                }
            }
        }
        .lineLimit(1).padding(.horizontal, isFloating ? 17 : 13)
    }
}

/// A search field on glass of its own, or only its symbol, with a button that ends a search in progress.
struct FloatingSearchField: View {
    let field: SearchField
    let height: CGFloat
    var isMinimized: Bool = false

    var body: some View {
        HStack(spacing: FloatingBar.capsuleSpacing) {
            ZStack {
                if isMinimized && !field.isActive {
                    BarSymbol(name: "magnifyingglass").frame(width: height, height: height).onBarGlass()
                } else {
                    SearchEntry(field: field, isFloating: true).frame(height: height).onBarGlass()
                }
            }.actingAsSearchField(field)
            if field.isActive { EndSearchButton(field: field, size: height) }
        }
        .standingApartInBar()
    }
}

struct EndSearchButton: View {
    let field: SearchField
    let size: CGFloat

    var body: some View {
        BarSymbol(name: "xmark").frame(width: size, height: size).onBarGlass().onTapGesture { field.dismiss() }
            .spokenAsButton(Text("Close"))
    }
}
