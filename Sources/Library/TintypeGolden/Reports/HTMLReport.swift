import Foundation
import TintypeDiagnostics
import TintypePages

/// One page that shows every failure. It loads nothing, so it can be mailed or kept as a CI artifact.
package struct HTMLReport {
    package static let fileName: String = "report.html"

    private static let linesPerLayout: Int = 200

    private let verdicts: [Verdict]
    private let acceptCommand: String
    private let orphans: [String]

    /// `acceptCommand` accepts every change at once.
    package init(_ verdicts: [Verdict], acceptCommand: String, orphans: [String] = []) {
        self.verdicts = verdicts
        self.acceptCommand = acceptCommand
        self.orphans = orphans
    }

    package var data: Data {
        get throws(TintypeError) {
            let failures: [Verdict] = Verdict.Status.allCases.filter { $0 != .passed }.flatMap { status in
                verdicts.filter { $0.status == status }
            }
            let share: Int = ReportPictures.budget / max(1, failures.count { $0.reference.kind == .image })
            let acceptsAny: Bool = failures.contains(where: \.status.isAcceptable)
            let controls: Markup = try Markup(file: "report-controls.html")
            let slots: [String: Markup] = [
                "tally": "\(verdicts.tally)",
                "controls": failures.isEmpty ? "" : controls,
                "accept": acceptsAny ? command(acceptCommand, label: "Accept all") : "",
                "failures": "\(failures.map { section($0, pictureShare: share) })",
                "orphans": list("Orphans", orphans),
                "passed": list("Passed", verdicts.filter { $0.status == .passed }.map(\.reference.fileName)),
            ]
            return Data(try Markup(file: "report.html", filling: slots).source.utf8)
        }
    }

    private func section(_ verdict: Verdict, pictureShare: Int) -> Markup {
        let status: String = verdict.status.rawValue
        let place: String = verdict.source.map { "\($0.file):\($0.line)" } ?? ""
        let showsDiff: Bool = verdict.reference.kind != .image && verdict.evidence.diff != nil
        let details: [String] = showsDiff ? [] : verdict.details
        let accept: String? = verdict.status.isAcceptable ? verdict.acceptCommand : nil
        return """
            <section>
            <h2><span class="status \(status)">\(status)</span> \(verdict.reference.fileName) <small>\(place)</small></h2>
            <pre class="why">\(([verdict.summary] + details).joined(separator: "\n"))</pre>
            \(verdict.reference.kind == .image ? pictures(verdict.evidence, share: pictureShare) : lines(verdict.evidence))
            \(accept.map { command($0, label: "Accept") } ?? "")
            </section>
            """
    }

    private func pictures(_ evidence: Verdict.Evidence, share: Int) -> Markup {
        let pictures = ReportPictures(evidence, share: share)
        let note: String = pictures.reduction > 1 ? ", at 1:\(pictures.reduction)" : ""
        let whole: Markup = row(pictures.whole, note: note, isPair: evidence.diff != nil)
        return "\(whole)\(row(pictures.closeUps, note: ", the first change at full size", isPair: false))"
    }

    private func row(_ pictures: [ReportPictures.Picture], note: String, isPair: Bool) -> Markup {
        let figures: [Markup] = pictures.map { role, data in
            """
            <figure class="\(role)"><figcaption>\(role.capitalized + note)</figcaption>
            <img alt="\(role)" src="data:image/png;base64,\(verbatim: data.base64EncodedString())"></figure>
            """
        }
        return figures.isEmpty ? "" : #"<div class="pictures\#(isPair ? " pair" : "")">\#(figures)</div>"#
    }

    private func lines(_ evidence: Verdict.Evidence) -> Markup {
        guard let data = evidence.diff ?? evidence.actual else { return "" }
        let styles: [Character?: String] = evidence.diff == nil ? [:] : ["+": "added", "-": "removed", "@": "hunk"]
        let all: [Substring] = String(decoding: data, as: UTF8.self).split(separator: "\n")
        let rest: [Substring] =
            all.count > Self.linesPerLayout ? ["… and \(all.count - Self.linesPerLayout) more lines"] : []
        let rows: [Markup] = (all.prefix(Self.linesPerLayout) + rest).map { line in
            #"<span class="\#(styles[line.first] ?? "same")">\#(String(line))</span>"#
        }
        return #"<pre class="lines">\#(rows)</pre>"#
    }

    private func command(_ line: String, label: String) -> Markup {
        #"<p class="command"><b>\#(label)</b> <code>\#(line)</code> <button>Copy</button></p>"#
    }

    private func list(_ title: String, _ names: [String]) -> Markup {
        let items: [Markup] = names.map { "<li>\($0)</li>" }
        return names.isEmpty ? "" : "<details><summary>\(title) (\(names.count))</summary><ul>\(items)</ul></details>"
    }
}
