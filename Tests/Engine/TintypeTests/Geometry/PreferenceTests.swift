import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct PreferenceTests {
    private func writing(_ value: String) -> some View { Color.clear.preference(key: Trail.self, value: value) }

    private func values(of view: some View) throws -> [String] {
        let log = Log()
        _ = try snapshot(view.onPreferenceChange(Trail.self) { log.add($0) })
        return log.entries
    }

    @Test func reduceStartsFromTheFirstValueAndGoesBackToFront() throws {
        let view: some View = HStack {
            writing("content").overlay(writing("overlay")).background(writing("background"))
            Color.clear
            writing("sibling")
        }
        #expect(try values(of: view) == ["((background (content overlay)) sibling)"])
    }

    @Test func preferenceReplacesAndTransformEdits() throws {
        #expect(try values(of: writing("inner").preference(key: Trail.self, value: "outer")) == ["outer"])
        #expect(try values(of: writing("inner").transformPreference(Trail.self) { $0 += "!" }) == ["inner!"])
        #expect(try values(of: Color.clear.transformPreference(Trail.self) { $0 += "!" }) == ["default!"])
    }

    @Test func subtreeWithNoValueNeverCalls() throws {
        #expect(try values(of: Color.clear).isEmpty)
    }

    @Test func dynamicContentContributesTheDefault() throws {
        let view: some View = writing("real").overlay { if Bool("false") == true { Color.red } }
        #expect(try values(of: view) == ["(real default)"])
    }

    @Test func valuesRiseOnlyFromLazyRowsInSight() throws {
        let view: some View = ScrollView {
            LazyVStack(spacing: 0) { ForEach(0..<100) { writing("\($0)").frame(height: 10) } }
        }
        #expect(try values(of: view.frame(width: 10, height: 20)) == ["(0 1)"])
    }

    @Test func anchorCrossesTransformsIntoTheReadersSpace() throws {
        let shot: Snapshot = try snapshot(
            Color.clear.frame(width: 10, height: 10).anchorPreference(key: Corner.self, value: .bottomTrailing) { $0 }
                .scaleEffect(3).padding(20)
                .overlayPreferenceValue(Corner.self) { anchor in
                    GeometryReader { proxy in Text(verbatim: "\(anchor.map { proxy[$0] } ?? .zero)") }
                }, on: .size(200, 200))
        #expect(shot.layout.texts == ["(40.0, 40.0)"])
    }
}

private struct Trail: PreferenceKey {
    static var defaultValue: String { "default" }

    static func reduce(value: inout String, nextValue: () -> String) { value = "(\(value) \(nextValue()))" }
}

private struct Corner: PreferenceKey {
    static func reduce(value: inout Anchor<CGPoint>?, nextValue: () -> Anchor<CGPoint>?) {
        value = value ?? nextValue()
    }
}
