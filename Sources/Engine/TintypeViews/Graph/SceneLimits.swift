import TintypeDiagnostics
import TintypeGraphics

/// Stops a scene that would overflow the stack or fill the memory. Once a limit is passed no more views are built, so
/// the work in hand unwinds, and the scene's owner throws the error.
final class SceneLimits {
    /// These two count nodes, of which a view with its modifiers makes several.
    static let depthLimit: Int = 10_000
    static let nodeLimit: Int = 2_000_000
    /// For one `ForEach` whose rows all have to be built.
    static let eagerRowLimit: Int = 250_000

    fileprivate static let nestingComplaint: String = "views are nested too deeply"
    private static let lazyAdvice: String = "put long content in a List or a lazy stack, and give its rows a size"

    private(set) var error: TintypeError?
    var nodeCount: Int = 0
    /// The half of the stack that building and layout stay out of, since drawing and freeing the tree need room too.
    var stackReserve: Range<UInt> = 0..<0

    func allowsChild(of node: ViewNode) -> Bool {
        guard error == nil else { return false }
        if node.depth >= Self.depthLimit {
            refuseNesting(at: node, beyond: "the limit of \(Self.depthLimit) levels")
        } else if nodeCount >= Self.nodeLimit {
            error = TintypeError(
                "the scene has more than \(Self.nodeLimit) views and modifiers, which is the limit; \(Self.lazyAdvice)")
        }
        return error == nil && allowsDescent(from: node)
    }

    /// Whether the stack has room for another level.
    func allowsDescent(from node: @autoclosure () -> ViewNode?) -> Bool {
        var marker: UInt8 = 0
        let address: UInt = withUnsafeMutablePointer(to: &marker) { UInt(bitPattern: $0) }
        guard address < stackReserve.upperBound, address >= stackReserve.lowerBound else { return true }
        refuseNesting(
            at: node(), beyond: "what this thread's stack of \((stackReserve.count + 1 << 18) >> 19) MB can hold")
        return false
    }

    fileprivate func refuse(eagerRows count: Int) {
        guard error == nil else { return }
        error = TintypeError(
            "a ForEach has \(count) rows that would all be built, and the limit is \(Self.eagerRowLimit); "
                + Self.lazyAdvice)
    }

    private func refuseNesting(at node: ViewNode?, beyond limit: String) {
        guard error == nil else { return }
        let ancestors: [ViewNode] = node.map { Array(sequence(first: $0) { $0.parent }) } ?? []
        let counts: [String: Int] = Dictionary(
            ancestors.compactMap(\.nameInLayoutTree).map { ($0, 1) }, uniquingKeysWith: +)
        let suspect: (key: String, value: Int)? = counts.filter { $0.value > 1 }
            .max { ($0.value, $0.key) < ($1.value, $1.key) }
        error = TintypeError(
            "\(Self.nestingComplaint), beyond \(limit)"
                + (suspect.map { "; \($0.key) is inside itself \($0.value) times" } ?? ""))
    }
}

extension TintypeError {
    /// Whether the error stands for the stack overflow that the view would have caused.
    package var isRunawayNesting: Bool { description.hasPrefix(SceneLimits.nestingComplaint) }
}

extension RowSource {
    /// The rows for a caller that builds them all: none, if they are too many.
    var eagerRows: Range<Int> {
        guard rowCount > SceneLimits.eagerRowLimit, let graph = ThreadState.current.reader?.graph else {
            return 0..<rowCount
        }
        graph.limits.refuse(eagerRows: rowCount)
        return 0..<0
    }
}
