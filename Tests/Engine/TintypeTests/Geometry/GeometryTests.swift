import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct GeometryTests {
    private func reader(_ read: @escaping (GeometryProxy) -> Any) -> some View {
        GeometryReader { Text(verbatim: "\(read($0))") }
    }

    @Test func onlyTransformsOutsideAReaderCount() throws {
        let frame: some View = reader { $0.frame(in: .global) }
        let shot: Snapshot = try snapshot(
            Color.clear.frame(width: 20, height: 10).background(frame).scaleEffect(2).overlay(frame),
            on: .size(100, 100))
        #expect(shot.layout.texts == ["(30.0, 40.0, 40.0, 20.0)", "(40.0, 45.0, 20.0, 10.0)"])
    }

    @Test func namedSpaceIsTheNearestAndAnUnknownOneIsGlobal() throws {
        let view: some View = reader {
            [$0.frame(in: .named("a")).minX, $0.frame(in: .named("none")).minX, $0.bounds(of: .named("a"))?.minX ?? 0]
        }
        let shot: Snapshot = try snapshot(
            view.padding(3).coordinateSpace(.named("a")).padding(10).coordinateSpace(name: "a"), on: .size(100, 100))
        #expect(shot.layout.texts == ["[3.0, 13.0, -3.0]"])
    }

    @Test func boundsAreNilAcrossARotation() throws {
        let view: some View = reader { $0.bounds(of: .named("a")) == nil }
        #expect(try snapshot(view.rotationEffect(.degrees(10)).coordinateSpace(name: "a")).layout.texts == ["true"])
    }

    @Test func effectIgnoredByLayoutMovesPixelsAndNotFrames() throws {
        let shot: Snapshot = try snapshot(block("a", 10, 10).modifier(Shift().ignoredByLayout()), on: .size(50, 10))
        shot.expectFrames(["a": [20, 0, 10, 10]])
        #expect(shot.inkBounds == CGRect(x: 30, y: 0, width: 10, height: 10))
    }

    @Test func safeAreaIsReportedOnlyWhereItIsTouched() throws {
        let insets: some View = reader { [$0.safeAreaInsets.top, $0.safeAreaInsets.bottom] }
        let shot: Snapshot = try snapshot(
            ZStack {
                insets
                insets.padding(.top, 1)
                insets.ignoresSafeArea(edges: .top)
                insets.safeAreaPadding(.bottom, 10)
            }, on: .device(.iPhone15))
        #expect(shot.layout.texts == ["[59.0, 34.0]", "[0.0, 34.0]", "[0.0, 34.0]", "[59.0, 44.0]"])
    }

    @Test func fixedViewMovesWhenItIgnoresTheSafeArea() throws {
        let shot: Snapshot = try snapshot(
            VStack(spacing: 0) {
                block("moved", nil, 100).ignoresSafeArea()
                block("sibling", nil, nil)
            }, on: .device(.iPhone15))
        shot.expectFrames(["moved": [0, 0, 393, 100], "sibling": [0, 159, 393, 659]])
    }

    @Test func landscapeTurnsTheInsetsAndSizeClasses() throws {
        let shot: Snapshot = try snapshot(block("a", nil, nil), on: .device(.iPhone15.landscape))
        shot.expectFrames(["a": [59, 0, 734, 372]])
        #expect(Device.iPhone15.landscape.horizontalSizeClass == .compact)
        #expect(Device.iPhone15ProMax.landscape.horizontalSizeClass == .regular)
    }

    @Test func containerRelativeFrameMeasuresTheScrollViewLessItsMargins() throws {
        let shot: Snapshot = try snapshot(
            ScrollView(.horizontal) {
                HStack(spacing: 10) {
                    ForEach(0..<5) {
                        Color.red.containerRelativeFrame(.horizontal, count: 3, span: 2, spacing: 10)
                            .accessibilityIdentifier("\($0)")
                    }
                }
            }
            .contentMargins(.horizontal, 20).frame(width: 150), on: .size(300, 50))
        shot.expectFrames(["0": [95, 0, 70, 50], "1": [175, 0, 70, 50]])
    }
}

private struct Shift: GeometryEffect {
    func effectValue(size: CGSize) -> ProjectionTransform {
        ProjectionTransform(CGAffineTransform(translationX: size.width, y: 0))
    }
}
