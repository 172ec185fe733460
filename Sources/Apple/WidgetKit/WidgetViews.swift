import TintypeControls
import TintypeScenes
import TintypeViews

// What a widget's views and their previews need of WidgetKit.

public enum WidgetFamily: Int, Sendable {
    case systemSmall, systemMedium, systemLarge, systemExtraLarge
    case accessoryCircular, accessoryRectangular, accessoryInline

    var isAccessory: Bool { rawValue >= Self.accessoryCircular.rawValue }

    var size: CGSize {
        switch self {
        case .systemSmall: DeviceSpec.widgetSmall.size
        case .systemMedium: DeviceSpec.widgetMedium.size
        case .systemLarge: DeviceSpec.widgetLarge.size
        case .systemExtraLarge: DeviceSpec.widgetExtraLarge.size
        case .accessoryCircular: DeviceSpec.widgetCircular.size
        case .accessoryRectangular: DeviceSpec.widgetRectangular.size
        case .accessoryInline: DeviceSpec.widgetInline.size
        }
    }
}

public enum WidgetRenderingMode: Sendable {
    case fullColor, accented, vibrant
}

extension EnvironmentValues {
    private enum FamilyKey: EnvironmentKey {
        /// A widget device has the size of its family.
        static var defaultValue: WidgetFamily {
            let families: [WidgetFamily] = (0...WidgetFamily.accessoryInline.rawValue).compactMap(WidgetFamily.init)
            return families.first { $0.size == SceneContext.current?.screen.size } ?? .systemMedium
        }
    }

    public var widgetFamily: WidgetFamily {
        get { self[FamilyKey.self] }
        set { self[FamilyKey.self] = newValue }
    }

    public var widgetRenderingMode: WidgetRenderingMode { .fullColor }
    public var showsWidgetContainerBackground: Bool { true }
}

public struct WidgetPreviewContext: Sendable {
    fileprivate let family: WidgetFamily

    public init(family: WidgetFamily) {
        self.family = family
    }
}

extension View {
    /// Shows the view at the widget's size, with its margins and corners.
    public func previewContext(_ context: WidgetPreviewContext) -> some View {
        shown(as: context.family, hasMargins: true)
    }

    func shown(as family: WidgetFamily, hasMargins: Bool) -> some View {
        WidgetContainer(self, isAccessory: family.isAccessory, hasMargins: hasMargins)
            .frame(width: family.size.width, height: family.size.height).environment(\.widgetFamily, family)
            .previewLayout(.fixed(width: family.size.width, height: family.size.height))
    }

    /// Support: accepted.
    public func widgetURL(_ url: URL?) -> some View { self }
    /// Support: accepted.
    public func widgetAccentable(_ accentable: Bool = true) -> some View { self }
}

public protocol TimelineEntry {
    var date: Date { get }
}

/// Support: accepted.
public struct TimelineReloadPolicy: Sendable {
    public static let atEnd: TimelineReloadPolicy = TimelineReloadPolicy()
    public static let never: TimelineReloadPolicy = TimelineReloadPolicy()

    public static func after(_ date: Date) -> TimelineReloadPolicy { TimelineReloadPolicy() }
}

public struct Timeline<Entry: TimelineEntry> {
    public let entries: [Entry]
    public let policy: TimelineReloadPolicy

    public init(entries: [Entry], policy: TimelineReloadPolicy) {
        self.entries = entries
        self.policy = policy
    }
}

public struct TimelineProviderContext {
    public let family: WidgetFamily
    public let isPreview: Bool
    public let displaySize: CGSize
}

/// Views name their entry's type as `Provider.Entry`, which this infers.
public protocol TimelineProvider {
    associatedtype Entry: TimelineEntry
    typealias Context = TimelineProviderContext

    func placeholder(in context: Context) -> Entry
}

/// Support: accepted.
public final class WidgetCenter: Sendable {
    public static let shared: WidgetCenter = WidgetCenter()

    public func reloadAllTimelines() {}
    public func reloadTimelines(ofKind kind: String) {}
}
