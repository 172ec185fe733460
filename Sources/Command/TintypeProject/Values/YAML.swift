internal import CYAML
import Foundation
import TintypeDiagnostics

extension PropertyValue {
    /// Aliases can make a small file stand for an endless value.
    private static let nodeLimit: Int = 200_000
    private static let depthLimit: Int = 64

    /// The first document of a YAML text. Numbers stay text, since `17.10` is a version.
    init(yaml text: String) throws(TintypeError) {
        var parser = yaml_parser_t()
        yaml_parser_initialize(&parser)
        defer { yaml_parser_delete(&parser) }
        var document = yaml_document_t()
        let isLoaded: Bool = text.withCString { bytes in
            yaml_parser_set_input_string(
                &parser, UnsafeRawPointer(bytes).assumingMemoryBound(to: UInt8.self), text.utf8.count)
            return yaml_parser_load(&parser, &document) == 1
        }
        guard isLoaded else {
            let problem: String = parser.problem.map { String(cString: $0) } ?? "it is damaged"
            throw TintypeError("line \(parser.problem_mark.line + 1): \(problem)")
        }
        defer { yaml_document_delete(&document) }
        var count: Int = 0
        self = try Self.value(of: 1, in: &document, depth: 0, count: &count)
    }

    private static func value(
        of number: Int32, in document: inout yaml_document_t, depth: Int, count: inout Int
    ) throws(TintypeError) -> PropertyValue {
        guard let node = yaml_document_get_node(&document, number)?.pointee else { return .none }
        count += 1
        guard count < nodeLimit, depth < depthLimit else { throw TintypeError("it nests or repeats without end") }
        switch node.type {
        case YAML_SEQUENCE_NODE:
            var list: [PropertyValue] = []
            for item in node.data.sequence.items.start..<node.data.sequence.items.top {
                list.append(try value(of: item.pointee, in: &document, depth: depth + 1, count: &count))
            }
            return .list(list)
        case YAML_MAPPING_NODE:
            var table: [String: PropertyValue] = [:]
            for pair in node.data.mapping.pairs.start..<node.data.mapping.pairs.top {
                let key: PropertyValue = try value(of: pair.pointee.key, in: &document, depth: depth + 1, count: &count)
                table[key.text ?? ""] = try value(
                    of: pair.pointee.value, in: &document, depth: depth + 1, count: &count)
            }
            for merged in table.removeValue(forKey: "<<")?.list ?? [] { table.merge(merged.table) { own, _ in own } }
            return .table(table)
        default:
            let bytes = UnsafeBufferPointer(start: node.data.scalar.value, count: node.data.scalar.length)
            let text = String(decoding: bytes, as: UTF8.self)
            guard node.data.scalar.style == YAML_PLAIN_SCALAR_STYLE else { return .text(text) }
            let words: [String: PropertyValue] = [
                "true": .flag(true), "yes": .flag(true), "false": .flag(false), "no": .flag(false), "": .none,
                "~": .none, "null": .none,
            ]
            return words[text.lowercased()] ?? .text(text)
        }
    }
}
