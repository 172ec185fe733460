import Foundation
import TintypeDiagnostics

extension String {
    /// The one absolute spelling of this path.
    var resolvedPath: String { URL(fileURLWithPath: self).standardizedFileURL.resolvingSymlinksInPath().path }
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
