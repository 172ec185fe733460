import TintypeProcesses

/// Code that is compiled with the user's, when theirs needs it.
enum SupportCode {
    /// The environment variable that holds the folder of the project's resources.
    static let bundleVariable: String = "TINTYPE_BUNDLE"

    /// A module's own declarations shadow imported ones, so this `main` is the one that the user's code gets.
    static let mainBundle: String = bundle(named: "main")
    static let moduleBundle: String = bundle(named: "module")
    /// The bundle of any class, since all targets share one.
    static let classBundleName: String = "__project"
    static let classBundle: String = bundle(named: classBundleName)

    static let localizedString: String = """
        public func NSLocalizedString(
            _ key: Swift.String, tableName: Swift.String? = nil, bundle: Foundation.Bundle = .main,
            value: Swift.String = "", comment: Swift.String
        ) -> Swift.String { bundle._localizedString(forKey: key, value: value, table: tableName) }

        """

    /// It is compiled on demand, since loading the networking library would slow every other preview.
    static let dataTaskPublisher: String = """
        import FoundationNetworking;
        extension URLSession {
            public struct DataTaskPublisher: Publisher {
                public typealias Output = (data: Foundation.Data, response: URLResponse)
                public typealias Failure = URLError
                public func receive<S: Subscriber>(subscriber: S) where S.Input == Output, S.Failure == Failure {
                    _Network.request().receive(subscriber: subscriber)
                }
            }
            public func dataTaskPublisher(for url: URL) -> DataTaskPublisher { DataTaskPublisher() }
            public func dataTaskPublisher(for request: URLRequest) -> DataTaskPublisher { DataTaskPublisher() }
        }

        """

    /// The declarations that repairs refer to.
    static func declarations(for repairs: [Repair]) -> String {
        guard !repairs.isEmpty else { return "" }
        let protocols: [String] = repairs.compactMap {
            if case .emptyProtocol(let name) = $0.kind { name } else { nil }
        }
        let types: [String: Int] = Dictionary(
            repairs.enumerated().compactMap { number, repair in repair.opaqueTypeName.map { ($0, number) } }
        ) { first, _ in first }
        return stops + protocols.map { "public protocol \($0) {}\n" }.joined()
            + types.sorted { $0.value < $1.value }.map(opaqueType).joined()
    }

    /// Whatever could tell one value from another is a stop.
    private static func opaqueType(named name: String, stop number: Int) -> String {
        """
        @dynamicMemberLookup
        public struct \(name): Swift.Hashable, Swift.Codable, Swift.Sendable, Swift.CustomStringConvertible {
            public init() {}
            public init(from decoder: any Swift.Decoder) { __stop(\(number)) }
            public func encode(to encoder: any Swift.Encoder) { __stop(\(number)) }
            public func hash(into hasher: inout Swift.Hasher) { __stop(\(number)) }
            public var description: Swift.String { __stop(\(number)) }
            public static func == (lhs: Self, rhs: Self) -> Swift.Bool { __stop(\(number)) }
            public static subscript(dynamicMember name: Swift.String) -> Self { Self() }
        }

        """
    }

    /// What stands in for code that does not compile. Running it ends the process, and says which piece it was.
    private static let stops: String = """
        public func __stop(_ number: Swift.Int) -> Swift.Never {
            let line: Swift.String = "stop \\(number)\\n"
            _ = Glibc.write(\(ChildProcess.reportDescriptor), line, line.utf8.count)
            Glibc._exit(2)
        }
        public func __stopValue<Value>(_ number: Swift.Int) -> Value { __stop(number) }
        public struct __StopView: SwiftUI.View {
            let number: Swift.Int
            public var body: SwiftUI.EmptyView { return __stopValue(number) }
        }

        """

    private static func bundle(named name: String) -> String {
        """
        extension Foundation.Bundle {
            public static let \(name): Foundation.Bundle =
                Foundation.Bundle(path: Foundation.ProcessInfo.processInfo.environment["\(bundleVariable)"]!)!
        }

        """
    }
}
