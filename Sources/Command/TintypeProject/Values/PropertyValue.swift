import Foundation

/// A value in a property list, or in a JSON or YAML file. Asking for what is not there gives an empty answer.
package enum PropertyValue: Hashable, Sendable {
    case none
    case text(String)
    case flag(Bool)
    case number(Double)
    case list([PropertyValue])
    case table([String: PropertyValue])

    /// From what Foundation's parsers give.
    init(_ object: Any) {
        switch object {
        case let text as String: self = .text(text)
        case let list as [Any]: self = .list(list.map(PropertyValue.init))
        case let table as [String: Any]: self = .table(table.mapValues(PropertyValue.init))
        case let flag as Bool
        where type(of: object) == Bool.self || type(of: object) == type(of: NSNumber(value: true)):
            self = .flag(flag)
        case let number as NSNumber: self = .number(number.doubleValue)
        default: self = .none
        }
    }

    init?(json: Data) {
        guard let object = try? JSONSerialization.jsonObject(with: json) else { return nil }
        self.init(object)
    }

    init?(propertyList: Data) {
        guard let object = try? PropertyListSerialization.propertyList(from: propertyList, format: nil) else {
            return nil
        }
        self.init(object)
    }

    /// The value as Foundation's writers take it.
    package var object: Any {
        switch self {
        case .none: ""
        case .text(let text): text
        case .flag(let flag): flag
        case .number(let number): Int(exactly: number).map { $0 as Any } ?? number
        case .list(let list): list.map(\.object)
        case .table(let table): table.mapValues(\.object)
        }
    }

    /// A single value as a build setting would spell it.
    package var text: String? {
        switch self {
        case .text(let text): text
        case .flag(let flag): flag ? "YES" : "NO"
        case .number: "\(object)"
        case .none, .list, .table: nil
        }
    }

    /// The elements of a list, or else the value alone.
    var list: [PropertyValue] {
        switch self {
        case .list(let list): list
        case .none: []
        default: [self]
        }
    }

    var texts: [String] { list.compactMap(\.text) }

    var table: [String: PropertyValue] { if case .table(let table) = self { table } else { [:] } }

    /// A table's entries, in order of key.
    var entries: [(key: String, value: PropertyValue)] { table.sorted { $0.key < $1.key } }

    subscript(key: String) -> PropertyValue { table[key] ?? .none }

    subscript(position: Int) -> PropertyValue { list.dropFirst(position).first ?? .none }

    func mappingTexts(_ transform: (String) -> String) -> PropertyValue {
        switch self {
        case .text(let text): .text(transform(text))
        case .list(let list): .list(list.map { $0.mappingTexts(transform) })
        case .table(let table): .table(table.mapValues { $0.mappingTexts(transform) })
        case .none, .flag, .number: self
        }
    }
}
