/// What a measurement is of, which decides the unit that a locale shows it in.
public struct MeasurementFormatUnitUsage<UnitType: Dimension>: Codable, Hashable, Sendable {
    fileprivate let name: String?

    public static var general: Self { Self(name: "default") }
    public static var asProvided: Self { Self(name: nil) }
    public static var person: Self { Self(name: "person") }
    public static var personHeight: Self { Self(name: "person-height") }
    public static var personWeight: Self { person }
    public static var road: Self { Self(name: "road") }
    public static var weather: Self { Self(name: "weather") }
    public static var wind: Self { Self(name: "wind") }
    public static var rainfall: Self { Self(name: "rainfall") }
}

extension Measurement where UnitType: Dimension {
    public struct FormatStyle: Foundation.FormatStyle, Sendable {
        public enum UnitWidth: String, Codable, Sendable {
            case wide = "full-name"
            case abbreviated = "short"
            case narrow
        }

        public var width: UnitWidth
        public var locale: Locale
        public var usage: MeasurementFormatUnitUsage<UnitType>
        public var hidesScaleName: Bool
        public var numberFormatStyle: FloatingPointFormatStyle<Double>?

        public init(
            width: UnitWidth, locale: Locale = .autoupdatingCurrent,
            usage: MeasurementFormatUnitUsage<UnitType> = .general, hidesScaleName: Bool = false,
            numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
        ) {
            (self.width, self.locale, self.usage) = (width, locale, usage)
            (self.hidesScaleName, self.numberFormatStyle) = (hidesScaleName, numberFormatStyle)
        }

        public func locale(_ locale: Locale) -> Self {
            var style: Self = self
            style.locale = locale
            return style
        }

        public func format(_ measurement: Measurement) -> String {
            MeasureWording(width: width.rawValue, usage: usage.name, locale: locale, hidesScaleName: hidesScaleName)
                .string(for: measurement.value, in: measurement.unit, number: numberFormatStyle?.locale(locale).format)
        }
    }

    public func formatted() -> String {
        FormatStyle(width: .abbreviated, locale: SceneContext.currentOrDefault.environment.locale).format(self)
    }

    public func formatted<Style: Foundation.FormatStyle>(_ style: Style) -> Style.FormatOutput
    where Style.FormatInput == Self {
        style.format(self)
    }
}

extension FormatStyle {
    public static func measurement<UnitType>(
        width: Measurement<UnitType>.FormatStyle.UnitWidth, usage: MeasurementFormatUnitUsage<UnitType> = .general,
        hidesScaleName: Bool = false, numberFormatStyle: FloatingPointFormatStyle<Double>? = nil
    ) -> Self where Self == Measurement<UnitType>.FormatStyle {
        Self(
            width: width, locale: SceneContext.currentOrDefault.environment.locale, usage: usage,
            hidesScaleName: hidesScaleName, numberFormatStyle: numberFormatStyle)
    }
}
