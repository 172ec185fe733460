import Foundation
import TintypeDiagnostics
import TintypeFiles

extension Markup {
    /// A file of the folder `Web`. Each `{{name}}` in it becomes that slot, or else the file of that name.
    package init(file name: String, filling slots: [String: Markup] = [:]) throws(TintypeError) {
        let url: URL = try Installation.resource("Web/\(name)", of: "TintypePages", purpose: "a part of a web page")
        var rest: Substring = String(decoding: try Data(regularFile: url), as: UTF8.self)[...]
        var source: String = ""
        while let mark = rest.firstMatch(of: /\{\{([a-z.-]+)\}\}/) {
            let key = String(mark.1)
            source += rest[..<mark.range.lowerBound]
            if let slot = slots[key] { source += slot.source } else { source += try Markup(file: key).source }
            rest = rest[mark.range.upperBound...]
        }
        self.init(stringLiteral: source + rest)
    }
}
