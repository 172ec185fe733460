import Foundation
import TintypeDiagnostics
import TintypeOptions

extension SceneOptions {
    /// The rest of the table, for wherever a scene becomes a picture for people to look at.
    package static func figureTable(devices: [String]) -> [Option<SceneOptions>] {
        FigureOptions.table(devices: devices).map { $0.nested(at: \.figure) }
    }
}

extension FigureOptions {
    fileprivate static func table(devices: [String]) -> [Option<FigureOptions>] {
        let marks: [String] = Mark.allCases.map(\.rawValue)
        return [
            Option(
                "annotate", .none, "Draw the layout over the picture; --annotate=ID,ID takes only those views",
                acceptsText: true
            ) { figure, text in
                figure.marks = figure.marks ?? Mark.allCases
                figure.annotatedViews = text.isEmpty ? nil : items(of: text)
            },
            Option("marks", .text("KIND,..."), "Annotate with only some of: \(Spelling.list(marks))") { figure, text in
                figure.marks = try items(of: text).map {
                    guard let mark = Mark(rawValue: $0) else {
                        throw InvalidValue(expected: "some of \(Spelling.list(marks))")
                    }
                    return mark
                }
            },
            Option(
                "device-frame", .none, "Draw the device around its screen", excludes: ["size", "width", "fit", "crop"]
            ) { figure, _ in figure.showsDevice = true },
            Option("crop", .text("ID|ink"), "Show only the view with this identifier, or all that is drawn") {
                $0.crop = $1 == "ink" ? .ink : .view($1)
            },
            Option("margin", .text("POINTS"), "Leave room on every side, filled with the background") {
                $0.margin = try $1.number(in: 0...10_000, "a number of points from 0 to 10000")
            },
            Option(
                "sheet", .text("OPTION:A,B"),
                "A contact sheet over \(Spelling.list(Variation.Setting.allCases.map(\.rawValue))); may be repeated",
                isRepeatable: true
            ) { figure, text in
                let variation: Variation = try variation(text, devices: devices)
                figure.sheet = figure.sheet.filter { $0.setting != variation.setting } + [variation]
                guard !Set(figure.sheet.map(\.setting)).isSuperset(of: [.device, .width]) else {
                    throw TintypeError("a sheet cannot vary both the device and the width")
                }
            },
            Option("columns", .text("N"), "The pictures in each row of a sheet") {
                $0.columns = try $1.number(in: 1...100, "a whole number from 1 to 100")
            },
        ]
    }

    private static func items(of list: String) -> [String] {
        list.split(separator: ",", omittingEmptySubsequences: false).map { $0.trimmingCharacters(in: .whitespaces) }
    }

    /// Each value is read by the option that it belongs to. An option with fixed choices needs no values.
    private static func variation(_ text: String, devices: [String]) throws(TintypeError) -> Variation {
        let name = String(text.prefix { $0 != ":" && $0 != "=" })
        let table: [Option<SceneOptions>] = SceneOptions.table(devices: devices)
        guard let setting = Variation.Setting(rawValue: name) else {
            let advice: String = Spelling.advice(for: name, among: Variation.Setting.allCases.map(\.rawValue))
            throw TintypeError("cannot vary '\(name)'; \(advice)")
        }
        var words: [String] = items(of: String(text.dropFirst(name.count + 1)))
        if name == text {
            guard case .choice(_, let choices) = table.first(where: { $0.name == name })?.value else {
                throw TintypeError("give the values, as in \(name):100,200")
            }
            words = choices
        }
        var values: [SceneOptions] = []
        for word in words {
            var parser: OptionParser<SceneOptions> = OptionParser(table, startingFrom: SceneOptions(), prefix: "")
            try parser.set(name, to: word)
            values.append(parser.target)
        }
        return Variation(setting: setting, values: values)
    }
}
