import Foundation
import Tintype
import TintypeDiagnostics
import TintypeMessages
import TintypeOptions
import TintypeProcesses
import TintypeScenes
import TintypeSources

struct RenderCommand: Command {
    static let name: String = "render"
    static let summary: String = "Draw previews to PNG, PDF or SVG files"
    static let synopsis: String = "PATH... [-o FILE | FOLDER] [OPTIONS]"
    static let discussion: String = """
        A path is a Swift file or a project's folder. Every #Preview and PreviewProvider is drawn, unless one is
        chosen. A file with no preview gives its ContentView, or its only view. The paths of the pictures are printed.
        """

    private static let frameLimit: Int = 10_000
    private static let otherFormats: Set<String> = ["jpg", "jpeg", "gif", "webp", "heic", "tiff", "bmp"]

    private var previews: PreviewOptions = PreviewOptions()
    private var output: String = "."
    private var chosenFileType: FileType?
    private var duration: Double?
    private var framesPerSecond: Int?
    private var moments: [Double]?
    private var isWatching: Bool = false
    private var format: ResultFormat = .text

    static var sections: [OptionSection<RenderCommand>] {
        let options: [Option<RenderCommand>] = [
            Option("output", letter: "o", .file, "A .png, .pdf or .svg file for one preview, or a folder (default: .)")
            {
                $0.output = $1
            },
            Option(
                "file-type", .choice("TYPE", FileType.allCases.map(\.rawValue)),
                "The kind of file to write into a folder (default: png)"
            ) {
                $0.chosenFileType = FileType(rawValue: $1)
            },
            Option("animate", .text("SECONDS"), "Write an animated PNG of this length", excludes: ["time"]) {
                $0.duration = try $1.number(in: 0.001...3600, "a positive number of seconds, up to 3600")
            },
            Option("fps", .text("N"), "Frames a second, with --animate (default: 30)") {
                $0.framesPerSecond = try $1.number(in: 1...240, "a whole number from 1 to 240")
            },
            Option("filmstrip", .text("T1,T2,..."), "Put these moments side by side", excludes: ["time", "animate"]) {
                let expected: String = "up to 100 rising times in seconds, such as 0,0.25,0.5"
                let times: [Double] = try $1.split(separator: ",", omittingEmptySubsequences: false).map {
                    try $0.trimmingCharacters(in: .whitespaces).number(in: SceneOptions.times, expected)
                }
                guard times.count <= 100, times == times.sorted() else { throw InvalidValue(expected: expected) }
                $0.moments = times
            },
            ResultFormat.option(\.format), Watcher.option(\.isWatching),
        ]
        return [OptionSection(title: "Output", options: options)]
            + [
                PreviewOptions.choosing, PreviewOptions.building, PreviewOptions.drawing, PreviewOptions.figures,
                PreviewOptions.running,
            ].map {
                $0.nested(at: \.previews)
            }
    }

    func run(operands: [String]) throws -> ExitStatus {
        let product: PreviewProduct = try product()
        guard previews.scene["columns"] == nil || previews.scene["sheet"] != nil else {
            throw TintypeError("--columns needs --sheet OPTION:A,B")
        }
        let isOneFile: Bool = try outputIsFile()
        guard isWatching, !operands.isEmpty else {
            return try render(operands, product, isOneFile: isOneFile, watcher: nil)
        }
        Watcher.watch(try previews.watchedPaths(for: operands)) {
            try render(operands, product, isOneFile: isOneFile, watcher: $0)
        }
    }

    private func render(_ operands: [String], _ product: PreviewProduct, isOneFile: Bool, watcher: Watcher?) throws
        -> ExitStatus
    {
        try format.reporting { results in
            try PreviewSession.open(operands, options: previews) { session in
                guard !isOneFile || session.previews.count(where: { !$0.isBrokenFile }) == 1 else {
                    let names: String = Spelling.list(session.previews.map(\.name))
                    if session.previews.allSatisfy({ $0.failure != nil }) {
                        results.previews = session.list()
                        return
                    }
                    throw TintypeError(
                        "\(output) can hold one picture, but there are \(session.previews.count) previews; give a folder, "
                            + "or choose one with --preview: \(names)")
                }
                var writer = PictureWriter { path in
                    watcher?.noteOwnChange(to: path)
                    if format == .text { try Console.output(path) }
                }
                results.previews = try session.run(product) { preview, made, result in
                    let folder: String = output == "." ? "" : output.hasSuffix("/") ? output : output + "/"
                    let path: String = isOneFile ? output : folder + preview.identifier + "." + fileType.rawValue
                    try writer.write(made, to: path)
                    result.picture = path
                }
                if try !writer.finish(amending: &results.previews) { session.raiseStatus(to: .badInput) }
            }
        }
    }

    /// The output's ending, if it names a picture.
    private var outputFileType: FileType? {
        let url = URL(fileURLWithPath: output)
        return url.hasDirectoryPath ? nil : FileType(rawValue: url.pathExtension.lowercased())
    }

    private var fileType: FileType { outputFileType ?? chosenFileType ?? .png }

    private func product() throws(TintypeError) -> PreviewProduct {
        if let chosenFileType, chosenFileType != fileType {
            throw TintypeError("--file-type \(chosenFileType) contradicts the name of \(output)")
        }
        let vector: VectorFormat? = fileType.vectorFormat
        guard let duration else {
            guard framesPerSecond == nil else { throw TintypeError("--fps needs --animate SECONDS") }
            if let vector { return .drawing(vector, times: moments ?? []) }
            return moments.map(PreviewProduct.filmstrip) ?? .picture
        }
        guard vector == nil else {
            throw TintypeError("--animate writes only PNG; --filmstrip shows moments in a PDF or SVG file")
        }
        let animation: PreviewProduct = .animation(seconds: duration, framesPerSecond: framesPerSecond ?? 30)
        guard animation.times.count <= Self.frameLimit else {
            throw TintypeError(
                "the animation would have \(animation.times.count) frames; the limit is \(Self.frameLimit)")
        }
        return animation
    }

    private func outputIsFile() throws(TintypeError) -> Bool {
        var isFolder: ObjCBool = false
        let exists: Bool = FileManager.default.fileExists(atPath: output, isDirectory: &isFolder)
        if isFolder.boolValue || output.hasSuffix("/") { return false }
        let suffix: String = URL(fileURLWithPath: output).pathExtension.lowercased()
        if outputFileType != nil { return true }
        guard !exists, !Self.otherFormats.contains(suffix), output != "-" else {
            throw TintypeError("the output must be a .png, .pdf or .svg file or a folder, and \(output) is neither")
        }
        return false
    }
}
