import Foundation
import TintypeMessages
import TintypeOptions
import TintypeSources

struct LayoutCommand: Command {
    static let name: String = "layout"
    static let summary: String = "Print the layout tree of previews"
    static let synopsis: String = "PATH... [--format text|json] [OPTIONS]"
    static let discussion: String = """
        Prints each view with its frame in points. With several previews, text has a heading for each, and JSON is
        an array of trees, each with the key "preview".
        """

    private var previews: PreviewOptions = PreviewOptions()
    private var isJSON: Bool = false
    private var explained: String?
    private var isAccessibility: Bool = false

    static var sections: [OptionSection<LayoutCommand>] {
        let options: [Option<LayoutCommand>] = [
            Option("format", .choice("FORMAT", ["text", "json"]), "The form of the tree (default: text)") {
                $0.isJSON = $1 == "json"
            },
            Option("explain", .text("ID"), "Show how the view with this accessibility identifier got its size") {
                $0.explained = $1
            },
            Option("accessibility", .none, "Print what VoiceOver would find, in order", excludes: ["explain"]) {
                command, _ in
                command.isAccessibility = true
            },
        ]
        return [OptionSection(title: "Output", options: options)]
            + PreviewOptions.sections.map { $0.nested(at: \.previews) }
    }

    func run(operands: [String]) throws -> ExitStatus {
        try PreviewSession.open(operands, options: previews) { session in
            let isAlone: Bool = session.previews.count { !$0.isBrokenFile } == 1
            var trees: [String] = []
            try session.run(isAccessibility ? .accessibility : .layout(explaining: explained)) { preview, output, _ in
                let response: RunnerResponse = output.response
                if isJSON {
                    let extra: [(String, (any Encodable)?)] = [
                        ("preview", isAlone ? nil : preview.identifier), ("explanation", response.explanation),
                        ("diagnostics", response.diagnostics),
                    ]
                    trees.append(try Self.json(response.layoutJSON ?? "{}", adding: extra))
                } else {
                    let text: String = (response.explanation ?? response.layoutText ?? "").trimmingCharacters(
                        in: .newlines)
                    try Console.output(isAlone ? text : "# \(preview.identifier)\n\(text)\n")
                }
            }
            if !trees.isEmpty { try Console.output(isAlone ? trees[0] : "[\n\(trees.joined(separator: ",\n"))\n]") }
        }
    }

    /// Splices the keys in, since decoding and encoding again would reorder the rest and respell its numbers.
    private static func json(_ object: String, adding members: [(key: String, value: (any Encodable)?)]) throws
        -> String
    {
        let encoder = JSONEncoder()
        encoder.outputFormatting = .sortedKeys
        var added: String = ""
        for case (let key, let value?) in members {
            added += "\"\(key)\": \(String(decoding: try encoder.encode(value), as: UTF8.self)), "
        }
        return "{" + added + object.trimmingCharacters(in: .whitespacesAndNewlines).dropFirst()
    }
}
