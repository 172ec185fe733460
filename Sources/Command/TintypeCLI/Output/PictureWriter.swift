import Foundation
import TintypeMessages
import TintypeProcesses
import TintypeSources

/// Puts rendered pictures in their places, but never over a file that one of the previews reads.
struct PictureWriter {
    private let didWrite: (String) throws -> Void
    private var inputs: Set<FileIdentity> = []
    /// The pictures that would replace a file. They wait until every preview has shown what it reads.
    private var waiting: [(picture: URL, path: String, existing: FileIdentity)] = []

    init(didWrite: @escaping (String) throws -> Void) {
        self.didWrite = didWrite
    }

    mutating func write(_ output: PreviewRunner.Output, to path: String) throws {
        inputs.formUnion(output.inputs)
        guard let existing = FileIdentity(path: path) else { return try publish(output.picture, as: path) }
        let kept: URL = output.picture.appendingPathExtension("waiting")
        try FileManager.default.moveItem(at: output.picture, to: kept)
        waiting.append((kept, path, existing))
    }

    /// Writes what has waited. Returns whether all could be; for the others, their results say why not.
    func finish(amending results: inout [PreviewResult]) throws -> Bool {
        for (picture, path, existing) in waiting {
            guard inputs.contains(existing) else {
                try publish(picture, as: path)
                continue
            }
            let message: String = "\(path) is an image that a preview reads, so it was not replaced; choose another -o"
            Console.error(message)
            for index in results.indices where results[index].picture == path {
                (results[index].status, results[index].picture) = (.failed, nil)
                results[index].errors.append(Fault(message: message))
            }
        }
        return !waiting.contains { inputs.contains($0.existing) }
    }

    private func publish(_ picture: URL, as path: String) throws {
        try Cleanup.publish(Data(contentsOf: picture, options: .mappedIfSafe), as: URL(fileURLWithPath: path))
        try didWrite(path)
    }
}
