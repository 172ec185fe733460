import Foundation
import TintypeDiagnostics

/// Reads the projects in and around some paths, and follows their dependencies to the checkouts that are here.
package struct ProjectReader {
    private let manifests: ManifestRunner
    /// Folders whose subfolders are checkouts.
    private var checkoutFolders: [String]
    private let givenCheckouts: Int
    private var pinFiles: [String] = []
    private var pins: [Pin] = []
    /// By the path of each description, in the order read.
    private var containers: [(path: String, container: Container)] = []
    private var failures: [String: String] = [:]
    private var project: Project = Project()

    /// All paths are absolute. A project that cannot be read is listed among the faults.
    package static func read(_ paths: [String], checkouts: [String], manifests: ManifestRunner) -> Project {
        var reader = ProjectReader(checkouts: checkouts, manifests: manifests)
        for path in paths {
            for description in ProjectSearch.descriptions(near: path, skipping: Set(checkouts.map(\.realPath))) {
                reader.addOwn(description)
            }
        }
        reader.link()
        return reader.project
    }

    private init(checkouts: [String], manifests: ManifestRunner) {
        self.manifests = manifests
        self.checkoutFolders = checkouts
        self.givenCheckouts = checkouts.count
    }

    private mutating func addOwn(_ path: String) {
        guard failures[path] == nil, !containers.contains(where: { $0.path == path }) else { return }
        let folder: String = ProjectSearch.folder(of: path)
        let isPods: Bool = folder.lastPathPart == "Pods"
        do {
            pinFiles += ProjectSearch.pinFiles(of: path).filter { !pinFiles.contains($0) }
            checkoutFolders += [".build", "SourcePackages"].map { "\(folder)/\($0)/checkouts" }
            guard path.fileSuffix != "xcworkspace" else {
                for member in try XcodeWorkspace.members(of: path)
                where (member + "/project.pbxproj").exists || ProjectSearch.isPackage(member) {
                    addOwn(member)
                }
                return
            }
            let container: Container = try load(path, isDependency: isPods)
            if !isPods { project.folders.append(folder) }
            for other in container.subprojects where (other + "/project.pbxproj").exists { addOwn(other) }
            for (_, reference) in container.packages.sorted(by: { $0.key < $1.key }) {
                if case .folder(let package) = reference, ProjectSearch.isPackage(package) { addOwn(package) }
            }
        } catch {
            failures[path] = error.localizedDescription
            project.faults.append(Project.Fault(folder: folder, message: error.localizedDescription))
        }
    }

    private mutating func load(_ path: String, isDependency: Bool) throws -> Container {
        if let known = containers.first(where: { $0.path == path }) { return known.container }
        var container: Container =
            if ProjectSearch.isPackage(path) {
                PackageManifest(try manifests.description(ofPackageIn: path), folder: path, isDependency: isDependency)
                    .container
            } else if path.fileSuffix == "yml" {
                try XcodeGenSpec(at: path).container()
            } else {
                try XcodeProject(at: path).container(isDependency: isDependency)
            }
        // A project may depend on Tintype itself, whose modules the command brings along.
        if container.targets.contains(where: { $0.name == "TintypeViews" }) { container.targets = [] }
        containers.append((path, container))
        return container
    }

    /// Adds the user's targets, and then each target that one of those needs.
    private mutating func link() {
        for file in pinFiles {
            do { pins += try Pin.all(in: file) } catch {
                project.faults.append(Project.Fault(folder: file, message: error.description))
            }
        }
        var targets: [Target] = containers.flatMap(\.container.targets).filter { !$0.isDependency }
        var next: Int = 0
        while next < targets.count {
            let target: Target = targets[next]
            for requirement in target.kind == .test ? [] : target.requirements {
                // An app depends on the extensions that it holds, but cannot import them.
                for found in meet(requirement, of: target)
                where found.kind > .appExtension && !targets[next].dependencies.contains(found.id) {
                    targets[next].dependencies.append(found.id)
                    if !targets.contains(where: { $0.id == found.id }) { targets.append(found) }
                }
            }
            next += 1
        }
        project.targets = targets
    }

    private mutating func meet(_ requirement: Target.Requirement, of target: Target) -> [Target] {
        guard let own = containers.first(where: { $0.path == target.id.container })?.container else { return [] }
        switch requirement {
        case .target(let name):
            return own.targets.filter { $0.name == name }
        case .framework(let name):
            let frameworks: [Target] = (own.targets + containers.flatMap(\.container.targets)).filter {
                [.framework, .binary].contains($0.kind) && $0.isForIOS == target.isForIOS
            }
            return frameworks.first { $0.module == name.asIdentifier }.map { [$0] } ?? []
        case .product(let name, let package):
            let named: Container.Reference? = own.packages[package ?? name.lowercased()]
            guard named != .remote(identity: Pin.syntaxIdentity) else { return [] }
            // With no package named, Xcode means one of the user's own.
            let candidates: [Container.Reference] =
                named.map { [$0] } ?? own.packages.sorted { $0.key < $1.key }.map(\.value).filter(\.isLocal)
                + containers.filter { !$0.container.products.isEmpty }.map { .folder($0.path) }
                + own.packages.sorted { $0.key < $1.key }.map(\.value)
            var reason: String = "is in no package that is here"
            for reference in candidates {
                do {
                    let container: Container = try open(reference)
                    if let names = container.products[name] {
                        return container.targets.filter { names.contains($0.name) }
                    }
                } catch {
                    if named != nil { reason = error.description }
                }
            }
            if target.isForIOS, !project.missing.contains(where: { $0.name == name }) {
                project.missing.append(Project.MissingProduct(name: name, reason: reason))
            }
            return []
        }
    }

    /// The error completes a sentence that starts with a product's name.
    private mutating func open(_ reference: Container.Reference) throws(TintypeError) -> Container {
        let folder: String
        switch reference {
        case .folder(let path):
            guard ProjectSearch.isPackage(path) else {
                throw TintypeError("belongs in \(path.shortPath), which is no package")
            }
            folder = path
        case .remote(let identity):
            guard let found = checkout(of: identity) else {
                throw TintypeError("needs a checkout of \(identity); run tintype resolve, or give --packages")
            }
            folder = found
        }
        if failures[folder] == nil {
            do { return try load(folder, isDependency: true) } catch { failures[folder] = error.localizedDescription }
        }
        throw TintypeError("cannot be built: \(failures[folder] ?? "")")
    }

    /// A package of the user's own overrides a remote one, as in Xcode. Then come those given, pinned and found.
    private func checkout(of identity: String) -> String? {
        let listed: [[String]] = checkoutFolders.map { $0.folderListing.map($0.joiningPath) }
        let candidates: [String] =
            project.folders + listed.prefix(givenCheckouts).joined() + pins.map(\.folder)
            + listed.dropFirst(givenCheckouts).joined()
        return candidates.first { Pin.identity(of: $0) == identity && ProjectSearch.isPackage($0) }
    }
}

extension Container.Reference {
    fileprivate var isLocal: Bool { if case .folder = self { true } else { false } }
}
