import Foundation
import Observation
import TintypeCombine

/// Stands for every type that is missing. Its values can be made, stored and passed on, and reading one is a stop.
public final class _Missing: Hashable, Comparable, Codable, Error, Identifiable, CustomStringConvertible,
    ObservableObject, Observable
{
    /// A member of the real type must not find this one, so it has a name that none would have.
    private let numberOfRepair: Int

    public init(__at number: Int, _: Any...) {
        numberOfRepair = number
    }

    public init(from decoder: any Decoder) { __stop(0) }

    public var description: String { __stop(numberOfRepair) }

    public func encode(to encoder: any Encoder) { __stop(numberOfRepair) }

    public func hash(into hasher: inout Hasher) { __stop(numberOfRepair) }

    public static func < (first: _Missing, second: _Missing) -> Bool {
        __stop(max(first.numberOfRepair, second.numberOfRepair))
    }

    public static func == (first: _Missing, second: _Missing) -> Bool {
        guard first === second else {
            __stop(max(first.numberOfRepair, second.numberOfRepair))
        }
        return true
    }

    // The real value may have been optional, so it must not pass for one that is never nil.
    public static func == (value: _Missing, _: _OptionalNilComparisonType) -> Bool { __stop(value.numberOfRepair) }
    public static func != (value: _Missing, _: _OptionalNilComparisonType) -> Bool { __stop(value.numberOfRepair) }

    /// In place of a call through an optional, which is no loss while that is nil.
    public func _skip(_ number: Int, _: Any...) { __skip(number) }
}

/// A stored property whose first value does not compile. That is a stop only if it is read.
@propertyWrapper
public struct _Unmade<Value>: @unchecked Sendable {
    private var make: () -> Value

    public init(wrappedValue: @autoclosure @escaping () -> Value) {
        make = wrappedValue
    }

    public var wrappedValue: Value {
        get { make() }
        set { make = { newValue } }
    }
}

/// Tells which repair a wrapper belongs to. An argument would change the memberwise initialiser.
public protocol _RepairTag {
    static var number: Int { get }
}

public enum _Omitted<Tag: _RepairTag> {
    /// In place of a missing property wrapper. It keeps the value, and reading that gives a diagnostic.
    @propertyWrapper
    public struct Wrapper<Value>: @unchecked Sendable {
        private var value: Value

        public init(wrappedValue: Value) {
            value = wrappedValue
        }

        public var wrappedValue: Value {
            get {
                __skip(Tag.number)
                return value
            }
            set { value = newValue }
        }
    }
}

/// Synthesized code compares and codes a wrapper, and must get at the value in it.
public protocol _TransparentWrapper {
    associatedtype Value

    var wrappedValue: Value { get }
}

extension _TransparentWrapper where Value: Equatable {
    public static func == (first: Self, second: Self) -> Bool { first.wrappedValue == second.wrappedValue }
}

extension _TransparentWrapper where Value: Hashable {
    public func hash(into hasher: inout Hasher) { hasher.combine(wrappedValue) }
}

extension _TransparentWrapper where Value: Encodable {
    public func encode(to encoder: any Encoder) throws {
        var container: any SingleValueEncodingContainer = encoder.singleValueContainer()
        try container.encode(wrappedValue)
    }
}

extension _Unmade: _TransparentWrapper {}
extension _Unmade: Equatable where Value: Equatable {}
extension _Unmade: Hashable where Value: Hashable {}
extension _Unmade: Encodable where Value: Encodable {}
extension _Unmade: Decodable where Value: Decodable {
    public init(from decoder: any Decoder) throws {
        let value: Value = try decoder.singleValueContainer().decode(Value.self)
        self.init(wrappedValue: value)
    }
}

extension _Omitted.Wrapper: _TransparentWrapper {}
extension _Omitted.Wrapper: Equatable where Value: Equatable {}
extension _Omitted.Wrapper: Hashable where Value: Hashable {}
extension _Omitted.Wrapper: Encodable where Value: Encodable {}
extension _Omitted.Wrapper: Decodable where Value: Decodable {
    public init(from decoder: any Decoder) throws {
        self.init(wrappedValue: try decoder.singleValueContainer().decode(Value.self))
    }
}

extension KeyedDecodingContainer {
    public func decode<Value: Decodable>(_: _Unmade<Value>.Type, forKey key: Key) throws -> _Unmade<Value> {
        let value: Value? = try decodeIfPresent(Value.self, forKey: key)
        return _Unmade(wrappedValue: value ?? __stopValue(0))
    }

    public func decode<Tag, Value: Decodable>(_: _Omitted<Tag>.Wrapper<Value>.Type, forKey key: Key) throws
        -> _Omitted<Tag>.Wrapper<Value>
    {
        if contains(key), let value = try? decode(Value.self, forKey: key) { return .init(wrappedValue: value) }
        // The real wrapper may have supplied or converted the value.
        guard let none = (Value.self as? any ExpressibleByNilLiteral.Type)?.init(nilLiteral: ()) as? Value else {
            __stop(Tag.number)
        }
        return .init(wrappedValue: none)
    }
}
