extension SupportCode {
    /// What `URLSession` has on iOS and lacks on Linux, each with the word that calls for it. A preview is offline, so
    /// the settings change nothing.
    static let networking: [(word: String, code: String)] = [
        setting("waitsForConnectivity", is: "false"), setting("sessionSendsLaunchEvents", is: "true"),
        setting("sharedContainerIdentifier", type: "String?", is: "nil"),
        setting("allowsExpensiveNetworkAccess", of: [configuration, "URLRequest"], is: "true"),
        setting("allowsConstrainedNetworkAccess", of: [configuration, "URLRequest"], is: "true"),
        (
            configuration,
            extending(
                configuration,
                with: "static func background(withIdentifier _: Swift.String) -> \(configuration) { .default }")
        ),
        (
            "URLCache",
            extending(
                "URLCache",
                with: """
                    convenience init(memoryCapacity: Swift.Int, diskCapacity: Swift.Int, directory: URL? = nil) {
                        self.init(memoryCapacity: memoryCapacity, diskCapacity: 0, diskPath: nil)
                    }
                    """)
        ),
    ]

    private static let configuration: String = "URLSessionConfiguration"

    private static func setting(
        _ name: String, of owners: [String] = [configuration], type: String = "Bool", is value: String
    ) -> (String, String) {
        (name, owners.map { extending($0, with: "var \(name): Swift.\(type) { get { \(value) } set {} }") }.joined())
    }

    private static func extending(_ type: String, with member: String) -> String {
        "import FoundationNetworking;\nnonisolated extension FoundationNetworking.\(type) { \(member) }\n"
    }
}
