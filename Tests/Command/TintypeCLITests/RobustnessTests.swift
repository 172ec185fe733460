import Foundation
import Testing

extension CommandTests {
    private static let greeting: String = """
        import SwiftUI
        #Preview { Text(\"""
            Größe
            two
            \""") }

        """

    @Test func aViewThatContainsItselfCountsAsACrashAndTooManyRowsAsBadInput() throws {
        let code: String = """
            struct Mirror: View { var body: some View { VStack { AnyView(Mirror()) } } }
            #Preview("endless") { Mirror() }
            #Preview("long") { VStack { ForEach(0..<100_000_000) { Text("\\($0)") } } }
            """
        try Workspace.with(["Big.swift": code]) { workspace throws in
            let endless: Workspace.Run = try workspace.run("tintype layout Big.swift --preview endless --timeout 300")
            #expect(endless.status == 3 && endless.errors.contains("Mirror is inside itself"))
            let long: Workspace.Run = try workspace.run("tintype layout Big.swift --preview long")
            #expect(long.status == 2 && long.errors.contains("100000000 rows") && long.output.isEmpty)
        }
    }

    /// A limit on the size of files stands in for a full disk. The picture is larger than it, and all else is smaller.
    @Test func aFullDiskLeavesPicturesAndReferencesAsTheyWere() throws {
        let code: String = "#Preview { AngularGradient(colors: [.red, .green, .blue, .yellow], center: .center) }"
        try Workspace.with(["Wheel.swift": code]) { workspace throws in
            let golden: String = "tintype test Wheel.swift --golden golden --report report --record all"
            _ = try workspace.run("tintype render Wheel.swift -o out/a.png --size 9x9; \(golden) --size 9x9")
            let listing: String = "find out golden -type f | sort | xargs cksum"
            let before: String = try workspace.run(listing).output
            try #require(before.split(separator: "\n").count >= 2)
            let render: String = "tintype render Wheel.swift -o out/a.png"
            for command in [render, render + " --animate 1 --fps 2", golden] {
                let run: Workspace.Run = try workspace.run("ulimit -f 400; \(command) --size 600x600")
                #expect(run.status == 2 && run.errors.lowercased().contains("file too large"), "\(run.errors)")
                #expect(try workspace.run(listing).output == before)
                #expect(workspace.names(in: ".tmp").isEmpty)
            }
            let full: Workspace.Run = try workspace.run("tintype list Wheel.swift >/dev/full")
            #expect(full.status == 2 && full.errors.contains("No space left"))
        }
    }

    @Test func anInterruptedAnimationLeavesNoFileOrProcess() throws {
        let code: String = """
            #Preview { TimelineView(.animation) { _ in
                let _ = try? "\\(getpid())".write(toFile: "runner", atomically: true, encoding: .utf8)
                Color.red
            } }
            """
        try Workspace.with(["Long.swift": code]) { workspace throws in
            let run: Workspace.Run = try workspace.run(
                "tintype render Long.swift --animate 300 -o out/a.png & "
                    + "while [ ! -s runner ] && kill -0 $!; do sleep 0.05; done; kill $!; wait $!")
            #expect(run.status == 128 + SIGTERM)
            #expect(workspace.names(in: "out").isEmpty && workspace.names(in: ".tmp").isEmpty)
            #expect(try workspace.run("test -s runner && test ! -e /proc/$(cat runner)").status == 0)
        }
    }

    @Test func sourcesGiveTheSamePictureHoweverTheyAreSaved() throws {
        let windows: String = "\u{FEFF}" + Self.greeting.replacingOccurrences(of: "\n", with: "\r\n")
        let saved: [String: Data?] = [
            "Clean.swift": Self.greeting.data(using: .utf8), "main.swift": Self.greeting.data(using: .utf8),
            "a b/Größe é.SWIFT": windows.data(using: .utf8), "Little.swift": windows.data(using: .utf16LittleEndian),
            "Big.swift": windows.data(using: .utf16BigEndian),
        ]
        try Workspace.with(["a b/.keep": ""]) { workspace throws in
            var pictures: Set<Data> = []
            for (name, contents) in saved {
                try contents?.write(to: workspace.folder.appendingPathComponent(name))
                #expect(try workspace.run("tintype render '\(name)' --fit --strict -o a.png").status == 0, "\(name)")
                pictures.insert(try workspace.data("a.png"))
            }
            #expect(pictures.count == 1)
        }
    }

    @Test func outputGoesThroughALinkAndKeepsItsPermissions() throws {
        try Workspace.with(["Clean.swift": Self.greeting, "real.png": ""]) { workspace throws in
            let run: Workspace.Run = try workspace.run(
                "chmod 600 real.png; ln -s real.png link.png; tintype render Clean.swift --size 9x9 -o link.png; "
                    + "stat -c %a real.png; mkfifo pipe.png; tintype render Clean.swift --size 9x9 -o pipe.png")
            #expect(run.output == "link.png\n600\n" && run.errors.contains("pipe.png: it is not a regular file"))
            #expect(try workspace.size(of: "real.png") == [27, 27])
        }
    }

    /// Each of these changes what Cairo draws in other programs.
    @Test func fontconfigAndPixmanSettingsChangeNothing() throws {
        let rules: String = """
            <fontconfig><match target="font"><edit name="antialias"><bool>false</bool></edit>
            <edit name="embolden"><bool>true</bool></edit></match></fontconfig>
            """
        try Workspace.with(["Clean.swift": Self.greeting, "fonts.conf": rules]) { workspace throws in
            let render: String = "tintype render Clean.swift --fit --annotate -o"
            let settings: String = "FONTCONFIG_FILE=$0/fonts.conf PIXMAN_DISABLE='fast mmx sse2 ssse3'"
            #expect(try workspace.run("\(render) a.png && \(settings) \(render) b.png && cmp a.png b.png").status == 0)
        }
    }

    @Test func colorIsForTerminalsThatHaveNotDeclinedIt() throws {
        try Workspace.with([:]) { workspace throws in
            let outputs: [String] = try ["NO_COLOR=", "NO_COLOR=1"].map {
                try workspace.run("TERM=xterm \($0) script -qc 'tintype paint' /dev/null").output
            }
            #expect(outputs.map { $0.contains("\u{1B}[") } == [true, false] && outputs[1].contains("unknown command"))
        }
    }

    @Test func doctorWarnsOfACacheThatCannotBeWritten() throws {
        try Workspace.with(["file": ""]) { workspace throws in
            let run: Workspace.Run = try workspace.run("TINTYPE_CACHE=file/cache tintype doctor")
            #expect(run.status == 0 && run.output.contains("ok       rendering"))
            #expect(run.output.contains("warning  cache") && run.output.contains("set TINTYPE_CACHE"))
        }
    }
}
