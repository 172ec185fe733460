/// A value that a chart can show: a number, a date, a string, or something that converts to one and back.
public protocol Plottable {
    associatedtype PrimitivePlottable: PrimitivePlottableProtocol

    var primitivePlottable: PrimitivePlottable { get }

    init?(primitivePlottable: PrimitivePlottable)
}

public protocol PrimitivePlottableProtocol: Plottable where PrimitivePlottable == Self {
    var _datum: _Datum { get }

    init?(_datum: _Datum)
}

extension PrimitivePlottableProtocol {
    public var primitivePlottable: Self { return self }

    public init?(primitivePlottable: Self) {
        self = primitivePlottable
    }
}

extension Plottable where Self: RawRepresentable, RawValue == String {
    public var primitivePlottable: String { rawValue }

    public init?(primitivePlottable: String) {
        self.init(rawValue: primitivePlottable)
    }
}

extension PrimitivePlottableProtocol where Self: BinaryFloatingPoint {
    public var _datum: _Datum { .number(Double(self)) }

    public init?(_datum: _Datum) {
        guard case .number(let number) = _datum else { return nil }
        self.init(number)
    }
}

extension PrimitivePlottableProtocol where Self: BinaryInteger {
    public var _datum: _Datum { .number(Double(self)) }

    /// Drops the fraction, unless it is only the noise of a conversion from points.
    public init?(_datum: _Datum) {
        guard case .number(let number) = _datum else { return nil }
        self.init(exactly: abs(number - number.rounded()) < 1e-9 ? number.rounded() : number.rounded(.towardZero))
    }
}

extension Double: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Float: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Float16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension CGFloat: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int8: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension Int64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt8: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt16: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt32: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }
extension UInt64: PrimitivePlottableProtocol { public typealias PrimitivePlottable = Self }

extension String: PrimitivePlottableProtocol {
    public typealias PrimitivePlottable = Self

    public var _datum: _Datum { .category(self) }

    public init?(_datum: _Datum) {
        guard case .category(let name) = _datum else { return nil }
        self = name
    }
}

extension Date: PrimitivePlottableProtocol {
    public typealias PrimitivePlottable = Self

    public var _datum: _Datum { .date(self) }

    public init?(_datum: _Datum) {
        guard case .date(let date) = _datum else { return nil }
        self = date
    }
}

extension Decimal: Plottable {
    public var primitivePlottable: Double { NSDecimalNumber(decimal: self).doubleValue }

    public init?(primitivePlottable: Double) {
        guard primitivePlottable.isFinite else { return nil }
        // By its shortest spelling, so that 0.07 does not become 0.07000000000000001.
        self.init(string: "\(primitivePlottable)")
    }
}
