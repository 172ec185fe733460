import Foundation
import TintypeFiles

/// Finds the files that describe projects: a package's folder, an `.xcodeproj`, an `.xcworkspace` or XcodeGen's file.
enum ProjectSearch {
    private static let closedFolders: Set<String> = [
        "xcodeproj", "xcworkspace", "xcassets", "xcframework", "framework", "docc", "lproj", "swiftpm",
    ]

    static func descriptions(near path: String, skipping skipped: Set<String>) -> [String] {
        (path.isFolder ? descriptions(under: path, skipping: skipped) : []) + descriptions(around: path)
    }

    /// Those in a folder, at any depth, other than in the `skipped` folders.
    private static func descriptions(under folder: String, skipping skipped: Set<String>) -> [String] {
        var visited: Set<String> = skipped
        func search(_ folder: String) -> [String] {
            guard visited.insert(folder.realPath).inserted else { return [] }
            let inner: [String] = folder.folderListing.filter {
                !FileWalk.skippedFolders.contains($0) && $0 != "SourcePackages"
                    && !closedFolders.contains($0.fileSuffix)
            }.map { folder + "/" + $0 }.filter(\.isFolder)
            return descriptions(in: folder) + inner.flatMap(search)
        }
        return search(folder)
    }

    /// Those in the folders around a path, the nearest first, within one Git repository.
    private static func descriptions(around path: String) -> [String] {
        guard path != "/", !(path + "/.git").exists else { return [] }
        return descriptions(in: path.parentFolder) + descriptions(around: path.parentFolder)
    }

    /// The folder whose files a description speaks for.
    static func folder(of description: String) -> String {
        isPackage(description) ? description : description.parentFolder
    }

    static func isPackage(_ description: String) -> Bool { (description + "/Package.swift").exists }

    /// A description's `Package.resolved`. XcodeGen's may have been kept from the project that it generates.
    static func pinFiles(of description: String) -> [String] {
        let shared: String = "/xcshareddata/swiftpm/Package.resolved"
        let folder: String = folder(of: description)
        let files: [String] =
            switch description.fileSuffix {
            case _ where isPackage(description): [folder + "/Package.resolved"]
            case "xcodeproj": [description + "/project.xcworkspace" + shared]
            case "xcworkspace": [description + shared]
            default:
                folder.folderListing.map { "\(folder)/\($0)/project.xcworkspace" + shared } + [
                    folder + "/Package.resolved"
                ]
            }
        return files.filter(\.exists)
    }

    private static func descriptions(in folder: String) -> [String] {
        let paths: [String] = folder.folderListing.map(folder.joiningPath)
        let workspaces: [String] = paths.filter { $0.fileSuffix == "xcworkspace" }
        // A repository may keep an ignored project's `Package.resolved`, and nothing else of it.
        let projects: [String] = paths.filter {
            $0.fileSuffix == "xcodeproj" && ($0 + "/project.pbxproj").asOnDisk.exists
        }
        let manifest: String = (try? String(projectFile: folder + "/Package.swift")) ?? ""
        let isPackage: Bool = manifest.contains("PackageDescription") || manifest.contains("swift-tools-version")
        return workspaces + (projects.isEmpty ? paths.filter(XcodeGenSpec.isSpec) : projects)
            + (isPackage ? [folder] : [])
    }
}
