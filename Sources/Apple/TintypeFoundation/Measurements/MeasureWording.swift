internal import CUnitFormatting
import TintypeDiagnostics
import TintypeGraphics

/// Words a quantity with ICU, as Foundation does on iOS.
struct MeasureWording {
    /// ICU's names, by the symbols of Foundation's units.
    private static let units: [String: String] = [
        "km": "kilometer", "m": "meter", "cm": "centimeter", "mm": "millimeter", "in": "inch", "ft": "foot",
        "yd": "yard", "mi": "mile", "kg": "kilogram", "g": "gram", "mg": "milligram", "oz": "ounce", "lb": "pound",
        "st": "stone", "°C": "celsius", "°F": "fahrenheit", "K": "kelvin", "m/s": "meter-per-second",
        "km/h": "kilometer-per-hour", "mph": "mile-per-hour", "kn": "knot", "s": "second", "min": "minute",
        "hr": "hour", "h": "hour", "L": "liter", "mL": "milliliter", "gal": "gallon", "cup": "cup",
        "fl oz": "fluid-ounce", "J": "joule", "kJ": "kilojoule", "kCal": "kilocalorie", "cal": "calorie",
        "kWh": "kilowatt-hour", "W": "watt", "kW": "kilowatt", "hPa": "hectopascal", "mbar": "millibar",
        "inHg": "inch-ofhg", "m²": "square-meter", "km²": "square-kilometer", "ft²": "square-foot", "°": "degree",
        "Hz": "hertz", "V": "volt", "B": "byte", "kB": "kilobyte", "MB": "megabyte", "GB": "gigabyte",
    ]

    /// The end of ICU's `unit-width-` option.
    let width: String
    /// The purpose by which ICU picks the locale's unit. Nil keeps the given one.
    let usage: String?
    let locale: Locale
    var hidesScaleName: Bool = false

    /// `number` writes an amount in the user's format, of which the count of decimals is followed.
    func string(for value: Double, in unit: Unit, number: ((Double) -> String)?) -> String {
        var options: [String] = ["unit/" + (Self.units[unit.symbol] ?? "?"), "unit-width-" + width]
        // The system's ICU and Foundation's own can disagree on a locale's digits.
        options.append("numbering-system/" + locale.numberingSystem.identifier)
        // ICU has no preferred unit for an angle, a frequency or an amount of data, which stay as they are given.
        if let usage, format(value, options + ["usage/" + usage]) != nil { options.append("usage/" + usage) }
        if let number, let amount = format(value, options + ["precision-unlimited"])?.amount {
            let parts: [String] = number(amount).components(separatedBy: locale.decimalSeparator ?? ".")
            options.append("." + String(repeating: "0", count: parts.dropFirst().first?.count(where: \.isNumber) ?? 0))
        }
        guard let text = format(value, options)?.text else {
            SceneContext.current?.report(
                Diagnostic(.placeholder, "a measurement in \(unit.symbol) is shown with that symbol, and not converted")
            )
            return "\(number?(value) ?? value.formatted(.number.locale(locale))) \(unit.symbol)"
        }
        return hidesScaleName ? text.replacing("°C", with: "°").replacing("°F", with: "°") : text
    }

    private func format(_ value: Double, _ options: [String]) -> (text: String, amount: Double)? {
        var text: [UInt16] = Array(repeating: 0, count: 512)
        var amount: Double = 0
        let length: Int32 = tt_format_measure(
            options.joined(separator: " "), locale.identifier, value, &text, Int32(text.count), &amount)
        return length < 0 ? nil : (String(decoding: text.prefix(Int(length)), as: UTF16.self), amount)
    }
}
