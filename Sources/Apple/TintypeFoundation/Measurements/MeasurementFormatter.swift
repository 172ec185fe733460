open class MeasurementFormatter {
    public struct UnitOptions: OptionSet, Sendable {
        public static let providedUnit: UnitOptions = UnitOptions(rawValue: 1)
        public static let naturalScale: UnitOptions = UnitOptions(rawValue: 2)
        public static let temperatureWithoutUnit: UnitOptions = UnitOptions(rawValue: 4)

        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }
    }

    open var unitOptions: UnitOptions = []
    open var unitStyle: Formatter.UnitStyle = .medium
    open var locale: Locale! = SceneContext.currentOrDefault.environment.locale
    open var numberFormatter: NumberFormatter! = NumberFormatter()

    public init() {
        numberFormatter.numberStyle = .decimal
    }

    open func string(from measurement: Measurement<some Unit>) -> String {
        let locale: Locale = locale ?? .current
        let keepsUnit: Bool = !unitOptions.isDisjoint(with: [.providedUnit, .temperatureWithoutUnit])
        var (value, unit): (Double, Unit) = (measurement.value, measurement.unit)
        var usage: String? = keepsUnit ? nil : "default"
        // Unless the scale is natural, each locale has one unit for every length and one for every mass.
        let fixed: [Dimension] =
            locale.measurementSystem == .us
            ? [UnitLength.miles, UnitMass.pounds] : [UnitLength.kilometers, UnitMass.kilograms]
        if !keepsUnit, !unitOptions.contains(.naturalScale), let given = unit as? Dimension,
            let target = fixed.first(where: { type(of: $0).baseUnit() == type(of: given).baseUnit() })
        {
            value = target.converter.value(fromBaseUnitValue: given.converter.baseUnitValue(fromValue: value))
            (unit, usage) = (target, nil)
        }
        numberFormatter?.locale = locale
        let width: String =
            switch unitStyle {
            case .long: "full-name"
            case .short: "narrow"
            default: "short"
            }
        let wording = MeasureWording(
            width: width, usage: usage,
            locale: locale, hidesScaleName: unitOptions.contains(.temperatureWithoutUnit))
        return wording.string(for: value, in: unit) { self.numberFormatter?.string(from: NSNumber(value: $0)) ?? "" }
    }
}
