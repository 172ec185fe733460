public struct BadgeProminence: Hashable, Sendable {
    private let level: Int

    public static let decreased: BadgeProminence = BadgeProminence(level: -1)
    public static let standard: BadgeProminence = BadgeProminence(level: 0)
    public static let increased: BadgeProminence = BadgeProminence(level: 1)
}

/// Whether a row's badge is to stand out.
enum BadgeProminenceTrait: TraitKey {
    typealias Value = BadgeProminence
}

extension EnvironmentValues {
    private enum BadgeKey: EnvironmentKey {
        static var defaultValue: Text? { nil }
    }

    private enum BadgeProminenceKey: EnvironmentKey {
        static var defaultValue: BadgeProminence { .standard }
    }

    /// For a navigation link, which draws the badge on its way to the chevron.
    var badge: Text? {
        get { self[BadgeKey.self] }
        set { self[BadgeKey.self] = newValue }
    }

    public var badgeProminence: BadgeProminence {
        get { self[BadgeProminenceKey.self] }
        set { self[BadgeProminenceKey.self] = newValue }
    }
}

nonisolated extension View {
    public func badge(_ label: Text?) -> some View { environment(\.badge, label).rowSetting(.badge(label)) }

    public func badge(_ count: Int) -> some View { badge(count == 0 ? nil : Text("\(count)")) }

    public func badge(_ key: LocalizedStringKey?) -> some View { badge(key.map { Text($0) }) }

    @_disfavoredOverload
    public func badge<Label: StringProtocol>(_ label: Label?) -> some View { badge(label.map { Text($0) }) }

    public func badgeProminence(_ prominence: BadgeProminence) -> some View {
        environment(\.badgeProminence, prominence).trait(BadgeProminenceTrait.self, prominence)
    }
}

struct RowBadge: View {
    let text: Text
    let prominence: BadgeProminence

    var body: some View {
        if prominence == .increased {
            RedBadge(text: text, font: .body, height: 24)
        } else {
            text.font(.body).foregroundStyle(Color(system: .secondaryLabel)).lineLimit(1).layoutPriority(1)
        }
    }
}

struct RedBadge: View {
    let text: Text
    let font: Font
    let height: CGFloat

    var body: some View {
        text.imposing(font, .white).padding(.horizontal, height / 4)
            .frame(minWidth: height, minHeight: height).background(.red, in: Capsule(style: .circular)).fixedSize()
    }
}
