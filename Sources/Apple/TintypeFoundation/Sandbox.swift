// An app's own folders. They are new and empty in each process, so that nothing on this machine reaches a picture.

private let container: URL = FileManager.default.temporaryDirectory.appendingPathComponent("tintype-app-\(UUID())")

private func sandboxFolder(_ path: String) -> URL {
    let folder: URL = container.appendingPathComponent(path, isDirectory: true)
    try? FileManager.default.createDirectory(at: folder, withIntermediateDirectories: true)
    return folder
}

extension URL {
    public static var documentsDirectory: URL { sandboxFolder("Documents") }
    public static var downloadsDirectory: URL { sandboxFolder("Downloads") }
    public static var libraryDirectory: URL { sandboxFolder("Library") }
    public static var cachesDirectory: URL { sandboxFolder("Library/Caches") }
    public static var applicationSupportDirectory: URL { sandboxFolder("Library/Application Support") }
}

/// Support: accepted. Every file that a preview can name is open to it.
extension URL {
    public func startAccessingSecurityScopedResource() -> Bool { true }
    public func stopAccessingSecurityScopedResource() {}
}

extension FileManager {
    public func containerURL(forSecurityApplicationGroupIdentifier group: String) -> URL? {
        sandboxFolder("Groups/" + group.replacing("/", with: "-"))
    }
}
