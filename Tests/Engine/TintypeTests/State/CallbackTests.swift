import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct CallbackTests {
    @Test func appearanceRunsInnermostFirstAndTasksLast() throws {
        let log = Log()
        _ = try snapshot(
            VStack {
                Text("a").task { log.add("task") }.onAppear { log.add("first") }.onChange(of: 0, initial: true) {
                    log.add("second")
                }
                Group {
                    Text("b").onAppear { log.add("child") }
                    Text("c")
                }
                .onAppear { log.add("group") }
            }
            .onAppear { log.add("parent") })
        #expect(log.entries == ["first", "second", "child", "group", "parent", "task"])
    }

    @Test func stateSetOnAppearIsInTheFirstPicture() throws {
        let shot: Snapshot = try snapshot(
            Stateful("before") { text in Text(text.wrappedValue).onAppear { text.wrappedValue = "after" } })
        #expect(shot.layout.texts == ["after"])
    }

    @Test func onChangeGivesOldAndNewAndTheOldestFormKeepsItsCapture() throws {
        let log = Log()
        let number: Model<Int> = Model(1)
        let scene: LiveScene = try mount(
            Inline {
                Color.clear
                    .onChange(of: number.value) { old, new in log.add("\(old) to \(new)") }
                    .onChange(of: number.value) { [captured = number.value] new in log.add("\(captured) then \(new)") }
            })
        scene.perform { number.value = 2 }
        #expect(log.entries == ["1 to 2", "1 then 2"])
    }

    @Test func onChangeThatFeedsItselfIsCutOffAfterTwoCalls() throws {
        let shot: Snapshot = try snapshot(
            Stateful(0) { count in
                Text("\(count.wrappedValue)").onAppear { count.wrappedValue = 1 }
                    .onChange(of: count.wrappedValue) { count.wrappedValue += 1 }
            })
        #expect(shot.layout.texts == ["3"])
        #expect(shot.diagnostics.map(\.kind) == [.layoutLoop])
    }

    @Test func sizeThatGrowsForEverGivesAPictureAndNamesTheModifier() throws {
        let line: Int = #line + 4
        let shot: Snapshot = try snapshot(
            Stateful(CGFloat(10)) { width in
                Color.red.frame(width: width.wrappedValue + 1, height: 10)
                    .onGeometryChange(for: CGFloat.self, of: \.size.width) { width.wrappedValue = $0 }
            })
        let diagnostic: Diagnostic = try #require(shot.diagnostics.first)
        #expect(diagnostic.message.hasPrefix("onGeometryChange never settles"))
        #expect(diagnostic.message.contains("11.0 → 12.0 → 13.0"))
        #expect(diagnostic.file == #filePath && diagnostic.line == line)
    }

    @Test func sizeThatFlipsIsReportedWithItsValues() throws {
        let shot: Snapshot = try snapshot(
            Stateful(true) { isNarrow in
                Color.red.frame(width: isNarrow.wrappedValue ? 10 : 20, height: 10)
                    .onGeometryChange(for: CGFloat.self, of: \.size.width) { isNarrow.wrappedValue = $0 > 15 }
            })
        #expect(shot.diagnostics.first?.message.hasSuffix("10.0 → 20.0 → 10.0") == true)
    }

    @Test func chainThatEndsAfterSeveralFramesIsNoLoop() throws {
        let shot: Snapshot = try snapshot(
            Stateful(CGFloat(0)) { width in
                Color.red.frame(width: min(width.wrappedValue + 1, 20), height: 10)
                    .onGeometryChange(for: CGFloat.self, of: \.size.width) { width.wrappedValue = $0 }
            })
        #expect(shot.layout.size.width == 20 && shot.diagnostics.isEmpty)
    }

    @Test func onlyTheChosenCandidateOfViewThatFitsAppears() throws {
        let log = Log()
        _ = try snapshot(
            ViewThatFits {
                block("wide", 200, 10).onAppear { log.add("wide") }
                block("narrow", 20, 10).onAppear { log.add("narrow") }
            }, on: .size(100, 100))
        #expect(log.entries == ["narrow"])
    }
}
