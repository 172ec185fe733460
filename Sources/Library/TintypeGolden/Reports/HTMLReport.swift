import Foundation

/// One page that shows every failure. It loads nothing, so it can be mailed or kept as a CI artifact.
package struct HTMLReport {
    package static let fileName: String = "report.html"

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
        let failures: [Verdict] = Verdict.Status.allCases.filter { $0 != .passed }.flatMap { status in
            verdicts.filter { $0.status == status }
        }
        let acceptsAny: Bool = failures.contains(where: \.status.isAcceptable)
        let page: Markup = """
            <!DOCTYPE html>
            <html lang="en">
            <head>
            <meta charset="utf-8">
            <meta name="viewport" content="width=device-width, initial-scale=1">
            <meta name="generator" content="Tintype report 1">
            <meta http-equiv="Content-Security-Policy"
              content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
            <title>Tintype: \(verdicts.tally)</title>
            <style>\(Self.style)</style>
            </head>
            <body data-view="side">
            <header>
            <h1>Tintype <span>\(verdicts.tally)</span></h1>
            \(failures.isEmpty ? "" : Self.controls)
            </header>
            <main>
            \(acceptsAny ? command(acceptCommand, label: "Accept all") : "")
            \(failures.map(section))
            <p id="nothing" hidden>Nothing matches the filter.</p>
            \(list("Orphans", orphans))
            \(list("Passed", verdicts.filter { $0.status == .passed }.map(\.reference.fileName)))
            </main>
            <script>\(Self.script)</script>
            </body>
            </html>

            """
        return Data(page.source.utf8)
    }

    private static let controls: Markup = """
        <input id="filter" type="search" placeholder="Filter by name, status or view" aria-label="Filter">
        <div role="group" aria-label="View">
        <button data-show="side" aria-pressed="true">Side by side</button>
        <button data-show="slider" aria-pressed="false">Slider</button>
        <button data-show="diff" aria-pressed="false">Highlighted</button>
        </div>
        <label><input id="zoom" type="checkbox"> Actual pixels</label>
        """

    private func section(_ verdict: Verdict) -> Markup {
        let status: String = verdict.status.rawValue
        let place: String = verdict.source.map { "\($0.file):\($0.line)" } ?? ""
        let showsDiff: Bool = verdict.reference.kind == .layout && verdict.evidence.diff != nil
        let details: [String] = showsDiff ? [] : verdict.details
        let accept: String? = verdict.status.isAcceptable ? verdict.acceptCommand : nil
        return """
            <section>
            <h2><span class="status \(status)">\(status)</span> \(verdict.reference.fileName) <small>\(place)</small></h2>
            <pre class="why">\(([verdict.summary] + details).joined(separator: "\n"))</pre>
            \(verdict.reference.kind == .image ? pictures(verdict.evidence) : lines(verdict.evidence))
            \(accept.map { command($0, label: "Accept") } ?? "")
            </section>
            """
    }

    private func pictures(_ evidence: Verdict.Evidence) -> Markup {
        let figures: [Markup] = evidence.parts.compactMap { role, data in
            guard let data else { return nil }
            return """
                <figure class="\(role)"><figcaption>\(role.capitalized)</figcaption>
                <img alt="\(role)" src="data:image/png;base64,\(verbatim: data.base64EncodedString())"></figure>
                """
        }
        return figures.isEmpty ? "" : #"<div class="pictures\#(evidence.diff == nil ? "" : " pair")">\#(figures)</div>"#
    }

    private func lines(_ evidence: Verdict.Evidence) -> Markup {
        guard let data = evidence.diff ?? evidence.actual else { return "" }
        let styles: [Character?: String] = evidence.diff == nil ? [:] : ["+": "added", "-": "removed", "@": "hunk"]
        let rows: [Markup] = String(decoding: data, as: UTF8.self).split(separator: "\n").map { line in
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
