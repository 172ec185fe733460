import Foundation

/// The `Info.plist` that a build would give the app, since code takes its identifier and version for granted.
struct InfoPlist {
    /// The build setting behind each key, and its value in a new project.
    private static let keys: [(key: String, setting: String, standard: String)] = [
        ("CFBundleIdentifier", "PRODUCT_BUNDLE_IDENTIFIER", "com.example.App"),
        ("CFBundleShortVersionString", "MARKETING_VERSION", "1.0"),
        ("CFBundleVersion", "CURRENT_PROJECT_VERSION", "1"),
        ("CFBundleDevelopmentRegion", "developmentRegion", "en"),
        ("CFBundleName", "PRODUCT_NAME", "App"),
        ("CFBundleDisplayName", "INFOPLIST_KEY_CFBundleDisplayName", "App"),
    ]

    /// The project's own file, if it has one.
    let source: URL?
    let projectFolder: String

    func write(into bundle: URL) throws {
        let stored: Any? = source.flatMap {
            try? PropertyListSerialization.propertyList(from: Data(contentsOf: $0), format: nil)
        }
        var entries: [String: Any] = stored as? [String: Any] ?? [:]
        let names: [String] = (try? FileManager.default.contentsOfDirectory(atPath: projectFolder)) ?? []
        let project: String? = names.filter { $0.hasSuffix(".xcodeproj") }.min()
        let settings: String =
            project.flatMap { try? String(contentsOfFile: "\(projectFolder)/\($0)/project.pbxproj", encoding: .utf8) }
            ?? ""
        for (key, setting, standard) in Self.keys where (entries[key] as? String)?.contains("$") != false {
            let projectName: String? = key.hasSuffix("Name") ? project?.replacing(".xcodeproj", with: "") : nil
            entries[key] = Self.value(of: setting, in: settings) ?? projectName ?? standard
        }
        try PropertyListSerialization.data(fromPropertyList: entries, format: .xml, options: 0)
            .write(to: bundle.appendingPathComponent("Info.plist"))
    }

    /// The first value in the project file, unless it refers to another setting.
    private static func value(of setting: String, in settings: String) -> String? {
        guard let start = NSString(string: settings).components(separatedBy: "\t\(setting) = ").dropFirst().first else {
            return nil
        }
        let value: String = start.prefix { $0 != ";" }.trimmingCharacters(in: ["\""])
        return value.isEmpty || value.contains("$") ? nil : value
    }
}
