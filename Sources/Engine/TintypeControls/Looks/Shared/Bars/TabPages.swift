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
        let look: TabLook = environment.look.tab
        let first: Int = max(0, min(current - look.dotCapacity / 2, tabs.count - look.dotCapacity))
        return HStack(spacing: look.dotSpacing) {
            ForEach(first..<min(first + look.dotCapacity, tabs.count), id: \.self) { page in
                Circle().fill(.white.opacity(page == current ? 1 : 0.45)).frame(
                    width: look.dotSize, height: look.dotSize)
            }
        }
        .padding(.horizontal, look.indexHeight / 2).frame(height: look.indexHeight)
        .background {
            if environment.tabSettings.showsIndexBackground { Capsule().fill(Color(white: 0.5, opacity: 0.45)) }
        }
        .padding(.bottom, look.indexMargin)
    }
}
