import Foundation
import Tintype
import TintypeCache
import TintypeDiagnostics
import TintypeFiles
import TintypeProcesses
import TintypeScenes
import TintypeSources

/// One thing that `tintype doctor` tries. It describes what it found, or throws the fault with its remedy.
struct HealthCheck {
    let subject: String
    /// Whether no picture can be made without it.
    let isEssential: Bool
    let examine: () throws -> String

    static var all: [HealthCheck] {
        [
            HealthCheck(subject: "installation", isEssential: true, examine: installation),
            HealthCheck(subject: "toolchain", isEssential: true, examine: toolchain),
            HealthCheck(subject: "libraries", isEssential: true, examine: libraries),
            HealthCheck(subject: "rendering", isEssential: true) {
                try render("Text(\"Aa\"); Text(\"Aa\").fontDesign(.serif); Text(\"Aa\").monospaced(); \(symbol)")
                return "a preview with the bundled fonts and symbols compiles and draws"
            },
            HealthCheck(subject: "fallback fonts", isEssential: false) {
                try render("Text(\"\u{5D0} \u{6F22} \u{1F642}\")")
                return "Hebrew, Chinese and emoji draw"
            },
            converter("rsvg-convert", of: "SVG", from: "librsvg2-bin"),
            converter("pdftocairo", of: "PDF", from: "poppler-utils"),
            converter("heif-convert", of: "HEIC", from: "libheif-examples"),
            HealthCheck(subject: "cache", isEssential: false, examine: cache),
        ]
    }

    private static let symbol: String = "Image(systemName: \"star\")"

    private static func installation() throws -> String {
        _ = try [Toolchain.runtimeLibrary(), Toolchain.modules(), Toolchain.macroPlugin(), Toolchain.previewRunner()]
        return "Tintype \(Release.version) in \(Installation.folder.path)"
    }

    private static func toolchain() throws -> String {
        _ = try Toolchain.tool("ld.lld")
        let compiler: URL = try Toolchain.tool("swift-frontend")
        let outcome: ChildProcess.Outcome = try ChildProcess(compiler, ["--version"], timeLimit: .seconds(60)).run()
        let firstLine: Substring = outcome.output.prefix { $0 != "\n" }
        guard outcome.ending == .exited(0) else {
            throw TintypeError("\(compiler.path) does not run (\(firstLine)); install the Swift toolchain again")
        }
        return "\(firstLine) in \(compiler.deletingLastPathComponent().path)"
    }

    /// A missing library stops the command before it starts, which the installed launcher reports.
    private static func libraries() -> String {
        let stems: [String] = [
            "libcairo.", "libfreetype.", "libharfbuzz.", "libhyphen.", "libicuuc.", "libpng", "libjpeg", "liblcms",
        ]
        let names: Set<String> = Set(Installation.mappedFiles.map { URL(fileURLWithPath: $0.path).lastPathComponent })
        return names.filter { stems.contains(where: $0.hasPrefix) }.sorted().joined(separator: ", ")
    }

    private static func converter(_ tool: String, of format: String, from package: String) -> HealthCheck {
        HealthCheck(subject: "\(format) assets", isEssential: false) {
            // Previews get none of the environment, so the PATH has no say.
            let path: String = "/usr/bin/\(tool)"
            guard FileManager.default.isExecutableFile(atPath: path) else {
                throw TintypeError("\(path) is missing; install \(package)")
            }
            return path
        }
    }

    private static func cache() throws -> String {
        let probe: URL = CompileCache.standardFolder.appendingPathComponent("probe-\(UUID())")
        guard (try? Cleanup.publish(Data(count: 4096), as: probe)) != nil else {
            throw TintypeError(
                "cannot write to \(CompileCache.standardFolder.path), so every run compiles afresh; "
                    + "set TINTYPE_CACHE to a writable folder")
        }
        try FileManager.default.removeItem(at: probe)
        return CompileCache.standardFolder.path
    }

    /// Takes views the whole way, as `tintype render` does. Any diagnostic is a fault, and carries its own remedy.
    private static func render(_ views: String) throws {
        try Cleanup.withScratchFolder { scratch in
            let file: URL = scratch.appendingPathComponent("source/Trial.swift")
            try Cleanup.publish(Data("import SwiftUI\n#Preview { HStack { \(views) } }\n".utf8), as: file)
            let loader = try PreviewLoader(
                SourceTree(paths: [file.path], supporting: []), settings: PreviewLoader.Settings(), scratch: scratch)
            for preview in try loader.load(.all).previews {
                switch try loader.runner.run(preview, scene: SceneOptions(), product: .picture).result {
                case .failure(let failure):
                    throw TintypeError(
                        failure.isCrash || !failure.compileErrors.isEmpty
                            ? "a trial preview \(failure.predicate) (\(failure.cause)); build or install Tintype again"
                            : failure.cause)
                case .success(let output):
                    let complaints: [String] = output.response.diagnostics.map(\.message)
                    guard complaints.isEmpty else { throw TintypeError(complaints.joined(separator: "; ")) }
                }
            }
        }
    }
}
