import TintypeDiagnostics

struct CompletionsCommand: Command {
    static let name: String = "completions"
    static let summary: String = "Print a completion script for a shell"
    static let synopsis: String = "bash|zsh|fish"
    static let discussion: String = "For example, add `source <(tintype completions bash)` to ~/.bashrc."
    static var sections: [OptionSection<CompletionsCommand>] { [] }

    func run(operands: [String]) throws -> ExitStatus {
        switch operands {
        case ["bash"]: try Console.output(Self.bash)
        case ["zsh"]: try Console.output("autoload -U bashcompinit && bashcompinit\n" + Self.bash)
        case ["fish"]: try Console.output(Tool.commands.flatMap { $0.fishLines }.joined(separator: "\n"))
        default: throw TintypeError("name one shell: bash, zsh or fish")
        }
        return .success
    }

    /// Where no case applies, the shell falls back on file names.
    private static var bash: String {
        """
        _tintype() {
            local words="" current="${COMP_WORDS[COMP_CWORD]}"
            case "$COMP_CWORD ${COMP_WORDS[1]} ${COMP_WORDS[COMP_CWORD-1]} $current" in
                "1 "*) words="\(Tool.commands.map { $0.name }.joined(separator: " ")) --help --version" ;;
        \(Tool.commands.flatMap { $0.bashCases }.map { "        " + $0 }.joined(separator: "\n"))
            esac
            COMPREPLY=($(compgen -W "$words" -- "$current"))
        }
        complete -o default -F _tintype tintype
        """
    }
}

extension Command {
    fileprivate static var bashCases: [String] {
        let values: [String] = options.compactMap { option in
            guard case .choice(_, let choices) = option.value else { return nil }
            return "*\" \(name) --\(option.name) \"*) words=\"\(choices.joined(separator: " "))\" ;;"
        }
        let names: [String] = options.map { "--" + $0.name } + ["--help"]
        return values + ["*\" \(name) \"*\" -\"*) words=\"\(names.joined(separator: " "))\" ;;"]
    }

    fileprivate static var fishLines: [String] {
        ["complete -c tintype -n __fish_use_subcommand -f -a \(name) -d \(summary.debugDescription)"]
            + options.map { option in
                let value: String =
                    switch option.value {
                    case .none: ""
                    case .text, .keyedFile: " -x"
                    case .choice(_, let choices): " -x -a '\(choices.joined(separator: " "))'"
                    case .file, .folder: " -r"
                    }
                return "complete -c tintype -n '__fish_seen_subcommand_from \(name)' -l \(option.name)\(value)"
                    + " -d \"\(option.summary)\""
            }
    }
}
