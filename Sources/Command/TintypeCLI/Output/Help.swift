import TintypeOptions

/// The text of `--help`, made from the commands and their options.
enum Help {
    private static let width: Int = 100
    private static let indent: Int = 26

    static var overview: String {
        """
        Tintype renders SwiftUI to PNG, with no Mac, simulator or display.

        Usage: tintype COMMAND [ARGUMENTS]

        Commands:
        \(Tool.commands.map { row($0.name, $0.summary) }.joined(separator: "\n"))

        Options:
        \(row("-h, --help", "Show this, or after a command its own help"))
        \(row("--version", "Show the version"))

        Examples:
          tintype render Card.swift -o card.png
          tintype render MyApp/ -o pictures --device iphone-15 --color-scheme dark
          tintype layout Card.swift --size 300x200 --format json
          tintype test MyApp/ --color-scheme light,dark

        Exit status: 0 success; 1 a check failed; 2 bad usage or input; 3 a preview crashed or timed out.
        """
    }

    static func page<Subject: Command>(for command: Subject.Type) -> String {
        let sections: [String] = command.sections.map { section in
            (["\(section.title):"] + section.options.map(row)).joined(separator: "\n")
        }
        let usage: String = ["Usage: tintype", command.name, command.synopsis].filter { !$0.isEmpty }.joined(
            separator: " ")
        return ([command.summary + ".", usage, wrap(command.discussion, indent: 0)] + sections).joined(
            separator: "\n\n")
    }

    private static func row<Target>(_ option: Option<Target>) -> String {
        let spelling: String = (option.letter.map { "-\($0), " } ?? "") + "--" + option.name
        var summary: String = option.summary
        if case .choice(_, let choices) = option.value { summary += ". One of: " + choices.joined(separator: ", ") }
        return row(spelling + (option.value.placeholder.map { " " + $0 } ?? ""), summary)
    }

    private static func row(_ term: String, _ summary: String) -> String {
        "  " + term + String(repeating: " ", count: max(1, indent - 2 - term.count)) + wrap(summary, indent: indent)
    }

    private static func wrap(_ text: String, indent: Int) -> String {
        var lines: [String] = []
        for word in text.split(whereSeparator: \.isWhitespace) {
            if let last = lines.last, indent + last.count + word.count < width {
                lines[lines.count - 1] += " " + word
            } else {
                lines.append(String(word))
            }
        }
        return lines.joined(separator: "\n" + String(repeating: " ", count: indent))
    }
}
