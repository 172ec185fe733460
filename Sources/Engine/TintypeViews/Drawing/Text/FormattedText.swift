nonisolated extension Text {
    public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        self.init(content: StyledValue(input: input, format: format))
    }

    public init<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == AttributedString {
        self.init(content: StyledValue(input: input, format: format))
    }

    /// Apple asks for a `ReferenceConvertible` or an `NSObject`, and on Linux a `Date` is neither.
    public init(_ subject: some Hashable, formatter: Formatter) {
        self.init(content: FormatterValue(subject: subject, formatter: formatter))
    }
}

extension LocalizedStringKey.StringInterpolation {
    public mutating func appendInterpolation<Format: FormatStyle>(_ input: Format.FormatInput, format: Format)
    where Format.FormatInput: Equatable, Format.FormatOutput == String {
        appendInterpolation(Text(input, format: format))
    }

    public mutating func appendInterpolation(_ subject: some Hashable, formatter: Formatter) {
        appendInterpolation(Text(subject, formatter: formatter))
    }

    public mutating func appendInterpolation(_ date: Date) {
        let formatter = DateFormatter()
        (formatter.dateStyle, formatter.timeStyle) = (.full, .full)
        appendInterpolation(date, formatter: formatter)
    }
}

/// A value in a format style, which takes its locale from the environment.
private struct StyledValue<Format: FormatStyle>: TextContent, @unchecked Sendable where Format.FormatInput: Equatable {
    let input: Format.FormatInput
    let format: Format

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        var style: Format = format.locale(environment.locale)
        if var dates = style as? Date.FormatStyle {
            dates.calendar = environment.calendar
            if dates.timeZone == .autoupdatingCurrent { dates.timeZone = environment.timeZone }
            style = dates as? Format ?? style
        }
        return (style.format(input) as? any TextContent)?.runs(with: attributes, in: environment) ?? []
    }
}

private struct FormatterValue<Subject: Hashable>: TextContent, @unchecked Sendable {
    let subject: Subject
    let formatter: Formatter

    func runs(with attributes: TextAttributes, in environment: EnvironmentValues) -> [StyledRun] {
        // SwiftUI sets these on the formatter itself, too.
        if let dates = formatter as? DateFormatter {
            (dates.locale, dates.calendar, dates.timeZone) = (
                environment.locale, environment.calendar, environment.timeZone
            )
        }
        (formatter as? NumberFormatter)?.locale = environment.locale
        return [StyledRun(string: formatter.string(for: subject) ?? "", attributes: attributes)]
    }
}
