/// The values, of any types, that a navigation stack has pushed.
public struct NavigationPath: Equatable {
    var elements: [AnyHashable] = []

    public init() {}

    public init<Elements: Sequence>(_ elements: Elements) where Elements.Element: Hashable {
        self.elements = elements.map { AnyHashable($0) }
    }

    public init(_ codable: CodableRepresentation) {
        elements = codable.elements
    }

    public var count: Int { elements.count }
    public var isEmpty: Bool { elements.isEmpty }

    /// Nil if any element is not `Codable`.
    public var codable: CodableRepresentation? {
        elements.allSatisfy { $0.base is any Codable } ? CodableRepresentation(elements: elements) : nil
    }

    public mutating func append(_ value: some Hashable) { elements.append(AnyHashable(value)) }

    public mutating func removeLast(_ count: Int = 1) { elements.removeLast(min(max(count, 0), elements.count)) }

    /// Encoded as pairs of a type's name and a value.
    public struct CodableRepresentation: Codable, Equatable {
        fileprivate var elements: [AnyHashable] = []

        fileprivate init(elements: [AnyHashable]) {
            self.elements = elements
        }

        public init(from decoder: any Decoder) throws {
            var container: any UnkeyedDecodingContainer = try decoder.unkeyedContainer()
            while !container.isAtEnd {
                let name: String = try container.decode(String.self)
                guard let type = _typeByName(name) as? any (Decodable & Hashable).Type else {
                    throw DecodingError.dataCorruptedError(
                        in: container, debugDescription: "\(name) is not a known type")
                }
                let value: any Hashable = try container.decode(type)
                elements.append(AnyHashable(value))
            }
        }

        public func encode(to encoder: any Encoder) throws {
            var container: any UnkeyedEncodingContainer = encoder.unkeyedContainer()
            for case let value as any Encodable in elements.map(\.base) {
                try container.encode(_mangledTypeName(type(of: value)) ?? "\(type(of: value))")
                try container.encode(value)
            }
        }
    }
}

extension Binding where Value: RangeReplaceableCollection, Value.Element: Hashable {
    /// A typed path ignores values of other types.
    var asNavigationPath: Binding<NavigationPath> {
        Binding<NavigationPath>(
            get: { NavigationPath(wrappedValue) },
            set: { wrappedValue = Value($0.elements.compactMap { $0.base as? Value.Element }) })
    }
}
