import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LayoutModifierTests {
    private let fill: Color = .orange
    private let tile: some View = Color.orange.frame(width: 60, height: 40)
    private let rows: some View = ForEach(0..<40, id: \.self) { Text("Row \($0)").frame(height: 70) }
    private var scroller: some View { ScrollView { VStack { rows }.scrollTargetLayout() } }

    private func grid(_ cell: AnyView) -> any View {
        Grid {
            GridRow { cell }
            GridRow {
                Color.blue.frame(width: 100, height: 20)
                Color.red.frame(width: 100, height: 20)
            }
        }
    }

    private enum Shift: LayoutValueKey {
        static let defaultValue: CGFloat = 0
    }

    private struct Shifting: Layout {
        func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize { .zero }

        func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
            for view in subviews {
                view.place(at: CGPoint(x: bounds.minX + view[Shift.self], y: bounds.minY), proposal: .unspecified)
            }
        }
    }

    @Test func frames() async {
        await ModifierCase.check([
            .drawn("frame", fill) { $0.frame(width: 50) },
            .drawn("padding", fill) { $0.padding(9) },
            .drawn("scenePadding", fill) { $0.scenePadding() },
            .drawn("position", tile) { $0.position(x: 40, y: 40) },
            .drawn("offset", tile) { $0.offset(x: 9) },
            .drawn("fixedSize", fill) { $0.fixedSize() },
            .drawn("aspectRatio", fill) { $0.aspectRatio(2, contentMode: .fit) },
            .drawn("scaledToFit", fill) { $0.scaledToFit() },
            .drawn("scaledToFill", fill) { $0.scaledToFill() }.inside { $0.frame(width: 90, height: 20) },
            .drawn("background", Text("a")) { $0.background(Color.blue) },
            .drawn("overlay", tile) { $0.overlay(Color.blue) },
            .drawn("border", tile) { $0.border(.blue) },
            .drawn("containerRelativeFrame", fill) {
                $0.containerRelativeFrame(.horizontal) { length, _ in length / 2 }
            },
            .drawn("ignoresSafeArea", fill) { $0.ignoresSafeArea() },
            .drawn("edgesIgnoringSafeArea", fill) { $0.edgesIgnoringSafeArea(.all) },
            .drawn("safeAreaInset", fill) { $0.safeAreaInset(edge: .top) { Text("a") } },
            .drawn("safeAreaPadding", fill) { $0.safeAreaPadding(20) },
            .drawn("coordinateSpace", GeometryReader { Text("\($0.frame(in: .named("a")).minY)") }) {
                $0.coordinateSpace(.named("a"))
            },
            .reported("safeAreaBar", fill) { $0.safeAreaBar(edge: .top) { Text("a") } },
            .drawn("statusBarHidden", fill) { $0.statusBarHidden() }.on(.iPhoneSE),
            .drawn("statusBar", fill) { $0.statusBar(hidden: true) }.on(.iPhoneSE),
        ])
    }

    @Test func containers() async {
        await ModifierCase.check([
            .drawn("zIndex", tile) { $0.zIndex(1) }.inside { view in
                ZStack {
                    view
                    Color.blue
                }
            },
            .drawn("layoutPriority", fill) { $0.layoutPriority(1) }.inside { view in
                HStack {
                    view
                    Color.blue
                }
            },
            .drawn("alignmentGuide", tile) { $0.alignmentGuide(.top) { _ in 20 } }.inside { view in
                HStack(alignment: .top) {
                    view
                    Text("a")
                }
            },
            .drawn("layoutValue", tile) { $0.layoutValue(key: Shift.self, value: 9) }.inside { view in Shifting { view }
            },
            .drawn("gridCellColumns", tile) { $0.gridCellColumns(2) }.inside(grid),
            .drawn("gridCellAnchor", tile) { $0.gridCellAnchor(.leading) }.inside(grid),
            .drawn("gridColumnAlignment", tile) { $0.gridColumnAlignment(.leading) }.inside(grid),
            .drawn("gridCellUnsizedAxes", fill) { $0.gridCellUnsizedAxes(.horizontal) }.inside(grid),
            .drawn("matchedGeometryEffect", fill) {
                Namespaced(view: $0) { view, space in
                    view.matchedGeometryEffect(id: 1, in: space, isSource: false).background {
                        Color.clear.frame(width: 9, height: 9).matchedGeometryEffect(id: 1, in: space)
                    }
                }
            },
        ])
    }

    @Test func scrolling() async {
        await ModifierCase.check([
            .drawn("contentMargins", scroller) { $0.contentMargins(.top, 50) },
            .drawn("defaultScrollAnchor", scroller) { $0.defaultScrollAnchor(.bottom) },
            .drawn("scrollPosition", scroller) { $0.scrollPosition(id: .constant(Int?.some(20))) },
            .drawn("scrollClipDisabled", scroller) { $0.scrollClipDisabled() }.inside { $0.frame(height: 100) },
            .drawn("scrollDisabled", Reading(path: \.isScrollEnabled)) { $0.scrollDisabled(true) },
            .drawn("scrollTargetBehavior", scroller) { $0.scrollTargetBehavior(.viewAligned) }.after {
                try $0.scroll(to: 100)
            },
            .drawn("scrollTargetLayout", VStack { rows }) { $0.scrollTargetLayout() }.inside { view in
                ScrollView { view }.scrollTargetBehavior(.viewAligned)
            }.after { try $0.scroll(to: 100) },
            .drawn("scrollTransition", rows) {
                $0.scrollTransition { effect, phase in effect.opacity(phase.isIdentity ? 1 : 0) }
            }.inside { view in ScrollView { VStack { view } }.frame(height: 200) },
        ])
    }
}

/// Shows a value of the environment.
struct Reading<Value>: View {
    @Environment(\.self) private var environment: EnvironmentValues
    let path: KeyPath<EnvironmentValues, Value>

    var body: some View { Text(verbatim: String(describing: environment[keyPath: path])) }
}
