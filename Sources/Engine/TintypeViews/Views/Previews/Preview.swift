/// A type that offers previews in the older way. Each view of `previews` is one.
@MainActor @preconcurrency public protocol PreviewProvider {
    associatedtype Previews: View

    @ViewBuilder @MainActor @preconcurrency static var previews: Previews { get }
}

/// What `#Preview` expands to.
public protocol PreviewRegistry {
    static var fileID: String { get }
    static var line: Int { get }
    static var column: Int { get }

    @MainActor static func makePreview() throws -> Preview
}

@MainActor public struct Preview {
    public enum ViewTraits {}

    package let settings: PreviewSettings
    /// Innermost first.
    package let modifiers: [AnyPreviewModifier]
    package let body: @MainActor () -> any View

    public init(_ name: String? = nil, @ViewBuilder body: @escaping @MainActor () -> any View) {
        self.init(name, traits: .defaultLayout, body: body)
    }

    public init(
        _ name: String? = nil, traits: PreviewTrait<ViewTraits>, _ additionalTraits: PreviewTrait<ViewTraits>...,
        @ViewBuilder body: @escaping @MainActor () -> any View
    ) {
        self.init(name: name, traits: [traits] + additionalTraits, body: body)
    }

    package init(name: String?, traits: [PreviewTrait<ViewTraits>], body: @escaping @MainActor () -> any View) {
        settings = traits.reduce(PreviewSettings(name: name)) { $1.settings.inheriting(from: $0) }
        modifiers = traits.flatMap(\.modifiers)
        self.body = body
    }
}

/// What a preview says about how it is shown.
package struct PreviewSettings: Sendable {
    package var name: String?
    package var layout: PreviewLayout?
    package var deviceName: String?
    package var isLandscape: Bool?

    package func inheriting(from outer: PreviewSettings) -> PreviewSettings {
        PreviewSettings(
            name: name ?? outer.name, layout: layout ?? outer.layout, deviceName: deviceName ?? outer.deviceName,
            isLandscape: isLandscape ?? outer.isLandscape)
    }
}

public struct PreviewTrait<T>: Sendable {
    fileprivate var settings: PreviewSettings = PreviewSettings()
    fileprivate var modifiers: [AnyPreviewModifier] = []
}

extension PreviewTrait {
    /// All of the traits. Of two that say the same, the later holds.
    public init(_ traits: PreviewTrait<T>...) {
        self.init(
            settings: traits.reduce(PreviewSettings()) { $1.settings.inheriting(from: $0) },
            modifiers: traits.flatMap(\.modifiers))
    }
}

extension PreviewTrait where T == Preview.ViewTraits {
    public static var defaultLayout: Self { Self(settings: PreviewSettings()) }
    public static var sizeThatFitsLayout: Self { Self(settings: PreviewSettings(layout: .sizeThatFits)) }
    public static var portrait: Self { Self(settings: PreviewSettings(isLandscape: false)) }
    public static var portraitUpsideDown: Self { portrait }
    public static var landscapeLeft: Self { Self(settings: PreviewSettings(isLandscape: true)) }
    public static var landscapeRight: Self { landscapeLeft }

    @MainActor public static func modifier(_ modifier: some PreviewModifier) -> Self {
        Self(modifiers: [AnyPreviewModifier(modifier)])
    }

    public static func fixedLayout(width: CGFloat, height: CGFloat) -> Self {
        Self(settings: PreviewSettings(layout: .fixed(width: width, height: height)))
    }
}

public enum PreviewLayout: Sendable {
    case device, sizeThatFits
    case fixed(width: CGFloat, height: CGFloat)
}

public struct PreviewDevice: RawRepresentable, ExpressibleByStringLiteral, Sendable {
    public var rawValue: String

    public init(rawValue: String) {
        self.rawValue = rawValue
    }

    public init(stringLiteral: String) {
        rawValue = stringLiteral
    }
}

public struct InterfaceOrientation: Hashable, Sendable {
    private let quarterTurns: Int

    public static let portrait: InterfaceOrientation = InterfaceOrientation(quarterTurns: 0)
    public static let landscapeLeft: InterfaceOrientation = InterfaceOrientation(quarterTurns: 1)
    public static let portraitUpsideDown: InterfaceOrientation = InterfaceOrientation(quarterTurns: 2)
    public static let landscapeRight: InterfaceOrientation = InterfaceOrientation(quarterTurns: 3)

    var isLandscape: Bool { !quarterTurns.isMultiple(of: 2) }
}
