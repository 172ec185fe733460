import Foundation
import TintypeDiagnostics

/// Finds the files that are installed with the code: fonts, symbols, modules and the macro plugin.
///
/// `Bundle.module` is no use here. It falls back to the path of the build and then traps, so a broken installation
/// seems to work for as long as the checkout exists.
package enum Installation {
    /// The folder of the executable or shared library that holds this code.
    package static let folder: URL = {
        let address = UInt(bitPattern: #dsohandle)
        let binary: String = mappedFiles.first { $0.addresses.contains(address) }?.path ?? "/proc/self/exe"
        return URL(fileURLWithPath: binary).resolvingSymlinksInPath().deletingLastPathComponent()
    }()

    /// A file or folder beside the code. `purpose` names it in the error.
    package static func locate(_ relativePath: String, purpose: String) throws(TintypeError) -> URL {
        let url: URL = folder.appendingPathComponent(relativePath)
        guard FileManager.default.fileExists(atPath: url.path) else {
            throw TintypeError("cannot find \(purpose) at \(url.path); build or install Tintype again")
        }
        return url
    }

    /// A resource that the package manifest declares for a module.
    package static func resource(_ name: String, of module: String, purpose: String) throws(TintypeError) -> URL {
        try locate("Tintype_\(module).resources/\(name)", purpose: purpose)
    }

    /// The executable and the libraries that this process started with.
    package static let mappedFiles: [(addresses: Range<UInt>, path: String)] = {
        // `String(contentsOfFile:)` would stop after the first page of this file.
        let bytes: [UInt8] = Array(FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data())
        // Splitting by characters would take a tenth of the time of a whole render.
        return bytes.split(separator: UInt8(ascii: "\n")).compactMap { line in
            let limits: [UInt] = line.prefix { $0 != UInt8(ascii: " ") }.split(separator: UInt8(ascii: "-"))
                .compactMap { UInt(String(decoding: $0, as: UTF8.self), radix: 16) }
            guard limits.count == 2, let start = line.firstIndex(of: UInt8(ascii: "/")) else { return nil }
            return (limits[0]..<limits[1], String(decoding: line[start...], as: UTF8.self))
        }
    }()
}
