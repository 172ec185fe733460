import TintypeDiagnostics

/// Flattens a chart's content into a list of marks, each with its identity and the modifiers around it.
public final class _MarkCollector {
    private(set) var marks: [Mark] = []
    var diagnostics: [Diagnostic] = []
    var style: MarkStyle = MarkStyle()

    /// The x values over which functions are plotted. It has no range while they are unknown.
    let functionDomain: Domain
    /// The series scopes of the functions that had to do without.
    var functionsWithoutDomain: Set<Int> = []

    private let context: BodyContext
    private let calendar: Calendar
    /// A hash of the way from the chart to the current content.
    private var path: Int = 0
    private var timesUsed: [Int: Int] = [:]

    init(context: BodyContext, calendar: Calendar, functionDomain: Domain) {
        (self.context, self.calendar, self.functionDomain) = (context, calendar, functionDomain)
    }

    func add(_ new: Mark) {
        var mark: Mark = new
        (mark.id, mark.style) = (makeID(), style)
        mark.extents = PerAxis { new.extents[$0].resolved(in: calendar) }
        marks.append(mark)
    }

    func connected<Content>(_ content: Content) -> Content { context.connected(content, id: makeID()) }

    /// Data often repeats an identifier, as with `id: \.self`, and each use must still be drawn.
    func makeID() -> Int {
        defer { timesUsed[path, default: 0] += 1 }
        return Self.hash(path, timesUsed[path] ?? 0)
    }

    func identifying(_ id: some Hashable, _ collect: () -> Void) {
        let outer: Int = path
        path = Self.hash(outer, id)
        collect()
        path = outer
    }

    func styling(_ edit: (inout MarkStyle) -> Void, _ collect: () -> Void) {
        let outer: MarkStyle = style
        var inner: MarkStyle = outer
        edit(&inner)
        style = inner
        collect()
        style = outer
    }

    private static func hash(_ path: Int, _ step: some Hashable) -> Int {
        var hasher = Hasher()
        hasher.combine(path)
        hasher.combine(step)
        return hasher.finalize()
    }
}
