import Foundation
import Tintype
import TintypeGolden
import TintypeOptions
import TintypeScenes

/// The scene options that a test run takes several values of.
struct SceneMatrix {
    /// In the order of their words in a reference's name.
    static let axes: [String] = ["device", "color-scheme", "type-size", "direction", "locale"]

    private static let table: [Option<SceneOptions>] = SceneOptions.table(devices: Device.all.map(\.name))

    private var values: [String: [String]] = [:]

    static var section: OptionSection<SceneMatrix> {
        let options: [Option<SceneMatrix>] = axes.flatMap { axis in table.filter { $0.name == axis } }.map { single in
            var summary: String = single.summary
            if case .choice(_, let choices) = single.value { summary += ". Any of: " + choices.joined(separator: ", ") }
            return Option(single.name, .text("\(single.value.placeholder ?? ""),..."), summary, isRepeatable: true) {
                let values: [String] = $1.split(separator: ",", omittingEmptySubsequences: false).map {
                    $0.trimmingCharacters(in: .whitespaces)
                }
                var scene = SceneOptions()
                for value in values { _ = try set(single.name, to: value, in: &scene) }
                $0.values[single.name, default: []] += values
            }
        }
        return OptionSection(title: "Matrix (each combination has its own reference)", options: options)
    }

    func variants(of scene: SceneOptions) throws -> [Variant<SceneOptions>] {
        try Self.axes.reduce([Variant(scene)]) { variants, axis in
            try variants.crossed(with: values[axis] ?? []) { try Self.set(axis, to: $1, in: &$0) }
        }
    }

    /// Returns the value's standard spelling, so that "iPhone 15" and "iphone-15" name one reference.
    private static func set(_ axis: String, to value: String, in scene: inout SceneOptions) throws -> String {
        var parser: OptionParser<SceneOptions> = OptionParser(table, startingFrom: scene, prefix: "")
        try parser.set(axis, to: value)
        scene = parser.target
        let spelling: String? =
            switch axis {
            case "device": Device(named: value).map { $0.name + (scene.isLandscape ? "-landscape" : "") }
            case "color-scheme": scene.colorScheme?.rawValue
            case "type-size": scene.typeSize?.rawValue
            case "direction": scene.direction?.rawValue
            default: nil
            }
        return spelling ?? value
    }
}
