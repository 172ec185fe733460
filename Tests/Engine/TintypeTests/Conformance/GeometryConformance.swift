import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct GeometryConformance {
    @Test(.tags(.derived)) func anchoredThumb() throws {
        let shot: Snapshot = try snapshot(AnchoredThumbCase(), on: .size(280, 70))
        shot.expectFrames(["thumb": [80, 20, 100, 30]])
        shot.expectPixel(80, 20, [255, 0, 0, 255])
        shot.expectPixel(79, 20, [0, 0, 0, 0])
        shot.expectPixel(179, 49, [255, 0, 0, 255])
        shot.expectPixel(180, 49, [0, 0, 0, 0])
    }

    @Test(.tags(.derived)) func barChart() throws {
        let shot: Snapshot = try snapshot(BarChartCase(), on: .size(230, 100))
        shot.expectFrames(["bar0": [0, 80, 50, 20], "bar2": [120, 0, 50, 100], "bar3": [180, 60, 50, 40]])
        shot.expectPixel(25, 90, [255, 0, 0, 255])
        shot.expectPixel(25, 70, [0, 0, 0, 0])
        shot.expectPixel(145, 5, [255, 0, 0, 255])
    }

    @Test(.tags(.derived)) func equalColumns() throws {
        let shot: Snapshot = try snapshot(EqualColumnsCase(), on: .size(360, 200))
        shot.expectFrames(["Day": [0, 0, 90, 44], "Fortnight": [90, 0, 90, 44], "All": [270, 0, 90, 44]])
        shot.expectPixel(2, 2, [255, 0, 0, 102])
        shot.expectPixel(2, 60, [0, 0, 0, 0])
    }

    @Test(.tags(.derived)) func focusScale() throws {
        let shot: Snapshot = try snapshot(FocusScaleCase(), on: .size(200, 400), scroll: 100)
        shot.expectFrames(["bar7": [20, 180, 160, 40], "bar8": [40, 225, 120, 30], "bar10": [60, 310, 80, 20]])
        shot.expectPixel(25, 200, [255, 0, 0, 255])
        shot.expectPixel(25, 320, [0, 0, 0, 0])
        shot.expectPixel(45, 240, [255, 0, 0, 255])
    }

    @Test(.tags(.derived)) func mirroredSize() throws {
        let shot: Snapshot = try snapshot(MirroredSizeCase(), on: .size(300, 200), scale: 3)
        shot.expectFrames(["twin": [nil, nil, nil, 31.33]], within: 0.34)
        #expect(try abs(shot.frame("text").width - shot.frame("twin").width) < 0.34)
        #expect(try abs(shot.frame("text").height - shot.frame("twin").height) < 0.34)
        #expect(try abs(shot.frame("text").minX - shot.frame("twin").minX) < 0.34)
    }

    @Test(.tags(.measured)) func offsetInsideAndOutside() throws {
        let shot: Snapshot = try snapshot(OffsetInsideAndOutsideCase(), on: .size(200, 200), scale: 2)
        shot.expectFrames(["a": [10, nil, 50, 50], "b": [0, nil, 50, 50]])
    }

    @Test(.tags(.derived)) func readerFills() throws {
        let shot: Snapshot = try snapshot(ReaderFillsCase(), on: .size(200, 120), scale: 2)
        shot.expectFrames([
            "root": [0, 0, 200, 120], "reader": [0, 0, 200, 100], "a": [0, 0, 100, 30], "b": [80, 100, 40, 20],
        ])
    }

    @Test(.tags(.measured)) func threeSpaces() throws {
        let shot: Snapshot = try snapshot(ThreeSpacesCase(), on: .device(.iPhone15), scale: 3)
        shot.expectFrames(
            ["global": [nil, nil, 191, 440], "named": [nil, nil, 191, 381], "local": [nil, nil, 153, 350]], within: 1.5)
    }
}

private struct ChosenBounds: PreferenceKey {
    static var defaultValue: Anchor<CGRect>? { nil }
    static func reduce(value: inout Anchor<CGRect>?, nextValue: () -> Anchor<CGRect>?) { value = value ?? nextValue() }
}

private struct AnchoredThumbCase: View {
    let widths: [CGFloat] = [60, 100, 80]
    @State private var chosen: Int = 1

    var body: some View {
        HStack(spacing: 0) {
            ForEach(0..<3) { tab in
                Color.clear
                    .frame(width: widths[tab], height: 30)
                    .anchorPreference(key: ChosenBounds.self, value: .bounds) { tab == chosen ? $0 : nil }
            }
        }
        .backgroundPreferenceValue(ChosenBounds.self) { bounds in
            bounds.map { bounds in
                GeometryReader { strip in
                    let box: CGRect = strip[bounds]
                    Color(red: 1, green: 0, blue: 0)
                        .frame(width: box.width, height: box.height)
                        .accessibilityIdentifier("thumb")
                        .offset(x: box.minX, y: box.minY)
                }
            }
        }
    }
}

private struct BarChartCase: View {
    let rainfall: [Double] = [2, 5, 10, 4]

    var body: some View {
        GeometryReader { plot in
            HStack(alignment: .bottom, spacing: 10) {
                ForEach(rainfall.indices, id: \.self) { month in
                    RoundedRectangle(cornerRadius: 4)
                        .fill(Color(red: 1, green: 0, blue: 0))
                        .frame(height: plot.size.height * rainfall[month] / 10)
                        .accessibilityIdentifier("bar\(month)")
                }
            }
        }
    }
}

private struct EqualColumnsCase: View {
    var body: some View {
        GeometryReader { area in
            HStack(spacing: 0) {
                ForEach(["Day", "Fortnight", "Year", "All"], id: \.self) { title in
                    Text(title)
                        .frame(width: area.size.width / 4, height: 44)
                        .background(Color(red: 1, green: 0, blue: 0).opacity(0.4))
                        .accessibilityIdentifier(title)
                }
            }
        }
    }
}

private struct FocusScaleCase: View {
    var body: some View {
        GeometryReader { screen in
            ScrollView {
                VStack(spacing: 0) {
                    ForEach(0..<30) { row in
                        GeometryReader { cell in
                            let distance: CGFloat = abs(cell.frame(in: .global).midY - screen.size.height / 2)
                            Color(red: 1, green: 0, blue: 0)
                                .frame(width: 80, height: 20)
                                .accessibilityIdentifier("bar\(row)")
                                .scaleEffect(2 - min(distance, 80) / 80)
                                .frame(maxWidth: .infinity, maxHeight: .infinity)
                        }
                        .frame(height: 40)
                    }
                }
            }
        }
    }
}

private struct MirroredSizeCase: View {
    @State private var measured: CGSize = .zero

    var body: some View {
        VStack {
            Text("Measure me")
                .font(.system(size: 26))
                .onGeometryChange(for: CGSize.self) {
                    $0.size
                } action: {
                    measured = $0
                }
                .accessibilityIdentifier("text")
            Capsule()
                .frame(width: measured.width, height: measured.height)
                .accessibilityIdentifier("twin")
        }
    }
}

// An offset moves the global frame of what is inside it, but not its own layout frame.
private struct OffsetInsideAndOutsideCase: View {
    var body: some View {
        Color.red.frame(width: 50, height: 50).accessibilityIdentifier("a")
            .offset(x: 10)
            .accessibilityIdentifier("b")
            .frame(maxWidth: .infinity, maxHeight: .infinity, alignment: .topLeading)
    }
}

// A reader takes all it is offered and puts its content at the top leading corner.
private struct ReaderFillsCase: View {
    var body: some View {
        VStack(spacing: 0) {
            GeometryReader { reader in
                Color.red.frame(width: reader.size.width / 2, height: 30).accessibilityIdentifier("a")
            }
            .accessibilityIdentifier("reader")
            Color.blue.frame(width: 40, height: 20).accessibilityIdentifier("b")
        }
        .accessibilityIdentifier("root")
    }
}

@MainActor
private func centreMarker(_ rect: CGRect) -> some View {
    Color.clear.frame(width: rect.midX, height: rect.midY)
}

// The centre of a reader framed by four labels, in global, named and local space. Each marker is
// as wide as the midX it read and as tall as the midY.
private struct ThreeSpacesCase: View {
    var body: some View {
        VStack {
            Text("Top")
            HStack {
                Text("Left")
                GeometryReader { reader in
                    centreMarker(reader.frame(in: .global)).accessibilityIdentifier("global")
                    centreMarker(reader.frame(in: .named("page"))).accessibilityIdentifier("named")
                    centreMarker(reader.frame(in: .local)).accessibilityIdentifier("local")
                }
                Text("Right")
            }
            Text("Bottom")
        }
        .coordinateSpace(name: "page")
    }
}
