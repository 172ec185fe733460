/// A height at which a sheet rests.
public struct PresentationDetent: Hashable, Sendable {
    @dynamicMemberLookup public struct Context {
        fileprivate let environment: EnvironmentValues
        public let maxDetentValue: CGFloat

        public subscript<Value>(dynamicMember keyPath: KeyPath<EnvironmentValues, Value>) -> Value {
            environment[keyPath: keyPath]
        }
    }

    private enum Kind: Hashable {
        case medium
        case fraction(CGFloat)
        case height(CGFloat)
        case custom(CustomKind)
    }

    private struct CustomKind: Hashable, @unchecked Sendable {
        let type: any CustomPresentationDetent.Type

        static func == (lhs: CustomKind, rhs: CustomKind) -> Bool { lhs.type == rhs.type }

        func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(type)) }
    }

    private let kind: Kind

    public static let medium: PresentationDetent = PresentationDetent(kind: .medium)
    public static let large: PresentationDetent = .fraction(1)

    public static func fraction(_ fraction: CGFloat) -> PresentationDetent {
        PresentationDetent(kind: .fraction(fraction))
    }

    public static func height(_ height: CGFloat) -> PresentationDetent { PresentationDetent(kind: .height(height)) }

    public static func custom<Detent: CustomPresentationDetent>(_ type: Detent.Type) -> PresentationDetent {
        PresentationDetent(kind: .custom(CustomKind(type: type)))
    }

    /// Without the bottom safe area. Nil if the detent doesn't apply.
    func height(atMost limit: CGFloat, in environment: EnvironmentValues) -> CGFloat? {
        let height: CGFloat? =
            switch kind {
            case .medium: limit * environment.look.sheet.mediumShare
            case .fraction(let fraction): limit * fraction
            case .height(let height): height
            case .custom(let custom): custom.type.height(in: Context(environment: environment, maxDetentValue: limit))
            }
        return height.flatMap { $0.isNaN ? nil : min(max($0, 0), limit) }
    }
}

public protocol CustomPresentationDetent {
    typealias Context = PresentationDetent.Context

    static func height(in context: Context) -> CGFloat?
}

public struct PresentationAdaptation: Equatable, Sendable {
    private let name: String

    public static let automatic: PresentationAdaptation = PresentationAdaptation(name: "automatic")
    public static let none: PresentationAdaptation = PresentationAdaptation(name: "none")
    public static let popover: PresentationAdaptation = PresentationAdaptation(name: "popover")
    public static let sheet: PresentationAdaptation = PresentationAdaptation(name: "sheet")
    public static let fullScreenCover: PresentationAdaptation = PresentationAdaptation(name: "fullScreenCover")
}

public struct PresentationBackgroundInteraction: Sendable {
    /// The highest detent at which what is behind is not dimmed.
    let limit: PresentationDetent?

    public static let automatic: PresentationBackgroundInteraction = PresentationBackgroundInteraction(limit: nil)
    public static let disabled: PresentationBackgroundInteraction = PresentationBackgroundInteraction(limit: nil)
    public static let enabled: PresentationBackgroundInteraction = PresentationBackgroundInteraction(limit: .large)

    public static func enabled(upThrough detent: PresentationDetent) -> PresentationBackgroundInteraction {
        PresentationBackgroundInteraction(limit: detent)
    }
}

/// Support: accepted.
public struct PresentationContentInteraction: Equatable, Sendable {
    private let name: String

    public static let automatic: PresentationContentInteraction = PresentationContentInteraction(name: "automatic")
    public static let resizes: PresentationContentInteraction = PresentationContentInteraction(name: "resizes")
    public static let scrolls: PresentationContentInteraction = PresentationContentInteraction(name: "scrolls")
}

/// What a presentation's content says about its container. Whatever is nil is left to modifiers further out.
struct SheetSettings {
    var detents: Set<PresentationDetent>?
    var selection: Binding<PresentationDetent>?
    var grabber: Visibility?
    var background: HeldView?
    var cornerRadius: CGFloat?
    var interaction: PresentationBackgroundInteraction?
    var adaptation: (narrow: PresentationAdaptation, low: PresentationAdaptation)?
    var isDismissDisabled: Bool?

    func inheriting(from outer: SheetSettings) -> SheetSettings {
        SheetSettings(
            detents: detents ?? outer.detents, selection: selection ?? outer.selection,
            grabber: grabber ?? outer.grabber,
            background: background ?? outer.background, cornerRadius: cornerRadius ?? outer.cornerRadius,
            interaction: interaction ?? outer.interaction, adaptation: adaptation ?? outer.adaptation,
            isDismissDisabled: isDismissDisabled ?? outer.isDismissDisabled)
    }
}

nonisolated extension View {
    public func presentationDetents(_ detents: Set<PresentationDetent>) -> some View {
        contributing(SheetSettings(detents: detents))
    }

    public func presentationDetents(_ detents: Set<PresentationDetent>, selection: Binding<PresentationDetent>)
        -> some View
    {
        contributing(SheetSettings(detents: detents, selection: selection))
    }

    public func presentationDragIndicator(_ visibility: Visibility) -> some View {
        contributing(SheetSettings(grabber: visibility))
    }

    public func presentationBackground(_ style: some ShapeStyle) -> some View {
        presentationBackground { Rectangle().fill(style).hiddenFromLayoutTree() }
    }

    public func presentationBackground<Background: View>(
        alignment: Alignment = .center, @ViewBuilder content: () -> Background
    )
        -> some View
    {
        contributing(SheetSettings(background: HeldView(content().filling(alignment))))
    }

    public func presentationCornerRadius(_ cornerRadius: CGFloat?) -> some View {
        contributing(SheetSettings(cornerRadius: cornerRadius.flatMap { $0.isFinite ? max($0, 0) : nil }))
    }

    public func presentationBackgroundInteraction(_ interaction: PresentationBackgroundInteraction) -> some View {
        contributing(SheetSettings(interaction: interaction))
    }

    /// This is about gestures, so it changes nothing in a picture.
    /// Support: accepted.
    public func presentationContentInteraction(_ behavior: PresentationContentInteraction) -> some View { self }

    public func presentationCompactAdaptation(_ adaptation: PresentationAdaptation) -> some View {
        presentationCompactAdaptation(horizontal: adaptation, vertical: adaptation)
    }

    public func presentationCompactAdaptation(horizontal: PresentationAdaptation, vertical: PresentationAdaptation)
        -> some View
    {
        contributing(SheetSettings(adaptation: (horizontal, vertical)))
    }
}
