import Foundation

// What an Xcode target's files and settings mean, whether a project file or XcodeGen's gave them.

extension BuildSettings {
    /// The values that Xcode supplies below every project's own.
    init(configuration: String, target: String, project: String, folder: String, language: String) {
        self.init(configuration: configuration)
        let standard: [String: String] = [
            "TARGET_NAME": target, "PRODUCT_NAME": "$(TARGET_NAME)", "EXECUTABLE_NAME": "$(PRODUCT_NAME)",
            "PRODUCT_MODULE_NAME": "$(PRODUCT_NAME:c99extidentifier)", "PROJECT_NAME": project, "SRCROOT": folder,
            "PROJECT_DIR": folder, "CONFIGURATION": configuration, "DEVELOPMENT_LANGUAGE": language,
            "PLATFORM_NAME": "iphonesimulator",
        ]
        for (name, value) in standard { assign(name, value) }
    }
}

extension Target.Kind {
    /// From the end of a product type's identifier. Nil for what holds no module.
    init?(productType: String) {
        let kinds: [(word: String, kind: Self)] = [
            ("test", .test), ("extension", .appExtension), ("application", .app), ("tool", .app),
            ("framework", .framework), ("library", .framework),
        ]
        guard let kind = kinds.first(where: { productType.contains($0.word) })?.kind else { return nil }
        self = kind
    }
}

extension Target {
    private static let approachableConcurrency: Set<String> = [
        "DisableOutwardActorInference", "GlobalActorIsolatedTypesUsability", "InferIsolatedConformances",
        "InferSendableFromCaptures", "NonisolatedNonsendingByDefault",
    ]
    private static let codeSuffixes: Set<String> = [
        "swift", "m", "mm", "c", "cc", "cpp", "metal", "xcdatamodeld", "intentdefinition", "mlmodel", "mlpackage",
    ]
    private static let unbuiltSuffixes: Set<String> = [
        "h", "hpp", "modulemap", "entitlements", "xcconfig", "docc", "xcodeproj", "xcworkspace", "xcframework",
        "framework", "playground", "xctestplan",
    ]

    /// Files a member of a folder under the phase that its kind calls for.
    mutating func add(member path: String) {
        if Self.codeSuffixes.contains(path.fileSuffix) {
            add(source: path)
        } else if !Self.unbuiltSuffixes.contains(path.fileSuffix) {
            resources.append(path)
        }
    }

    mutating func add(source path: String) {
        switch path.fileSuffix {
        case "swift" where path.exists: sources.append(path)
        case "swift": absentCode.append("the absent file \(path.lastPathPart)")
        case "intentdefinition", "mlmodel", "mlpackage": absentCode.append("what Xcode makes of \(path.lastPathPart)")
        case "xcdatamodeld": resources.append(path)
        // Someone else's framework is of no use without its Objective-C half.
        case "m", "mm": if isDependency, path.lastPathPart.hasSuffix("-dummy.m") == false { kind = .binary }
        default: break
        }
    }

    /// Call this once the files are in.
    mutating func apply(_ settings: BuildSettings, folder: String) {
        if !settings["PRODUCT_MODULE_NAME"].isEmpty { module = settings["PRODUCT_MODULE_NAME"].asIdentifier }
        let platforms: [String] = settings.words("SUPPORTED_PLATFORMS")
        isForIOS =
            platforms.isEmpty
            ? ["", "auto", "iphoneos"].contains(settings["SDKROOT"]) : platforms.contains { $0.hasPrefix("iphone") }
        deploymentVersion = settings.words("IPHONEOS_DEPLOYMENT_TARGET").first
        swift = Self.swiftSettings(from: settings)
        if !settings["SWIFT_OBJC_BRIDGING_HEADER"].isEmpty { absentCode.append("the bridging header's Objective-C") }

        let plist: String = folder.joiningPath(settings["INFOPLIST_FILE"]).asOnDisk
        applyInfo(from: settings, file: plist)
        let excluded: [String] = settings.words("EXCLUDED_SOURCE_FILE_NAMES")
        let included: [String] = settings.words("INCLUDED_SOURCE_FILE_NAMES")
        var seen: Set<String> = [plist]
        func isBuilt(_ path: String) -> Bool {
            func matches(_ pattern: String) -> Bool { fnmatch("*/" + pattern.trimmingPrefix("/"), path, 0) == 0 }
            return (!excluded.contains(where: matches) || included.contains(where: matches))
                && seen.insert(path).inserted
        }
        sources = sources.filter(isBuilt)
        resources = resources.filter(isBuilt)
    }

    private static func swiftSettings(from settings: BuildSettings) -> SwiftSettings {
        var swift = SwiftSettings()
        swift.version = settings["SWIFT_VERSION"].hasPrefix("6") ? 6 : 5
        swift.conditions = Set(settings.words("SWIFT_ACTIVE_COMPILATION_CONDITIONS"))
        swift.isMainActorByDefault = settings["SWIFT_DEFAULT_ACTOR_ISOLATION"] == "MainActor"
        swift.packageName = settings.words("SWIFT_PACKAGE_NAME").first
        if settings.isOn("SWIFT_APPROACHABLE_CONCURRENCY") { swift.upcomingFeatures = approachableConcurrency }
        let prefix: String = "SWIFT_UPCOMING_FEATURE_"
        for name in settings.names where name.hasPrefix(prefix) {
            let feature: String = name.dropFirst(prefix.count).split(separator: "_").map(\.capitalized).joined()
                .replacing("OutwardActorIsolation", with: "OutwardActorInference")
            if settings.isOn(name) { swift.upcomingFeatures.insert(feature) }
            if settings[name] == "NO" { swift.upcomingFeatures.remove(feature) }
        }
        swift.apply(flags: settings.words("OTHER_SWIFT_FLAGS"))
        return swift
    }

    private mutating func applyInfo(from settings: BuildSettings, file: String) {
        let stored: PropertyValue? = FileManager.default.contents(atPath: file).flatMap(
            PropertyValue.init(propertyList:))
        infoPlist =
            PropertyValue.table(infoPlist.merging(stored?.table ?? [:]) { given, _ in given })
            .mappingTexts(settings.expanding).table
        let standard: [String: String] = [
            "CFBundleIdentifier": "PRODUCT_BUNDLE_IDENTIFIER", "CFBundleShortVersionString": "MARKETING_VERSION",
            "CFBundleVersion": "CURRENT_PROJECT_VERSION", "CFBundleDevelopmentRegion": "DEVELOPMENT_LANGUAGE",
            "CFBundleName": "PRODUCT_NAME", "CFBundleExecutable": "EXECUTABLE_NAME",
            "MinimumOSVersion": "IPHONEOS_DEPLOYMENT_TARGET",
            "NSAccentColorName": "ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME",
        ]
        for (key, setting) in standard where infoPlist[key] == nil && !settings[setting].isEmpty {
            infoPlist[key] = .text(settings[setting])
        }
        let prefix: String = "INFOPLIST_KEY_"
        for name in settings.names where name.hasPrefix(prefix) && !settings[name].isEmpty {
            infoPlist[String(name.dropFirst(prefix.count))] =
                ["YES", "NO"].contains(settings[name]) ? .flag(settings.isOn(name)) : .text(settings[name])
        }
    }
}
