struct ListCommand: Command {
    static let name: String = "list"
    static let summary: String = "List the previews that are found"
    static let synopsis: String = "PATH... [OPTIONS]"
    static let discussion: String = """
        Prints one preview a line: its name, a tab, and its file and line. Only previews whose names or number the
        source does not show are compiled.
        """

    private var previews: PreviewOptions = PreviewOptions()
    private var format: ResultFormat = .text

    static var sections: [OptionSection<ListCommand>] {
        [OptionSection(title: "Output", options: [ResultFormat.option(\.format)])]
            + [PreviewOptions.choosing, PreviewOptions.building, PreviewOptions.running].map {
                $0.nested(at: \.previews)
            }
    }

    func run(operands: [String]) throws -> ExitStatus {
        try format.reporting { results in
            try PreviewSession.open(operands, options: previews, compiling: false) { session in
                for preview in session.previews where format == .text && !preview.isBrokenFile {
                    try Console.output("\(Console.oneLine(preview.name))\t\(preview.place)")
                }
                results.previews = session.list()
            }
        }
    }
}
