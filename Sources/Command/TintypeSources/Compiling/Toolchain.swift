import Foundation
import TintypeCache
import TintypeDiagnostics
import TintypeFiles
import TintypeProject

/// Finds the Swift toolchain, and the parts of Tintype that previews are compiled against.
package enum Toolchain {
    /// The folder of the Swift runtime that this process is using. The compiler beside it is the one that built
    /// Tintype's modules, whatever the PATH says.
    package static let libraries: URL = {
        let runtime: String? = Installation.mappedFiles.first { $0.path.hasSuffix("/libswiftCore.so") }?.path
        return URL(fileURLWithPath: runtime ?? "/usr/lib/swift/linux/libswiftCore.so").deletingLastPathComponent()
    }()

    /// SwiftSyntax, and the plugins behind the standard macros.
    static var hostLibraries: URL { libraries.deletingLastPathComponent().appendingPathComponent("host") }

    /// The object that registers a library's types with the runtime.
    static var startupObject: URL {
        #if arch(arm64)
        libraries.appendingPathComponent("aarch64/swiftrt.o")
        #else
        libraries.appendingPathComponent("x86_64/swiftrt.o")
        #endif
    }

    package static func tool(_ name: String) throws(TintypeError) -> URL {
        let url: URL = libraries.appendingPathComponent("../../../bin/\(name)").standardized
        guard FileManager.default.isExecutableFile(atPath: url.path) else {
            throw TintypeError("cannot find \(url.path); Tintype needs the Swift toolchain that it was built with")
        }
        return url
    }

    package static func runtimeLibrary() throws(TintypeError) -> URL {
        try Installation.locate("libTintypeRuntime.so", purpose: "the runtime library")
    }

    package static func modules() throws(TintypeError) -> URL {
        try Installation.locate("Modules/SwiftUI.swiftmodule", purpose: "the SwiftUI module")
            .deletingLastPathComponent()
    }

    package static func macroPlugin() throws(TintypeError) -> URL {
        try Installation.locate("TintypeMacros-tool", purpose: "the macro plugin")
    }

    package static func previewRunner() throws(TintypeError) -> URL {
        try Installation.locate("tintype-runner", purpose: "the preview runner")
    }

    /// Where the linker finds the system's C libraries.
    static let systemLibraryFolders: [String] = {
        let library: String? = Installation.mappedFiles.first { $0.path.holds("/libc.so") }?.path
        return (library.map { [$0.parentFolder] } ?? []) + ["/usr/local/lib", "/usr/lib"]
    }()

    /// Changes whenever Tintype's modules or the compiler are built or installed again.
    static func fingerprint() throws(TintypeError) -> Fingerprint {
        Fingerprint(of: [stamp(of: try runtimeLibrary().path), stamp(of: try macroPlugin().path), compilerStamp])
    }

    static let compilerStamp: String = stamp(of: (try? tool("swift-frontend").path) ?? "")

    /// Changes with the command, which decides how code is adapted and repaired.
    static let commandStamp: String = stamp(of: "/proc/self/exe".realPath)

    private static func stamp(of path: String) -> String {
        var status = stat()
        stat(path, &status)
        return "\(path) \(status.st_size) \(status.st_mtim.tv_sec) \(status.st_mtim.tv_nsec)"
    }
}
