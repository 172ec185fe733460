/// The page that shows, over a row of dots.
struct TabPages: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let tabs: [Subview]
    @Binding var current: Int
    let index: Visibility

    var body: some View {
        VStack { if tabs.indices.contains(current) { tabs[current] } }.filling().clipped()
            .overlay(alignment: .bottom) { if index == .visible || (index == .automatic && tabs.count > 1) { dots } }
            .handling(GestureHandler(swipe, precedence: .interrupting))
    }

    /// A drag of 50 points turns the page, as a flick would.
    private var swipe: _Recognizer<Movement> {
        _Recognizer<Movement>.drag { $0.axis == .horizontal }
            .onEnded { movement in
                let next: Int = current + (movement.advance < 0 ? 1 : -1)
                if abs(movement.advance) >= 50, tabs.indices.contains(next) { current = next }
            }
    }

    private var dots: some View {
        PageDots(count: tabs.count, current: current, showsBackground: environment.tabSettings.showsIndexBackground)
            .describing { [value = "page \(current + 1) of \(tabs.count)"] semantics in
                semantics.change(creating: true) {
                    ($0.value, $0.traits, $0.aliases) = (value, [.adjustable], ["Pages"])
                }
            }
            .padding(.bottom, environment.look.tab.indexMargin)
    }
}
