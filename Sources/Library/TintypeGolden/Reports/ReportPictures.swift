import Foundation
import TintypeGraphics
import TintypeImaging

/// A failure's pictures, within its share of a report. Those that are too large are reduced, and a close-up keeps the
/// first change at full size.
struct ReportPictures {
    typealias Picture = (role: String, data: Data)

    /// The bytes of PNG in one report, which base 64 makes a third more.
    static let budget: Int = 9_000_000

    private static let closeUpSize: (width: Int, height: Int) = (480, 180)
    private static let closeUpMargin: Int = 40

    private(set) var whole: [Picture]
    private(set) var closeUps: [Picture] = []
    /// How many pixels across each pixel of `whole` stands for.
    private(set) var reduction: Int = 1

    init(_ evidence: Verdict.Evidence, share: Int) {
        whole = evidence.parts.compactMap { role, data in data.map { (role, $0) } }
        guard Self.size(of: whole) > share else { return }
        let bitmaps: [(role: String, bitmap: Bitmap)] = whole.compactMap { role, data in
            (try? PNG.decode(data)).map { (role, $0.bitmap) }
        }
        func encoded(_ change: (Bitmap) -> Bitmap) -> [Picture] {
            bitmaps.compactMap { role, bitmap in (try? PNG.encode(change(bitmap))).map { (role, $0) } }
        }
        if let region = evidence.region {
            let area = PixelRegion(
                x: max(0, region.x - Self.closeUpMargin), y: max(0, region.y - Self.closeUpMargin),
                width: Self.closeUpSize.width, height: Self.closeUpSize.height)
            closeUps = encoded { $0.cropped(to: area) }.filter { $0.role != "diff" }
            if Self.size(of: closeUps) > share / 3 { closeUps = [] }
        }
        let room: Int = max(1, share - Self.size(of: closeUps))
        let longest: Int = bitmaps.map { max($0.bitmap.width, $0.bitmap.height) }.max() ?? 1
        while Self.size(of: whole) > room, reduction < longest {
            // A file's size falls with its area at best.
            let excess: Double = (Double(Self.size(of: whole)) / Double(room)).squareRoot()
            reduction = max(reduction + 1, Int((Double(reduction) * excess).rounded(.up)))
            whole = encoded { [reduction] in $0.reduced(by: reduction) }
        }
    }

    private static func size(of pictures: [Picture]) -> Int { pictures.map(\.data.count).reduce(0, +) }
}
