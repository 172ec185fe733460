/// One cell of a matrix of devices, colour schemes and the like.
package struct Variant<Scene> {
    package var scene: Scene
    /// What follows the test's name: a dot and a word for each axis.
    package private(set) var suffix: String = ""

    package init(_ scene: Scene) {
        self.scene = scene
    }

    fileprivate func adding(_ word: String, scene: Scene) -> Variant {
        var variant = Variant(scene)
        variant.suffix = word.isEmpty ? suffix : "\(suffix).\(word)"
        return variant
    }
}

extension Variant: Sendable where Scene: Sendable {}

extension Array {
    /// Each variant with each value of one more axis. `apply` sets the value and returns its word. An axis with no
    /// values changes nothing, and a value that is given twice counts once.
    package func crossed<Scene, Value>(
        with values: [Value], apply: (inout Scene, Value) throws -> String
    ) rethrows -> [Variant<Scene>] where Element == Variant<Scene> {
        guard !values.isEmpty else { return self }
        return try flatMap { variant in
            var words: Set<String> = []
            return try values.compactMap { value in
                var scene: Scene = variant.scene
                let word: String = try apply(&scene, value)
                return words.insert(word).inserted ? variant.adding(word, scene: scene) : nil
            }
        }
    }
}
