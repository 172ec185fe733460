import TintypeText

extension String {
    /// A literal to be looked up in a string table.
    public struct LocalizationValue: Equatable, Sendable, ExpressibleByStringInterpolation {
        let literal: LocalizedStringKey

        public init(_ value: String) {
            literal = LocalizedStringKey(value)
        }

        public init(stringLiteral value: String) {
            self.init(value)
        }

        public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
            literal = LocalizedStringKey(stringInterpolation: stringInterpolation)
        }
    }

    /// Support: drawn. A `comment` is for translators.
    public init(
        localized value: LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self = LocalizedText(key: value.literal, table: table, bundleFolder: bundle?.assetFolder).plainString(
            locale: locale)
    }

    /// Support: drawn. A `comment` is for translators.
    public init(
        localized key: StaticString, defaultValue: LocalizationValue, table: String? = nil, bundle: Bundle? = nil,
        locale: Locale? = nil, comment: StaticString? = nil
    ) {
        self = LocalizedText(
            key: defaultValue.literal, table: table, bundleFolder: bundle?.assetFolder, tableKey: "\(key)"
        )
        .plainString(locale: locale)
    }

    @_disfavoredOverload
    public init(localized resource: LocalizedStringResource) {
        self = resource.text.plainString(locale: nil)
    }
}

extension AttributedString {
    /// Support: drawn. A `comment` is for translators.
    public init(
        localized value: String.LocalizationValue, table: String? = nil, bundle: Bundle? = nil, locale: Locale? = nil,
        comment: StaticString? = nil
    ) {
        self.init(spans: InlineMarkdown.parse(String(localized: value, table: table, bundle: bundle, locale: locale)))
    }
}

/// A string that is looked up only when it is shown.
/// Support: drawn. A `comment` is for translators.
public struct LocalizedStringResource: Equatable, Sendable, ExpressibleByStringInterpolation {
    public enum BundleDescription: Sendable {
        case main
        case atURL(URL)
        case forClass(AnyClass)

        fileprivate var folder: URL? {
            if case .atURL(let url) = self, url != Bundle.main.bundleURL { url } else { nil }
        }
    }

    fileprivate var text: LocalizedText

    public var key: String { text.tableKey ?? text.key.key }
    public var table: String? { text.table }

    public init(
        _ value: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: BundleDescription = .main,
        comment: StaticString? = nil
    ) {
        text = LocalizedText(key: value.literal, table: table, bundleFolder: bundle.folder, locale: locale)
    }

    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: BundleDescription = .main, comment: StaticString? = nil
    ) {
        self.init(defaultValue, table: table, locale: locale, bundle: bundle)
        text.tableKey = "\(key)"
    }

    @_disfavoredOverload
    public init(
        _ value: String.LocalizationValue, table: String? = nil, locale: Locale? = nil, bundle: Bundle,
        comment: StaticString? = nil
    ) {
        self.init(value, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
    }

    @_disfavoredOverload
    public init(
        _ key: StaticString, defaultValue: String.LocalizationValue, table: String? = nil, locale: Locale? = nil,
        bundle: Bundle, comment: StaticString? = nil
    ) {
        self.init(key, defaultValue: defaultValue, table: table, locale: locale, bundle: .atURL(bundle.bundleURL))
    }

    public init(stringLiteral value: String) {
        self.init(String.LocalizationValue(value))
    }

    public init(stringInterpolation: LocalizedStringKey.StringInterpolation) {
        self.init(String.LocalizationValue(stringInterpolation: stringInterpolation))
    }
}

nonisolated extension Text {
    @_disfavoredOverload
    public init(_ resource: LocalizedStringResource) {
        self.init(content: resource.text)
    }
}

extension LocalizedStringKey.StringInterpolation {
    @_disfavoredOverload
    public mutating func appendInterpolation(_ resource: LocalizedStringResource) {
        appendInterpolation(Text(resource))
    }
}
