import Foundation
import TintypeDiagnostics

extension String {
    /// The one absolute spelling of this path.
    var resolvedPath: String { URL(fileURLWithPath: self).standardizedFileURL.resolvingSymlinksInPath().path }

    /// This absolute path as the user would write it in the current folder.
    var shortenedPath: String {
        let current: String = FileManager.default.currentDirectoryPath
        return self == current ? "." : String(trimmingPrefix(current + "/"))
    }
}

extension URL {
    /// A folder that need not exist yet.
    init(folder path: String, purpose: String) throws(TintypeError) {
        var isFolder: ObjCBool = false
        guard !FileManager.default.fileExists(atPath: path, isDirectory: &isFolder) || isFolder.boolValue else {
            throw TintypeError("\(purpose), \(path), is a file")
        }
        self.init(fileURLWithPath: path, isDirectory: true)
    }
}
