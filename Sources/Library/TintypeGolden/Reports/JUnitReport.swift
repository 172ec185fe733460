import Foundation
import TintypePages

/// The results in the XML that CI services read.
package struct JUnitReport {
    private let verdicts: [Verdict]

    package init(_ verdicts: [Verdict]) {
        self.verdicts = verdicts
    }

    package var data: Data {
        let errors: Int = verdicts.count { $0.status == .broken }
        let failures: Int = verdicts.count { $0.status != .passed } - errors
        let time: Markup = self.time(verdicts.map(\.duration).reduce(.zero, +))
        let counts: Markup =
            #"name="tintype" tests="\#(verdicts.count)" failures="\#(failures)" errors="\#(errors)"\#(time)"#
        let document: Markup = """
            <?xml version="1.0" encoding="UTF-8"?>
            <testsuites \(counts)>
            <testsuite \(counts)>
            <properties><property name="tintype.format" value="1"/></properties>
            \(verdicts.map(testCase))
            </testsuite>
            </testsuites>

            """
        return Data(document.source.utf8)
    }

    private func time(_ duration: Duration) -> Markup {
        #" time="\#(String(format: "%.3f", duration / .seconds(1)))""#
    }

    private func testCase(_ verdict: Verdict) -> Markup {
        let group: String =
            verdict.source.map { URL(fileURLWithPath: $0.file).deletingPathExtension().lastPathComponent } ?? "tintype"
        let place: Markup = verdict.source.map { #" file="\#($0.file)" line="\#($0.line)""# } ?? ""
        let opening: Markup =
            #"<testcase classname="\#(group)" name="\#(verdict.reference.fileName)"\#(place)\#(time(verdict.duration))"#
        guard verdict.status != .passed else { return "\(opening)/>" }
        let element: String = verdict.status == .broken ? "error" : "failure"
        return """
            \(opening)>
            <\(element) type="\(verdict.status.rawValue)" message="\(verdict.summary)">\(verdict.message)</\(element)>
            </testcase>
            """
    }
}
