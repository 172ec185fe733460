import Tintype
import TintypeGolden
import TintypeOptions
import TintypeScenes

/// The scene options that a test run takes several values of.
struct SceneMatrix {
    /// In the order of their words in a reference's name.
    static let axes: [String] = options.map(\.name)

    private static let options: [SceneOption] = SceneOption.scene.filter(\.isAxis)

    private var values: [String: [String]] = [:]

    static var section: OptionSection<SceneMatrix> {
        let lists: [Option<SceneMatrix>] = options.map { axis in
            var summary: String = axis.summary
            if case .choice(_, let choices) = axis.value { summary += ". Any of: " + choices.joined(separator: ", ") }
            return Option(axis.name, .text("\(axis.value.placeholder ?? ""),..."), summary, isRepeatable: true) {
                let values: [String] = SceneOption.items(of: $1)
                for value in values { _ = try axis.adding(value, to: SceneOptions()) }
                $0.values[axis.name, default: []] += values
            }
        }
        return OptionSection(title: "Matrix (every combination is drawn)", options: lists)
    }

    func variants(of scene: SceneOptions) throws -> [Variant<SceneOptions>] {
        try Self.options.reduce([Variant(scene)]) { variants, axis in
            try variants.crossed(with: values[axis.name] ?? []) { scene, value in
                scene = try axis.adding(value, to: scene)
                return axis.word(in: scene)
            }
        }
    }
}
