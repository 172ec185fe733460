import TintypeText

public enum TextAlignment: Hashable, CaseIterable, Sendable {
    case leading, center, trailing
}

extension Text {
    public enum TruncationMode: Hashable, Sendable {
        case head, tail, middle
    }

    public enum Case: Hashable, Sendable {
        case uppercase, lowercase
    }
}

/// What the environment says about text.
private struct TextSettings: EnvironmentKey {
    static let defaultValue: TextSettings = TextSettings()

    var attributes: TextAttributes = TextAttributes()
    var maximumLines: Int?
    var minimumLines: Int = 0
    var multilineTextAlignment: TextAlignment = .leading
    var truncationMode: Text.TruncationMode = .tail
    var lineSpacing: CGFloat = 0
    var allowsTightening: Bool = false
    var crossFades: Bool = true
    var minimumScaleFactor: CGFloat = 1
    /// The outer optional tells `textCase(nil)` from no choice at all.
    var textCase: Text.Case??
}

extension EnvironmentValues {
    var textAttributes: TextAttributes {
        get { imposedStyle.map { TextAttributes(font: $0.font) } ?? self[TextSettings.self].attributes }
        set { self[TextSettings.self].attributes = newValue }
    }

    public var font: Font? {
        get { self[TextSettings.self].attributes.font }
        set { self[TextSettings.self].attributes.font = newValue }
    }

    public var lineLimit: Int? {
        get { self[TextSettings.self].maximumLines }
        set { self[TextSettings.self].maximumLines = newValue }
    }

    package var minimumLineCount: Int {
        get { self[TextSettings.self].minimumLines }
        set { self[TextSettings.self].minimumLines = newValue }
    }

    public var multilineTextAlignment: TextAlignment {
        get { self[TextSettings.self].multilineTextAlignment }
        set { self[TextSettings.self].multilineTextAlignment = newValue }
    }

    public var truncationMode: Text.TruncationMode {
        get { self[TextSettings.self].truncationMode }
        set { self[TextSettings.self].truncationMode = newValue }
    }

    public var lineSpacing: CGFloat {
        get { self[TextSettings.self].lineSpacing }
        set { self[TextSettings.self].lineSpacing = newValue }
    }

    public var allowsTightening: Bool {
        get { self[TextSettings.self].allowsTightening }
        set { self[TextSettings.self].allowsTightening = newValue }
    }

    public var minimumScaleFactor: CGFloat {
        get { self[TextSettings.self].minimumScaleFactor }
        set { self[TextSettings.self].minimumScaleFactor = newValue }
    }

    public var textCase: Text.Case? {
        get { self[TextSettings.self].textCase ?? nil }
        set { self[TextSettings.self].textCase = .some(newValue) }
    }

    /// Whether a text that changes in an animation fades from the old words to the new.
    package var crossFadesText: Bool {
        get { self[TextSettings.self].crossFades }
        set { self[TextSettings.self].crossFades = newValue }
    }

    package var hasChosenTextCase: Bool { self[TextSettings.self].textCase != nil }

    /// The scene's fonts. Nil only outside a scene.
    package var fontLibrary: FontLibrary? {
        get { self[object: FontLibrary.self] }
        set { self[object: FontLibrary.self] = newValue }
    }

    /// The font of a plain text here.
    package var fontRequest: FontRequest { textAttributes.fontRequest(in: self) }

    var paragraphStyle: ParagraphStyle {
        let settings: TextSettings = self[TextSettings.self]
        var style = ParagraphStyle()
        style.isRightToLeft = isRightToLeft
        style.alignment =
            switch settings.multilineTextAlignment {
            case .center: .center
            case .leading: style.isRightToLeft ? .right : .left
            case .trailing: style.isRightToLeft ? .left : .right
            }
        style.truncation =
            switch settings.truncationMode {
            case .head: .head
            case .middle: .middle
            case .tail: .tail
            }
        style.maximumLines = settings.maximumLines.map { max($0, 1) }
        style.minimumLines = settings.minimumLines
        style.lineSpacing = settings.lineSpacing
        style.minimumScaleFactor = settings.minimumScaleFactor
        style.allowsTightening = settings.allowsTightening
        style.hyphenates = dynamicTypeSize.isAccessibilitySize
        style.pixelsPerPoint = displayScale
        style.languageCode = languageCode
        return style
    }
}

nonisolated extension View {
    public func multilineTextAlignment(_ value: TextAlignment) -> some View {
        environment(\.multilineTextAlignment, value)
    }

    public func truncationMode(_ value: Text.TruncationMode) -> some View { environment(\.truncationMode, value) }

    public func lineSpacing(_ value: CGFloat) -> some View { environment(\.lineSpacing, value) }

    public func allowsTightening(_ value: Bool) -> some View { environment(\.allowsTightening, value) }

    public func minimumScaleFactor(_ value: CGFloat) -> some View { environment(\.minimumScaleFactor, value) }

    public func textCase(_ value: Text.Case?) -> some View { environment(\.textCase, value) }

    public func lineLimit(_ number: Int?) -> some View { limitingLines(from: 0, to: number) }

    public func lineLimit(_ limit: Int, reservesSpace: Bool) -> some View {
        limitingLines(from: reservesSpace ? limit : 0, to: limit)
    }

    public func lineLimit(_ limit: ClosedRange<Int>) -> some View {
        limitingLines(from: limit.lowerBound, to: limit.upperBound)
    }

    public func lineLimit(_ limit: PartialRangeFrom<Int>) -> some View {
        limitingLines(from: limit.lowerBound, to: nil)
    }

    public func lineLimit(_ limit: PartialRangeThrough<Int>) -> some View {
        limitingLines(from: 0, to: limit.upperBound)
    }

    private func limitingLines(from minimum: Int, to maximum: Int?) -> some View {
        writingEnvironment((minimum, maximum)) { ($0.minimumLineCount, $0.lineLimit) = $1 }
    }
}
