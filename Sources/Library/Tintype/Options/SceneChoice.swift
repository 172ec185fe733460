import TintypeOptions
import TintypeScenes
import TintypeViews

/// A renderer's setting with a few values, each with one word in options and in the names of references.
package protocol SceneChoice: CaseIterable, Sendable {
    var optionWord: String { get }
}

extension ColorScheme: SceneChoice {
    package var optionWord: String { self == .dark ? "dark" : "light" }
}

extension DynamicTypeSize: SceneChoice {
    package var optionWord: String { "\(self)" }
}

extension LayoutDirection: SceneChoice {
    package var optionWord: String { self == .rightToLeft ? "rtl" : "ltr" }
}

extension IOSVersion: SceneChoice {
    package var optionWord: String { "\(major)" }
}

extension Device {
    /// The device in the name of a reference.
    package static func word(for name: String, isLandscape: Bool) -> String { name + (isLandscape ? "-landscape" : "") }
}

extension SceneOption {
    /// An option that takes one of a type's words. Each is an axis of the matrix.
    static func choice<Choice: SceneChoice>(
        _ name: String, _ placeholder: String, _ summary: String, of type: Choice.Type, sheet: Sheet? = nil,
        set: @escaping @Sendable (inout Renderer, Choice) -> Void
    ) -> SceneOption {
        let choices: [Choice] = Array(type.allCases)
        let value: OptionValue = .choice(placeholder, choices.map(\.optionWord))
        return SceneOption(name, value, summary, isAxis: true, sheet: sheet) { setup, setting in
            guard let choice = choices.first(where: { $0.optionWord == setting.text }) else {
                throw InvalidValue(expected: "one of its choices")
            }
            set(&setup.upright, choice)
        }
    }
}
