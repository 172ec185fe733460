/// What modifiers tell the scroll views inside them.
struct ScrollSettings: EnvironmentKey {
    static var defaultValue: ScrollSettings { ScrollSettings() }

    var automaticMargins: [Edge: CGFloat] = [:]
    var contentMargins: [Edge: CGFloat] = [:]
    var isClipped: Bool = true
    var isEnabled: Bool = true
    /// Where content that is larger than the viewport starts.
    var initialAnchor: UnitPoint?
    /// Where content that is smaller than the viewport lies.
    var alignmentAnchor: UnitPoint?
    /// What stays in place when the content or the viewport changes size.
    var sizeChangeAnchor: UnitPoint?
    var targetBehavior: (any ScrollTargetBehavior)?
    var position: ScrollPositionLink?
    var readers: [ScrollCommander] = []
    var barCollapse: BarCollapse = BarCollapse(height: 0, limit: 0)
    var pinnedHeaderMargin: CGFloat = 0

    var margins: EdgeInsets {
        var insets = EdgeInsets()
        for edge in Edge.allCases { insets[edge] = contentMargins[edge] ?? automaticMargins[edge] ?? 0 }
        return insets
    }
}

/// The part of the bar above, such as its large title, that scrolls away and leaves its room to the content.
package struct BarCollapse {
    /// How much has gone, and how much can.
    let height: CGFloat
    let limit: CGFloat

    package init(height: CGFloat, limit: CGFloat) {
        self.height = height
        self.limit = limit
    }
}

extension EnvironmentValues {
    var scrollSettings: ScrollSettings {
        get { self[ScrollSettings.self] }
        set { self[ScrollSettings.self] = newValue }
    }

    public var isScrollEnabled: Bool {
        get { scrollSettings.isEnabled }
        set { scrollSettings.isEnabled = newValue }
    }

    package var barCollapse: BarCollapse {
        get { scrollSettings.barCollapse }
        set { scrollSettings.barCollapse = newValue }
    }

    /// Empty room at the top of each pinned header, which goes out of sight.
    package var pinnedHeaderMargin: CGFloat {
        get { scrollSettings.pinnedHeaderMargin }
        set { scrollSettings.pinnedHeaderMargin = newValue }
    }

    /// The edges for which `contentMargins` has been given.
    package var edgesWithContentMargins: Edge.Set {
        Edge.allCases.filter { scrollSettings.contentMargins[$0] ?? scrollSettings.automaticMargins[$0] != nil }
            .reduce([]) { $0.union(Edge.Set($1)) }
    }

    /// Forgets what was meant for the scroll views further out. A reader and `scrollDisabled` reach every one.
    package mutating func resetScrolling() {
        scrollSettings = ScrollSettings(isEnabled: scrollSettings.isEnabled, readers: scrollSettings.readers)
    }

    package var contentMargins: EdgeInsets { scrollSettings.margins }
}

public struct ContentMarginPlacement: Equatable, Sendable {
    private let name: String

    public static let automatic: ContentMarginPlacement = ContentMarginPlacement(name: "automatic")
    public static let scrollContent: ContentMarginPlacement = ContentMarginPlacement(name: "scrollContent")
    public static let scrollIndicators: ContentMarginPlacement = ContentMarginPlacement(name: "scrollIndicators")
}

public struct ScrollAnchorRole: Hashable, Sendable {
    private let name: String

    public static let initialOffset: ScrollAnchorRole = ScrollAnchorRole(name: "initialOffset")
    public static let sizeChanges: ScrollAnchorRole = ScrollAnchorRole(name: "sizeChanges")
    public static let alignment: ScrollAnchorRole = ScrollAnchorRole(name: "alignment")
}

nonisolated extension View {
    public func contentMargins(
        _ edges: Edge.Set = .all, _ insets: EdgeInsets, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        writingEnvironment((edges, insets, placement)) { environment, input in
            for edge in Edge.allCases where input.0.includes(edge) && input.1[edge].isFinite {
                if input.2 == .automatic { environment.scrollSettings.automaticMargins[edge] = input.1[edge] }
                if input.2 == .scrollContent { environment.scrollSettings.contentMargins[edge] = input.1[edge] }
            }
        }
    }

    public func contentMargins(
        _ edges: Edge.Set = .all, _ length: CGFloat?, for placement: ContentMarginPlacement = .automatic
    ) -> some View {
        contentMargins(length == nil ? [] : edges, EdgeInsets(length ?? 0), for: placement)
    }

    public func contentMargins(_ length: CGFloat, for placement: ContentMarginPlacement = .automatic) -> some View {
        contentMargins(.all, EdgeInsets(length), for: placement)
    }

    public func scrollClipDisabled(_ disabled: Bool = true) -> some View {
        environment(\.scrollSettings.isClipped, !disabled)
    }

    public func scrollDisabled(_ disabled: Bool) -> some View {
        writingEnvironment(disabled) { if $1 { $0.isScrollEnabled = false } }
    }

    public func defaultScrollAnchor(_ anchor: UnitPoint?) -> some View {
        defaultScrollAnchor(anchor, for: .initialOffset).defaultScrollAnchor(anchor, for: .alignment)
            .defaultScrollAnchor(anchor, for: .sizeChanges)
    }

    public func defaultScrollAnchor(_ anchor: UnitPoint?, for role: ScrollAnchorRole) -> some View {
        writingEnvironment((anchor, role)) { environment, input in
            if input.1 == .initialOffset { environment.scrollSettings.initialAnchor = input.0 }
            if input.1 == .alignment { environment.scrollSettings.alignmentAnchor = input.0 }
            if input.1 == .sizeChanges { environment.scrollSettings.sizeChangeAnchor = input.0 }
        }
    }
}
