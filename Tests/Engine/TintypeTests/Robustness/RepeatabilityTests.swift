import SwiftUI
import Testing
import Tintype
import TintypeGraphics
import TintypeRaster

@testable import SupportForTests

@MainActor struct RepeatabilityTests {
    private func tree(_ seed: UInt64) -> RandomTree {
        RandomTree(seed: seed, depth: 4, knobs: (0..<4).map { Model(Int(seed >> $0) % 7) })
    }

    /// With `TINTYPE_DIGESTS` set, this also writes a line for each tree, which `make soak` compares between processes.
    @Test func randomTreesGiveTheSameBytesAgainAndOnAnyThread() async throws {
        var digests: String = ""
        for seed in Effort.seeds(routinely: 200) {
            let first: Snapshot = try snapshot(tree(seed), on: .size(160, 200))
            let again: LiveScene = try mount(tree(seed), on: .size(160, 200))
            #expect(again.layout == first.layout, "seed \(seed)")
            let list: DisplayList = again.displayList
            async let one: Bitmap = Rasterizer.rasterize(list).bitmap
            async let other: Bitmap = Rasterizer.rasterize(list).bitmap
            let isSame: Bool = try await [one, other] == [first.bitmap, first.bitmap]
            #expect(isSame, "seed \(seed)")
            digests += "\(seed) \(digest(first.pngData)) \(digest(Data(first.layout.json.utf8)))\n"
        }
        if let path = ProcessInfo.processInfo.environment["TINTYPE_DIGESTS"] {
            try digests.write(toFile: path, atomically: true, encoding: .utf8)
        }
    }

    /// FNV-1a, since `Hasher` is seeded anew in each process.
    private func digest(_ data: Data) -> UInt64 {
        data.reduce(0xCBF2_9CE4_8422_2325) { ($0 ^ UInt64($1)) &* 0x100_0000_01B3 }
    }
}
