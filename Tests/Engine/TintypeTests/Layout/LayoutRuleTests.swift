import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct LayoutRuleTests {
    @Test func stackOverflowsRatherThanRedistributes() throws {
        let shot: Snapshot = try snapshot(
            HStack(spacing: 0) {
                Color.red.frame(minWidth: 0, maxWidth: 60).accessibilityIdentifier("a")
                Color.blue.frame(minWidth: 70, maxWidth: .infinity).accessibilityIdentifier("b")
            }, on: .size(100, 10))
        shot.expectFrames(["a": [-10, 0, 50, 10], "b": [40, 0, 70, 10]])
    }

    @Test func greedyChildrenBecomeEquallyTallUnderFixedSize() throws {
        let shot: Snapshot = try snapshot(
            HStack {
                block("short", 10, 10).frame(maxHeight: .infinity).accessibilityIdentifier("a")
                block("tall", 10, 30).frame(maxHeight: .infinity).accessibilityIdentifier("b")
            }
            .fixedSize(horizontal: false, vertical: true), on: .size(100, 100))
        shot.expectFrames(["a": [nil, 35, 10, 30], "b": [nil, 35, 10, 30]])
    }

    @Test func defaultSpacingAroundTextComesFromItsFont() throws {
        let shot: Snapshot = try snapshot(
            VStack {
                block("a", 10, 10)
                Text("x").frame(maxWidth: .infinity).accessibilityIdentifier("b")
                block("c", 10, 10)
                Text("x").padding(.top, 1).accessibilityIdentifier("d")
            }, scale: 3)
        #expect(try abs(shot.frame("b").minY - shot.frame("a").maxY - 6.43) < 0.01)
        #expect(try abs(shot.frame("c").minY - shot.frame("b").maxY - 10.64) < 0.01)
        #expect(try abs(shot.frame("d").minY - shot.frame("c").maxY - 8) < 0.01)
    }

    @Test func baselinesLineUpThroughPaddingAndStacks() throws {
        let shot: Snapshot = try snapshot(
            HStack(alignment: .firstTextBaseline) {
                Text("A").font(.largeTitle).accessibilityIdentifier("large")
                VStack {
                    Text("b").accessibilityIdentifier("small")
                    Text("c")
                }
                .padding(5)
            }, scale: 3)
        shot.expectFrames(["large": [nil, 0, nil, nil], "small": [nil, 32.333 - 16.333, nil, nil]])
    }

    @Test func zStackIgnoresASpacerAndPaintsByZIndex() throws {
        let shot: Snapshot = try snapshot(
            ZStack {
                block("top", 10, 10).zIndex(1)
                Spacer()
                block("under", 20, 20, .pureBlue)
            }
            .accessibilityIdentifier("stack"), on: .size(40, 40))
        shot.expectFrames(["stack": [10, 10, 20, 20]])
        shot.expectPixel(20, 20, [255, 0, 0, 255])
    }

    @Test func edgesSnapToPixelsSeparatelyWhileFramesStayFractional() throws {
        let shot: Snapshot = try snapshot(
            HStack(spacing: 0) {
                block("a", nil, nil)
                block("b", nil, nil, .pureBlue)
                block("c", nil, nil)
            }, on: .size(10, 1))
        shot.expectFrames(["b": [3.333, 0, 3.333, 1]])
        #expect((0..<10).map { shot.bitmap[$0, 0].blue } == [0, 0, 0, 255, 255, 255, 255, 0, 0, 0])
    }

    @Test func rightToLeftMirrorsOffsetsPositionsAndPadding() throws {
        let shot: Snapshot = try snapshot(
            ZStack {
                block("position", 10, 10).position(x: 20, y: 20)
                block("offset", 10, 10).offset(x: 15)
                block("padded", nil, 10).padding(.leading, 30)
            }
            .environment(\.layoutDirection, .rightToLeft), on: .size(100, 100))
        shot.expectFrames(["position": [75, 15, 10, 10], "offset": [30, 45, 10, 10], "padded": [0, 45, 70, 10]])
    }

    @Test func dividerFollowsItsStackAndIsOnePixelThick() throws {
        let shot: Snapshot = try snapshot(
            VStack(spacing: 0) {
                Divider().accessibilityIdentifier("across")
                HStack { Divider().accessibilityIdentifier("down") }
            }, on: .size(30, 30), scale: 2)
        shot.expectFrames(["across": [0, 0, 30, 0.5], "down": [nil, 0.5, 0.5, 29.5]])
    }

    @Test func invalidFrameIsIgnoredAndReported() throws {
        let shot: Snapshot = try snapshot(block("a", -5, .nan), on: .size(10, 10))
        shot.expectFrames(["a": [0, 0, 10, 10]])
        #expect(shot.diagnostics.map(\.kind) == [.invalidValue])
    }

    @Test func anyLayoutKeepsStateWhenItsTypeChanges() throws {
        let isWide: Model<Bool> = Model(false)
        let scene: LiveScene = try mount(
            Inline {
                let layout: AnyLayout = isWide.value ? AnyLayout(HStackLayout()) : AnyLayout(VStackLayout())
                layout {
                    Counter(id: "a")
                    Counter(id: "b")
                }
            })
        try scene.tap("b")
        isWide.value = true
        #expect(scene.layout.texts == ["a=0", "b=1"])
        #expect(scene.layout["a"]?.frame.minY == scene.layout["b"]?.frame.minY)
    }

    @Test func customLayoutReadsValuesAndCentresWhatItDoesNotPlace() throws {
        let shot: Snapshot = try snapshot(
            Diagonal().callAsFunction {
                block("placed", 10, 10).layoutValue(key: Step.self, value: 30).padding(0)
                block("unplaced", 10, 10)
            }
            .padding(10), on: .size(100, 100))
        shot.expectFrames(["placed": [35, 35, 10, 10], "unplaced": [45, 45, 10, 10]])
    }

    @Test func gridAlignsColumnsAnchorsAndBaselines() throws {
        let shot: Snapshot = try snapshot(
            Grid(alignment: .topLeading, horizontalSpacing: 0, verticalSpacing: 0) {
                GridRow {
                    block("wide", 40, 40)
                    block("anchored", 10, 10).gridCellAnchor(.bottomTrailing)
                }
                GridRow(alignment: .bottom) {
                    block("trailing", 10, 10).gridColumnAlignment(.trailing)
                    block("tall", 30, 30)
                }
                Divider().gridCellUnsizedAxes(.horizontal).accessibilityIdentifier("rule")
            })
        shot.expectFrames(["anchored": [60, 30, 10, 10], "trailing": [30, 60, 10, 10], "rule": [0, 70, 70, 1]])
    }
}

private enum Step: LayoutValueKey {
    static var defaultValue: CGFloat? { nil }
}

private struct Diagonal: Layout {
    func sizeThatFits(proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) -> CGSize {
        proposal.replacingUnspecifiedDimensions()
    }

    func placeSubviews(in bounds: CGRect, proposal: ProposedViewSize, subviews: Subviews, cache: inout Void) {
        for subview in subviews {
            guard let step = subview[Step.self] else { continue }
            subview.place(
                at: CGPoint(x: bounds.minX + step, y: bounds.minY + step), anchor: .center, proposal: proposal)
        }
    }
}
