extension AttributeScopes {
    public struct SwiftUIAttributes: AttributeScope {
        public enum FontAttribute: AttributedStringKey {
            public typealias Value = Font
            public static let name: String = "SwiftUI.Font"
        }

        public enum ForegroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.ForegroundColor"
        }

        public enum BackgroundColorAttribute: AttributedStringKey {
            public typealias Value = Color
            public static let name: String = "SwiftUI.BackgroundColor"
        }

        public enum StrikethroughStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.StrikethroughStyle"
        }

        public enum UnderlineStyleAttribute: AttributedStringKey {
            public typealias Value = Text.LineStyle
            public static let name: String = "SwiftUI.UnderlineStyle"
        }

        public enum KerningAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Kern"
        }

        public enum TrackingAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.Tracking"
        }

        public enum BaselineOffsetAttribute: AttributedStringKey {
            public typealias Value = CGFloat
            public static let name: String = "SwiftUI.BaselineOffset"
        }

        public let font: FontAttribute
        public let foregroundColor: ForegroundColorAttribute
        public let backgroundColor: BackgroundColorAttribute
        public let strikethroughStyle: StrikethroughStyleAttribute
        public let underlineStyle: UnderlineStyleAttribute
        public let kern: KerningAttribute
        public let tracking: TrackingAttribute
        public let baselineOffset: BaselineOffsetAttribute
        public let foundation: FoundationAttributes
    }

    public var swiftUI: SwiftUIAttributes.Type { SwiftUIAttributes.self }
}

extension AttributeDynamicLookup {
    /// Support: accepted.
    public subscript<Key: AttributedStringKey>(dynamicMember keyPath: KeyPath<AttributeScopes.SwiftUIAttributes, Key>)
        -> Key
    {
        self[Key.self]
    }
}

nonisolated extension Text {
    @_disfavoredOverload
    public init(_ attributedContent: AttributedString) {
        self.init(content: attributedContent)
    }
}

extension LocalizedStringKey.StringInterpolation {
    @_disfavoredOverload
    public mutating func appendInterpolation(_ attributedString: AttributedString) {
        appendInterpolation(Text(attributedString))
    }
}

extension AttributedString: TextContent {
    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        guard !characters.isEmpty else { return [StyledRun(string: "", attributes: attributes)] }
        return runs.map { run in
            let own = TextAttributes(run.attributes)
            return StyledRun(
                string: String(String.UnicodeScalarView(unicodeScalars[run.range])),
                attributes: own.inheriting(from: attributes))
        }
    }
}

extension TextAttributes {
    fileprivate init(_ container: AttributeContainer) {
        self.init(container.markdownSpan)
        (font, background) = (container.font, container.backgroundColor)
        (kerning, tracking, baselineOffset) = (container.kern, container.tracking, container.baselineOffset)
        if let color: Color = container.foregroundColor { foreground = TextForeground(style: color) }
        if let line: Text.LineStyle = container.underlineStyle {
            underline = TextLine(isActive: true, pattern: line.pattern, color: line.color)
        }
        if let line: Text.LineStyle = container.strikethroughStyle {
            strikethrough = TextLine(isActive: true, pattern: line.pattern, color: line.color)
        }
    }
}
