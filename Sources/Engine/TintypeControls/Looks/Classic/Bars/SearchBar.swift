import TintypeDiagnostics

/// The search field under a title.
struct SearchBar: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let field: SearchField
    /// How much of the field's height has scrolled away.
    let shrinkage: CGFloat

    var body: some View {
        let look: BarLook = environment.look.bar
        let warning = Diagnostic(.unsupported, "a search field in an iPad's toolbar is drawn under the title")
        HStack(spacing: 12) {
            RoundedRectangle(cornerRadius: look.searchCornerRadius).fill(Color(system: .tertiaryFill))
                .frame(height: max(0, environment.scaled(look.searchFieldHeight) - shrinkage))
                .overlay { if shrinkage < 6 { entry } }.actingAsSearchField(field)
            if field.isActive { Button("Cancel") { field.dismiss() }.buttonStyle(.borderless) }
        }
        .imposing(.body, .tint).lineLimit(1)
        .reporting(field.isInToolbar && environment.hasRoomOfPad ? warning : nil)
    }

    private var entry: some View {
        let text: String = field.text.wrappedValue
        return HStack(spacing: 5) {
            Image(systemName: "magnifyingglass")
            (text.isEmpty ? field.prompt : Text(text)).imposing(.body, text.isEmpty ? Color.secondary : .primary)
                .frame(maxWidth: .infinity, alignment: .leading)
            if !text.isEmpty { Image(systemName: "xmark.circle.fill").onFingerTap { field.text.wrappedValue = "" } }
        }
        .imposing(.body, Color.secondary).padding(.horizontal, 6)
    }
}
