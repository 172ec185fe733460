import Foundation
import TintypeDiagnostics
import TintypeOptions
import TintypeScenes

extension SceneOption {
    /// The options for what is drawn over and around a scene, and how much of it is shown.
    package static let figure: [SceneOption] = [
        SceneOption(
            "annotate", .none, "Draw the layout over the picture; --annotate=ID,ID takes only those views",
            acceptsText: true
        ) { setup, setting in
            if setup.style.annotations.isEmpty { setup.style.annotations = .all }
            setup.style.annotatedViews = setting.text.isEmpty ? nil : items(of: setting.text)
        },
        SceneOption("marks", .text("KIND,..."), "Annotate with only some of: \(markNames)") {
            $0.style.annotations = FigureStyle.Annotations(try items(of: $1.text).map(mark(named:)))
        },
        SceneOption("accessibility", .none, "Number what VoiceOver would find, beside a legend") { setup, _ in
            setup.style.showsAccessibility = true
        },
        SceneOption(
            "device-frame", .none, "Draw the device around its screen", excludes: ["size", "width", "fit", "crop"]
        ) { setup, _ in setup.style.showsDevice = true },
        SceneOption("crop", .text("ID|ink"), "Show only the view with this identifier, or all that is drawn") {
            $0.style.crop = $1.text == "ink" ? .ink : .view($1.text)
        },
        SceneOption("margin", .text("POINTS"), "Leave room on every side, filled with the background") {
            $0.style.margin = try $1.points(in: 0...10_000, "a number of points from 0 to 10000")
        },
        SceneOption(
            "sheet", .text("OPTION:A,B"),
            "A contact sheet over \(Spelling.list(inSheets.map(\.name))); may be repeated", isRepeatable: true
        ) { setup, setting in
            let added: (option: SceneOption, values: [SceneOptions]) = try variation(setting.text)
            setup.variations = setup.variations.filter { $0.option.name != added.option.name } + [added]
            guard !Set(setup.variations.map(\.option.name)).isSuperset(of: ["device", "width"]) else {
                throw TintypeError("a sheet cannot vary both the device and the width")
            }
        },
        SceneOption("columns", .text("N"), "The pictures in each row of a sheet") {
            $0.style.columns = try $1.text.number(in: 1...100, "a whole number from 1 to 100")
        },
    ]

    /// The options that a sheet can vary.
    package static let inSheets: [SceneOption] = scene.filter { $0.sheet != nil }

    private static let marks: [(name: String, mark: FigureStyle.Annotations)] = [
        ("frames", .frames), ("names", .names), ("sizes", .sizes), ("padding", .padding), ("gaps", .gaps),
        ("guides", .guides), ("safe-areas", .safeAreas),
    ]
    private static let markNames: String = Spelling.list(marks.map(\.name))

    /// The values in a list with commas.
    package static func items(of list: String) -> [String] {
        list.split(separator: ",", omittingEmptySubsequences: false).map { $0.trimmingCharacters(in: .whitespaces) }
    }

    private static func mark(named name: String) throws -> FigureStyle.Annotations {
        guard let found = marks.first(where: { $0.name == name }) else {
            throw InvalidValue(expected: "some of \(markNames)")
        }
        return found.mark
    }

    /// Each value is read by the option that it belongs to. An option with fixed choices needs no values.
    private static func variation(_ text: String) throws -> (option: SceneOption, values: [SceneOptions]) {
        let name = String(text.prefix { $0 != ":" && $0 != "=" })
        guard let option = inSheets.first(where: { $0.name == name }) else {
            throw TintypeError("cannot vary '\(name)'; \(Spelling.advice(for: name, among: inSheets.map(\.name)))")
        }
        var words: [String] = items(of: String(text.dropFirst(name.count + 1)))
        if name == text {
            guard case .choice(_, let choices) = option.value else {
                throw TintypeError("give the values, as in \(name):100,200")
            }
            words = choices
        }
        return (option, try words.map { try option.adding($0, to: SceneOptions()) })
    }
}
