/// How a scale spaces its values.
public struct ScaleType: Equatable, Sendable {
    private enum Form: Equatable {
        case linear, log, category
        case power(Double)
        case symmetricLog(slope: Double)
    }

    private let form: Form

    public static var linear: ScaleType { ScaleType(form: .linear) }
    public static var date: ScaleType { linear }
    public static var category: ScaleType { ScaleType(form: .category) }
    public static var log: ScaleType { ScaleType(form: .log) }
    public static var squareRoot: ScaleType { power(exponent: 0.5) }
    public static var symmetricLog: ScaleType { symmetricLog(slopeAtZero: 1) }

    public static func power(exponent: Double) -> ScaleType { ScaleType(form: .power(exponent)) }
    public static func symmetricLog(slopeAtZero: Double) -> ScaleType {
        ScaleType(form: .symmetricLog(slope: slopeAtZero))
    }

    /// Whether it keeps values in order, as it must to be undone.
    var isValid: Bool {
        switch form {
        case .power(let parameter), .symmetricLog(let parameter): parameter > 0 && parameter.isFinite
        default: true
        }
    }

    /// Maps a value to where equal distances are equal lengths.
    func straighten(_ value: Double) -> Double {
        switch form {
        case .linear, .category: value
        case .log: log10(value)
        case .power(let exponent): Double(signOf: value, magnitudeOf: pow(abs(value), exponent))
        case .symmetricLog(let slope): Double(signOf: value, magnitudeOf: log1p(abs(value) * slope))
        }
    }

    func unstraighten(_ value: Double) -> Double {
        switch form {
        case .linear, .category: value
        case .log: pow(10, value)
        case .power(let exponent): Double(signOf: value, magnitudeOf: pow(abs(value), 1 / exponent))
        case .symmetricLog(let slope): Double(signOf: value, magnitudeOf: expm1(abs(value)) / slope)
        }
    }
}
