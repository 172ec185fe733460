import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct OddValueTests {
    private nonisolated static let values: [CGFloat] = [
        .nan, .infinity, -.infinity, 0, -5, -100, 1e-300, 1e9, 1e30, -1e30, .greatestFiniteMagnitude,
    ]
    private let sample: AnyView = AnyView(Text("Aa").background(.green))

    /// Whatever the odd view does, the square in front of it must be drawn.
    private func expectTheRestIsDrawn(around odd: any View, time: Double?, _ note: Comment) throws {
        let view: some View = Color.white.overlay { AnyView(odd) }.overlay { block("mark", 10, 10) }
        let shot: Snapshot = try snapshot(view, on: .size(60, 60), time: time)
        #expect(shot.bitmap[30, 30] == Bitmap.Pixel(red: 255, green: 0, blue: 0, alpha: 255), note)
        #expect(throws: Never.self, note) { try JSONSerialization.jsonObject(with: Data(shot.layout.json.utf8)) }
    }

    @Test(arguments: values) func everyUseDrawsOn(value: CGFloat) throws {
        for (index, use) in OddUses.all.enumerated() {
            try expectTheRestIsDrawn(around: use(value, sample), time: 0.25, "use \(index)")
        }
    }

    @Test(arguments: Effort.seeds(routinely: 300)) func combinationsDrawOn(seed: UInt64) throws {
        var random = SeededGenerator(state: seed)
        var view: any View = sample
        for _ in 0..<3 {
            let use: OddUses.Use = OddUses.all[Int.random(in: OddUses.all.indices, using: &random)]
            view = use(Self.values[Int.random(in: Self.values.indices, using: &random)], AnyView(view))
        }
        try expectTheRestIsDrawn(around: view, time: seed.isMultiple(of: 2) ? nil : 0.25, "seed \(seed)")
    }
}
