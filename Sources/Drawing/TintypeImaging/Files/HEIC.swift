import Foundation
import TintypeDiagnostics
import TintypeProcesses

/// Reads HEIC files through libheif's converter. The library itself would load video codecs into every preview's
/// process.
enum HEIC {
    private static let converter: String = "/usr/bin/heif-convert"

    /// The converter turns the picture upright, and passes its profile on in the PNG.
    static func decode(_ data: Data) throws(TintypeError) -> DecodedImage {
        guard FileManager.default.isExecutableFile(atPath: converter) else {
            throw TintypeError("HEIC images need \(converter); install the Debian package libheif-examples")
        }
        do {
            return try Cleanup.withScratchFolder { folder in
                let (input, output): (String, String) = (folder.path + "/image.heic", folder.path + "/image.png")
                try data.write(to: URL(fileURLWithPath: input))
                let outcome: ChildProcess.Outcome = try ChildProcess(
                    URL(fileURLWithPath: converter), [input, output], timeLimit: .seconds(30)
                ).run()
                // The images of a file that holds several are numbered.
                let png: Data? = [output, folder.path + "/image-1.png"].lazy.compactMap(FileManager.default.contents)
                    .first
                guard outcome.ending == .exited(0), let png else {
                    throw TintypeError.corrupt(
                        "HEIC", String(outcome.output.split(separator: "\n").last ?? "\(outcome.ending)"))
                }
                return try PNG.decode(png)
            }
        } catch {
            throw error as? TintypeError ?? TintypeError(Cleanup.reason(for: error))
        }
    }
}
