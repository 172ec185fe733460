import Foundation
import Testing
import TintypeDiagnostics
import TintypeGraphics
import TintypeImaging
import TintypeScenes

@testable import TintypeGolden

@Suite struct FailureTests {
    private let folder = Folder()

    private static let stack = """
        tintype layout 1: 100 × 100 at 1x
        VStack  (0, 0) 100 × 100
          Spacer  (0, 0) 0 × 50
          padding  (0, 50) 40 × 30
            Text "Title (new)"  (5, 55) 30 × 20
          Circle #dot  (0, 80) 20 × 20

        """

    @Test(arguments: [
        (
            ["0 × 50": "0 × 40", "(0, 50) 40 × 30": "(0, 40) 40 × 40", "(5, 55) 30 × 20": "(5, 45) 30 × 30"],
            #"Text "Title (new)" went from (5, 55) 30 × 20 to (5, 45) 30 × 30"#
        ),
        (
            ["0 × 50": "0 × 40", "(0, 50) 40 × 30": "(0, 40) 50 × 40", "(5, 55)": "(10, 50)"],
            #"padding around Text "Title (new)" went from (0, 50) 40 × 30 to (0, 40) 50 × 40"#
        ),
        (
            ["0 × 50": "0 × 70", "(0, 50)": "(0, 70)", "(5, 55)": "(5, 75)", "  Circle #dot  (0, 80) 20 × 20\n": ""],
            "Circle #dot is gone"
        ),
        (["(0, 80)": "(9, 80)"], "Circle #dot went from (0, 80) 20 × 20 to (9, 80) 20 × 20"),
        (["(new)": "(old)"], #"Text "Title (new)" became Text "Title (old)""#),
    ])
    func aLayoutFailureLeadsWithItsCause(edits: [String: String], lead: String) {
        folder.check(.sample(layout: Self.stack), "Card", .layout)
        let changed = edits.reduce(Self.stack) { $0.replacing($1.key, with: $1.value) }
        #expect(
            folder.check(.sample(layout: changed), "Card", .layout).summary.hasPrefix(
                "the layout changed: \(lead) (lines"))
    }

    @Test func aStoredLayoutWithInternalNodesStillMatches() {
        let header = "tintype layout 1: 9 × 9 at 1x\n"
        let stored =
            "__Content  (0, 0) 9 × 9\n  HStack  (0, 0) 9 × 9\n    _FrameworkView  (0, 0) 4 × 9\n      Color  (0, 0) 4 × 9\n    Circle  (4, 0) 5 × 9\n"
        folder.check(.sample(layout: header + stored), "Card", .layout)
        let today = "HStack  (0, 0) 9 × 9\n  Color  (0, 0) 4 × 9\n  Circle  (4, 0) 5 × 9\n"
        #expect(folder.check(.sample(layout: header + today), "Card", .layout).status == .passed)
    }

    @Test func recordingABlankPictureSaysSo() {
        #expect(folder.check(.sample(), "Blank").message.contains("blank"))
        #expect(!folder.check(.sample(spot: 1), "Spot").message.contains("blank"))
    }

    @Test func anAllowanceWithATextCoversOnlyItsMessages() {
        let allowance = Allowance(.placeholder, containing: "Map")
        let diagnostics = [
            Diagnostic(.placeholder, "a Map"), Diagnostic(.placeholder, "a Chart"), Diagnostic(.unsupported, "a Map"),
        ]
        #expect(diagnostics.map(allowance.covers) == [true, false, false])
    }

    @Test func junitHasTimes() {
        var verdict = folder.check(.sample())
        verdict.duration = .milliseconds(1250)
        let xml = String(decoding: JUnitReport([verdict, verdict]).data, as: UTF8.self)
        #expect(
            xml.matches(of: /<(\w+) [^>]*time="(.*?)"/).map { "\($0.1) \($0.2)" } == [
                "testsuites 2.500", "testsuite 2.500", "testcase 1.250", "testcase 1.250",
            ])
    }

    @Test func picturesThatDoNotCompressStillKeepToTheirShare() throws {
        var state: [UInt16] = [1, 2, 3]
        let noise = try PNG.encode(
            Bitmap(width: 200, height: 300, bytes: (0..<240_000).map { _ in UInt8(nrand48(&state) % 256) }))
        var evidence = Verdict.Evidence(expected: noise, actual: noise, diff: noise)
        evidence.region = PixelRegion(x: 190, y: 295, width: 2, height: 2)
        let pictures = ReportPictures(evidence, share: 90_000)
        #expect((pictures.whole + pictures.closeUps).map(\.data.count).reduce(0, +) <= 90_000)
        #expect(try pictures.whole.map { try PNG.decode($0.data).bitmap.width } == [50, 50, 50])
        #expect(try PNG.decode(pictures.closeUps[1].data).bitmap[40, 40] == PNG.decode(noise).bitmap[190, 295])
        #expect(ReportPictures(evidence, share: 1_000_000).whole.map(\.data) == [noise, noise, noise])
    }
}
