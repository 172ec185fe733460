import Foundation
import TintypeDiagnostics

/// A picture or layout in the golden folder that no test of this run uses.
package struct Orphan: Sendable {
    package let url: URL
    /// The name of the test that it was recorded for.
    package let name: String
    /// That of the picture, which speaks for the layout beside it too.
    package let provenance: Provenance?
    /// Only a reference that Tintype wrote for a preview may be deleted.
    package let isPrunable: Bool

    /// What lies directly in `folder` under none of `names`. A folder inside it may hold another run's references.
    package static func all(in folder: URL, besides names: Set<String>) -> [Orphan] {
        let files: [String] = (try? FileManager.default.contentsOfDirectory(atPath: folder.path)) ?? []
        return files.sorted().compactMap { file in
            guard !file.hasPrefix("."),
                let kind = Reference.Kind.allCases.first(where: { file.hasSuffix("." + $0.rawValue) })
            else { return nil }
            let name = String(file.dropLast(kind.rawValue.count + 1))
            guard !names.contains(name), !name.hasSuffix(Reference.assertionMark) else { return nil }
            let provenance: Provenance? = Reference(name, kind: .image, in: folder).provenance
            return Orphan(
                url: folder.appendingPathComponent(file), name: name, provenance: provenance,
                isPrunable: kind == .image ? provenance != nil : Reference(name, kind: kind, in: folder).isOurText)
        }
    }

    package func delete() throws(TintypeError) {
        guard unlink(url.path) == 0 else {
            throw TintypeError("cannot delete \(url.relativePath): \(String(cString: strerror(errno)).lowercased())")
        }
    }
}

extension Reference {
    /// Ends the name of an assertion's reference. swift-snapshot-testing never puts a second dot in a name, so a
    /// simulator's references in the same folder are safe.
    package static let assertionMark: String = ".tintype"
}
