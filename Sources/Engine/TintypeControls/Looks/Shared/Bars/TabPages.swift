/// The page that shows, over a row of dots.
struct TabPages: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let tabs: [Subview]
    @Binding var current: Int
    let index: Visibility

    var body: some View {
        VStack { if tabs.indices.contains(current) { tabs[current] } }.filling().clipped()
            .overlay(alignment: .bottom) { if index == .visible || (index == .automatic && tabs.count > 1) { dots } }
    }

    private var dots: some View {
        PageDots(count: tabs.count, current: current, showsBackground: environment.tabSettings.showsIndexBackground)
            .padding(.bottom, environment.look.tab.indexMargin)
    }
}
