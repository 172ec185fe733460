import TintypeGraphics

public struct RedactionReasons: OptionSet, Sendable {
    public let rawValue: Int

    public static let placeholder: RedactionReasons = RedactionReasons(rawValue: 1)
    public static let privacy: RedactionReasons = RedactionReasons(rawValue: 2)
    public static let invalidated: RedactionReasons = RedactionReasons(rawValue: 4)

    public init(rawValue: Int) {
        self.rawValue = rawValue
    }
}

private struct Redaction: EnvironmentKey {
    static let defaultValue: Redaction = Redaction()

    var reasons: RedactionReasons = []
    var isSensitive: Bool = false
}

extension EnvironmentValues {
    public var redactionReasons: RedactionReasons {
        get { self[Redaction.self].reasons }
        set { self[Redaction.self].reasons = newValue }
    }

    /// Whether text and images give way to grey blocks.
    package var hidesContent: Bool {
        let redaction: Redaction = self[Redaction.self]
        return showsPlaceholders || redaction.isSensitive && redaction.reasons.contains(.privacy)
    }

    /// Whether the blocks also have sizes of their own, which say nothing of the content.
    var showsPlaceholders: Bool { redactionReasons.contains(.placeholder) }
}

nonisolated extension View {
    public func redacted(reason: RedactionReasons) -> some View {
        writingEnvironment(reason) { $0.redactionReasons.formUnion($1) }
    }

    public func unredacted() -> some View { environment(\.redactionReasons, []) }

    public func privacySensitive(_ sensitive: Bool = true) -> some View {
        writingEnvironment(sensitive) { $0[Redaction.self].isSensitive = $1 }
    }
}

extension DisplayItem {
    /// The faint block that takes the place of redacted content.
    static func redaction(of rect: CGRect, cornerRadius: CGFloat, paint: Paint) -> DisplayItem {
        .group(.opacity(0.16), [.fill(Path(roundedRect: rect, cornerRadius: cornerRadius), FillStyle(), paint)])
    }
}
