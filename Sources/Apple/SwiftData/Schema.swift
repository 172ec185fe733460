import TintypeFoundation

// Support in this file: accepted. A store starts empty, in memory, and takes any model, so there is nothing to migrate.

public struct Schema: Sendable {
    public struct Version: Hashable, Comparable, CustomStringConvertible, Sendable {
        public let major: Int
        public let minor: Int
        public let patch: Int

        public init(_ major: Int, _ minor: Int, _ patch: Int) {
            (self.major, self.minor, self.patch) = (major, minor, patch)
        }

        public var description: String { "\(major).\(minor).\(patch)" }

        public static func < (lhs: Self, rhs: Self) -> Bool {
            (lhs.major, lhs.minor, lhs.patch) < (rhs.major, rhs.minor, rhs.patch)
        }
    }

    public enum Attribute {
        public enum Option: Sendable {
            case unique, externalStorage, allowsCloudEncryption, preserveValueOnDeletion, ephemeral, spotlight
            case transformable(by: String)
        }
    }

    public enum Relationship {
        public enum Option: Sendable { case unique }
        public enum DeleteRule: Sendable { case noAction, nullify, cascade, deny }
    }

    public let version: Version

    public init(_ types: [any PersistentModel.Type]) {
        self.init(types, version: Version(1, 0, 0))
    }

    public init(_ types: [any PersistentModel.Type], version: Version) {
        self.version = version
    }

    public init(versionedSchema: any VersionedSchema.Type) {
        version = versionedSchema.versionIdentifier
    }
}

public protocol VersionedSchema {
    static var versionIdentifier: Schema.Version { get }
    static var models: [any PersistentModel.Type] { get }
}

public protocol SchemaMigrationPlan {
    static var schemas: [any VersionedSchema.Type] { get }
    static var stages: [MigrationStage] { get }
}

public enum MigrationStage: @unchecked Sendable {
    case lightweight(fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type)
    case custom(
        fromVersion: any VersionedSchema.Type, toVersion: any VersionedSchema.Type,
        willMigrate: ((ModelContext) throws -> Void)?,
        didMigrate: ((ModelContext) throws -> Void)?)
}

public struct ModelConfiguration: Sendable {
    public enum GroupContainer: Sendable {
        case automatic, none
        case identifier(String)
    }

    public enum CloudKitDatabase: Sendable {
        case automatic, none
        case `private`(String)
    }

    public let name: String
    public let url: URL
    public private(set) var isStoredInMemoryOnly: Bool = false

    public init(
        _ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false, allowsSave: Bool = true,
        groupContainer: GroupContainer = .automatic, cloudKitDatabase: CloudKitDatabase = .automatic
    ) {
        self.init(name, schema: schema, isStoredInMemoryOnly: isStoredInMemoryOnly)
    }

    public init(_ name: String? = nil, schema: Schema? = nil, isStoredInMemoryOnly: Bool = false) {
        self.init(name, url: URL.applicationSupportDirectory.appendingPathComponent("\(name ?? "default").store"))
        self.isStoredInMemoryOnly = isStoredInMemoryOnly
    }

    public init(
        _ name: String? = nil, schema: Schema? = nil, url: URL, allowsSave: Bool = true,
        cloudKitDatabase: CloudKitDatabase = .automatic
    ) {
        (self.name, self.url) = (name ?? "default", url)
    }

    @_disfavoredOverload public init(for types: any PersistentModel.Type..., isStoredInMemoryOnly: Bool = false) {
        self.init(nil, isStoredInMemoryOnly: isStoredInMemoryOnly)
    }
}
