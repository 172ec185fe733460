// swift-tools-version: 6.2

import CompilerPluginSupport
import Foundation
import PackageDescription

/// The toolchain's own SwiftSyntax, found beside the Swift runtime that this manifest is running on.
let syntaxFolder: String = {
    let bytes: Data = FileHandle(forReadingAtPath: "/proc/self/maps")?.readDataToEndOfFile() ?? Data()
    let mappings: String = String(decoding: bytes, as: UTF8.self)
    let runtime: Substring? = mappings.split(separator: "\n").first { $0.hasSuffix("/libswiftCore.so") }
    return URL(fileURLWithPath: String(runtime?.drop { $0 != "/" } ?? "/usr/lib/swift/linux/libswiftCore.so"))
        .deletingLastPathComponent().deletingLastPathComponent().appendingPathComponent("host").path
}()
let importsSyntax: [SwiftSetting] = [.unsafeFlags(["-I", syntaxFolder])]
let linksSyntax: [LinkerSetting] = [.unsafeFlags(["-L", syntaxFolder, "-Xlinker", "-rpath", "-Xlinker", syntaxFolder])]
/// For code that works pixel by pixel, because users' tests are debug builds.
let alwaysOptimized: [SwiftSetting] = [.unsafeFlags(["-O"])]

let package: Package = Package(
    name: "Tintype",
    products: [
        .library(name: "SwiftUI", targets: ["SwiftUI"]),
        .library(name: "Tintype", targets: ["Tintype"]),
        .library(name: "TintypeTesting", targets: ["TintypeTesting"]),
        .executable(name: "tintype", targets: ["TintypeCLI"]),
        // The command's own: every module that a preview can use, in the one library that its runner loads.
        .library(
            name: "TintypeRuntime", type: .dynamic,
            targets: ["SwiftUI", "Tintype", "TintypeFrameworks", "TintypeRunner"]),
    ],
    targets: [
        // Graphics
        .target(name: "TintypeGraphics", swiftSettings: alwaysOptimized),
        .systemLibrary(name: "CCairo", pkgConfig: "cairo", providers: [.apt(["libcairo2-dev"])]),
        .target(name: "CRasterKernels", cSettings: [.unsafeFlags(["-O3", "-fno-math-errno"])]),
        .target(
            name: "TintypeRaster", dependencies: ["TintypeGraphics", "CCairo", "CRasterKernels"],
            swiftSettings: alwaysOptimized),
        .target(
            name: "CImageCoders", cSettings: [.unsafeFlags(["-O3"])],
            linkerSettings: ["png", "jpeg", "z", "lcms2"].map { .linkedLibrary($0) }),
        .target(
            name: "TintypeImaging", dependencies: ["TintypeGraphics", "CImageCoders"], swiftSettings: alwaysOptimized),
        .testTarget(name: "TintypeGraphicsTests", dependencies: ["TintypeGraphics"]),
        .testTarget(name: "TintypeRasterTests", dependencies: ["TintypeRaster"]),
        .testTarget(name: "TintypeImagingTests", dependencies: ["TintypeImaging"], exclude: ["Samples"]),

        // Text
        .systemLibrary(name: "CFreeType", pkgConfig: "freetype2", providers: [.apt(["libfreetype6-dev"])]),
        .systemLibrary(name: "CHarfBuzz", pkgConfig: "harfbuzz", providers: [.apt(["libharfbuzz-dev"])]),
        .target(name: "CICU", linkerSettings: [.linkedLibrary("icuuc")]),
        .target(
            name: "TintypeText", dependencies: ["TintypeGraphics", "CFreeType", "CHarfBuzz", "CICU"],
            resources: [.copy("BundledFonts")]),
        .testTarget(name: "TintypeTextTests", dependencies: ["TintypeText"], exclude: ["Fonts"]),

        // Symbols and assets
        .target(
            name: "TintypeSymbols", dependencies: ["TintypeGraphics"], resources: [.copy("Catalog")],
            swiftSettings: alwaysOptimized),
        .target(name: "CPluralRules", linkerSettings: [.linkedLibrary("icui18n")]),
        .target(
            name: "TintypeAssets", dependencies: ["TintypeGraphics", "TintypeImaging", "TintypeJobs", "CPluralRules"],
            swiftSettings: alwaysOptimized),

        // Views
        .target(name: "TintypeCombine"),
        .target(
            name: "TintypeViews",
            dependencies: ["TintypeGraphics", "TintypeText", "TintypeCombine", "TintypeSymbols", "TintypeAssets"]),
        .target(name: "TintypeControls", dependencies: ["TintypeGraphics", "TintypeText", "TintypeViews"]),
        .target(
            name: "Tintype",
            dependencies: [
                "TintypeControls", "TintypeGraphics", "TintypeText", "TintypeViews", "TintypeRaster", "TintypeImaging",
            ]),
        .target(name: "CUnitFormatting", linkerSettings: [.linkedLibrary("icui18n"), .linkedLibrary("icuuc")]),
        .target(
            name: "TintypeDarwin",
            dependencies: [
                "CUnitFormatting",
                "TintypeGraphics", "TintypeCombine", "TintypeText", "TintypeViews", "TintypeRaster", "TintypeImaging",
            ]),
        .target(
            name: "SwiftUI",
            dependencies: ["TintypeControls", "TintypeDarwin", "TintypeGraphics", "TintypeViews", "TintypeMacros"]),
        .testTarget(name: "TintypeTests", dependencies: ["SwiftUI", "Tintype"]),

        // Golden tests
        .target(name: "TintypeGolden", dependencies: ["TintypeGraphics", "TintypeImaging", "TintypeJobs"]),
        .target(
            name: "TintypeTesting",
            dependencies: [
                "Tintype", "TintypeDarwin", "TintypeGolden", "TintypeGraphics", "TintypeImaging", "TintypeViews",
            ]),
        .testTarget(name: "TintypeGoldenTests", dependencies: ["TintypeGolden"], exclude: ["Samples"]),
        .testTarget(
            name: "TintypeTestingTests", dependencies: ["SwiftUI", "Tintype", "TintypeTesting"],
            exclude: ["Released/__Snapshots__"]),

        // `make bench`
        .executableTarget(
            name: "tintype-bench",
            dependencies: ["SwiftUI", "Tintype", "TintypeGraphics", "TintypeImaging", "TintypeRaster", "TintypeViews"],
            path: "Benchmarks/TintypeBench"),

        // The command
        .macro(name: "TintypeMacros", swiftSettings: importsSyntax, linkerSettings: linksSyntax),
        .target(
            name: "TintypeFrameworks",
            dependencies: ["TintypeCombine", "TintypeControls", "TintypeDarwin", "TintypeGraphics", "TintypeViews"]),
        .target(name: "TintypeJobs", dependencies: ["TintypeGraphics"]),
        .target(
            name: "TintypeSources", dependencies: ["TintypeGraphics", "TintypeJobs"], swiftSettings: importsSyntax,
            linkerSettings: linksSyntax),
        .target(
            name: "TintypeRunner",
            dependencies: [
                "Tintype", "TintypeFrameworks", "TintypeGraphics", "TintypeImaging", "TintypeJobs", "TintypeViews",
            ]),
        .target(name: "TintypeFigures", dependencies: ["TintypeGraphics", "TintypeImaging", "TintypeJobs"]),
        .executableTarget(
            name: "TintypeCLI",
            dependencies: [
                "Tintype", "TintypeFigures", "TintypeGolden", "TintypeImaging", "TintypeGraphics", "TintypeJobs",
                "TintypeSources",
            ],
            swiftSettings: importsSyntax),
        .executableTarget(name: "tintype-runner", linkerSettings: [.unsafeFlags(["-Xlinker", "--export-dynamic"])]),
        .testTarget(
            name: "TintypeCLITests", dependencies: ["TintypeGraphics", "TintypeJobs"], exclude: ["Released/9127ffa"]),
        .testTarget(name: "TintypeFiguresTests", dependencies: ["TintypeFigures"]),
        .testTarget(
            name: "TintypeFuzzTests",
            dependencies: [
                "TintypeAssets", "TintypeCLI", "TintypeFigures", "TintypeImaging", "TintypeJobs", "TintypeSymbols",
            ],
            swiftSettings: importsSyntax),
        .testTarget(name: "TintypeMacrosTests", dependencies: ["SwiftUI", "Tintype"]),
        .testTarget(name: "TintypeJobsTests", dependencies: ["TintypeJobs"]),
        .testTarget(
            name: "TintypeSourcesTests", dependencies: ["TintypeJobs", "TintypeSources"], swiftSettings: importsSyntax),
    ]
)

if Context.environment["TINTYPE_WARNINGS_AS_ERRORS"] != nil {
    for target in package.targets where target.type != .test && target.type != .system {
        target.swiftSettings = (target.swiftSettings ?? []) + [.treatAllWarnings(as: .error)]
    }
}
