/// One module of a project, as a debug build for the iOS simulator sees it. Every path is absolute.
package struct Target: Sendable {
    package struct ID: Hashable, Sendable {
        /// The package's folder, the `.xcodeproj`, or XcodeGen's file.
        package let container: String
        package let name: String
    }

    /// In the order in which targets claim a file that they share.
    package enum Kind: Comparable, Sendable {
        case app, appExtension, framework, packageLibrary, macro, clang, systemLibrary, binary, test
    }

    /// A dependency as the project names it, before it has been looked for.
    enum Requirement: Hashable, Sendable {
        case target(String)
        /// `package` is the name by which the container knows it, if it says.
        case product(String, package: String?)
        /// Whichever target makes the framework of this name, if any does.
        case framework(String)
    }

    package let id: ID
    package var module: String
    package var kind: Kind
    /// Whether it is someone else's code, whose previews are not wanted.
    package var isDependency: Bool = false
    package var isForIOS: Bool = true
    package var sources: [String] = []
    /// The files and folders that lie at the top of its bundle, or in a language's folder there.
    package var resources: [String] = []
    package var swift: SwiftSettings = SwiftSettings()
    package var clang: ClangSettings = ClangSettings()
    /// The oldest iOS that it runs on, such as "17.0".
    package var deploymentVersion: String?
    /// What a build would write to its `Info.plist`.
    package var infoPlist: [String: PropertyValue] = [:]
    /// Where some of its code comes from that Tintype cannot make, such as "the build plugin SwiftGen".
    package var absentCode: [String] = []
    package var dependencies: [ID] = []
    var requirements: [Requirement] = []

    package var name: String { id.name }

    package init(container: String, name: String, kind: Kind) {
        self.id = ID(container: container, name: name)
        self.module = name.asIdentifier
        self.kind = kind
    }
}

/// What a target tells the Swift compiler.
package struct SwiftSettings: Hashable, Sendable {
    /// The major version of the language.
    package var version: Int = 5
    package var conditions: Set<String> = []
    package var upcomingFeatures: Set<String> = []
    package var experimentalFeatures: Set<String> = []
    package var isMainActorByDefault: Bool = false
    /// The scope of `package` declarations.
    package var packageName: String?

    package init() {}

    /// Takes the flags that change what code means, and leaves the rest.
    mutating func apply(flags: [String]) {
        for (flag, next) in zip(flags, flags.dropFirst() + [""]) {
            switch flag {
            case "-D": conditions.insert(next)
            case "-enable-upcoming-feature": upcomingFeatures.insert(next)
            case "-enable-experimental-feature": experimentalFeatures.insert(next)
            case "-default-isolation": isMainActorByDefault = next == "MainActor"
            case "-default-isolation=MainActor": isMainActorByDefault = true
            case "-package-name": packageName = next
            default: if flag.hasPrefix("-D") { conditions.insert(String(flag.dropFirst(2))) }
            }
        }
    }
}

/// What a target of C or C++ code tells the compiler and the linker.
package struct ClangSettings: Hashable, Sendable {
    /// The folder of the headers that other modules see.
    package var publicHeaders: String = ""
    package var cFlags: [String] = []
    package var cxxFlags: [String] = []
    package var libraries: [String] = []
}
