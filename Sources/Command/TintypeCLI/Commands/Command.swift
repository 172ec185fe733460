import TintypeOptions

/// A subcommand. Its value holds its settings, which its options fill in. `Tool.commands` lists them all.
protocol Command: SendableMetatype {
    static var name: String { get }
    static var summary: String { get }
    /// What follows the name in the usage line.
    static var synopsis: String { get }
    /// The paragraph under the usage line.
    static var discussion: String { get }
    static var sections: [OptionSection<Self>] { get }

    init()
    func run(operands: [String]) throws -> ExitStatus
}

/// Options that help lists under one heading.
struct OptionSection<Target> {
    let title: String
    let options: [Option<Target>]

    func nested<Outer>(at path: any WritableKeyPath<Outer, Target> & Sendable) -> OptionSection<Outer> {
        OptionSection<Outer>(title: title, options: options.map { $0.nested(at: path) })
    }
}

extension Command {
    static var options: [Option<Self>] { sections.flatMap(\.options) }

    static func run(arguments: ArraySlice<String>) throws -> ExitStatus {
        var parser: OptionParser<Self> = OptionParser(options, startingFrom: Self())
        let operands: [String] = try parser.parse(arguments)
        // These apply all of the file, under their own rules.
        let takesSuite: Bool = Self.self == TestCommand.self || Self.self == GalleryCommand.self
        guard !takesSuite, options.contains(where: { $0.name == "packages" }) else {
            return try parser.target.run(operands: operands)
        }
        let given: Set<String> = parser.givenNames
        for setting in try ConfigFile.projectSettings(near: operands.first ?? ".")
        where !given.contains(setting.name) && options.contains(where: { $0.name == setting.name }) {
            try parser.set(setting.name, to: setting.value)
        }
        return try parser.target.run(operands: operands)
    }
}

/// In order of gravity: a run that meets several ends with the gravest.
enum ExitStatus: Int32, Codable, Comparable {
    case success, checkFailed, badInput, crashed

    static func < (first: ExitStatus, second: ExitStatus) -> Bool { first.rawValue < second.rawValue }
}
