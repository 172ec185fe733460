/// A box's answers so far. It has no bound, which is what keeps deeply nested stacks polynomial.
struct MeasurementCache {
    /// A proposal by its bits, so that NaN finds itself.
    private struct Key: Hashable {
        let width: UInt
        let height: UInt

        init(_ proposal: ProposedViewSize) {
            width = proposal.width?.bitPattern ?? .max
            height = proposal.height?.bitPattern ?? .max
        }

        var proposal: ProposedViewSize {
            ProposedViewSize(
                width: width == .max ? nil : CGFloat(bitPattern: width),
                height: height == .max ? nil : CGFloat(bitPattern: height))
        }
    }

    /// Most boxes see a handful of proposals, for which a search beats hashing.
    private static let searchLimit: Int = 12

    var epoch: Int = 0
    var hasEdgeGuides: Bool?
    private var firstSizes: [(key: Key, size: CGSize)] = []
    private var laterSizes: [Key: CGSize] = [:]
    private var guides: [Key: [(key: AlignmentKey, value: CGFloat?)]] = [:]

    init(epoch: Int = 0) {
        self.epoch = epoch
    }

    /// The first proposals and their answers, in the order asked.
    var history: [(proposal: ProposedViewSize, size: CGSize)] { firstSizes.map { ($0.key.proposal, $0.size) } }

    func size(for proposal: ProposedViewSize) -> CGSize? {
        let key = Key(proposal)
        for entry in firstSizes where entry.key == key { return entry.size }
        return laterSizes.isEmpty ? nil : laterSizes[key]
    }

    mutating func store(_ size: CGSize, for proposal: ProposedViewSize) {
        if firstSizes.count < Self.searchLimit {
            if firstSizes.isEmpty { firstSizes.reserveCapacity(4) }
            firstSizes.append((Key(proposal), size))
        } else {
            laterSizes[Key(proposal)] = size
        }
    }

    /// The outer optional says whether the guide has been looked for.
    func guide(_ key: AlignmentKey, for proposal: ProposedViewSize) -> CGFloat?? {
        guides[Key(proposal)]?.first { $0.key == key }.map(\.value)
    }

    mutating func store(guide value: CGFloat?, _ key: AlignmentKey, for proposal: ProposedViewSize) {
        guides[Key(proposal), default: []].append((key, value))
    }
}
