#!/bin/sh
# Checks that a new package can depend on a commit of this one by its URL, import every product, and run snapshot tests.
# The manifest is the one in docs/installation.md, so that the page stays true.
set -eu
cd "$(dirname "$0")/.."
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM HUP
unset TINTYPE_WARNINGS_AS_ERRORS SNAPSHOT_TESTING_RECORD

mkdir -p "$scratch/tintype" "$scratch/app/Sources/Cards" "$scratch/app/Tests/CardsTests"
cp -R Package.swift Sources Tests "$scratch/tintype/"
git -C "$scratch/tintype" init -q
git -C "$scratch/tintype" add -A
git -C "$scratch/tintype" -c user.name=check -c user.email=check@localhost -c commit.gpgsign=false commit -q -m "A copy"
awk '/^```swift$/ && !done { inside = 1; next } /^```$/ && inside { inside = 0; done = 1 } inside' docs/installation.md |
    sed "s|TINTYPE_URL|file://$scratch/tintype|; s|TINTYPE_COMMIT|$(git -C "$scratch/tintype" rev-parse HEAD)|" \
        >"$scratch/app/Package.swift"

cd "$scratch/app"
cat >Sources/Cards/Card.swift <<'SWIFT'
import SwiftUI

public struct Card: View {
    public init() {}
    public var body: some View { Label("Card", systemImage: "star").frame(width: 100, height: 40).background(.teal) }
}

#Preview { Card() }
SWIFT
cat >Sources/Cards/Frameworks.swift <<'SWIFT'
import AppIntents
import Charts
import Combine
import OSLog
import SwiftData
import SwiftUI
import UIKit
import WidgetKit
import os

@Model final class Note {
    @Attribute(.unique) var text: String
    init(text: String) { self.text = text }
}

struct Caption: UIViewRepresentable {
    let text: String
    func makeUIView(context: Context) -> UILabel { UILabel() }
    func updateUIView(_ label: UILabel, context: Context) { label.text = text }
}

public struct Notes: View {
    @Query(sort: \Note.text) private var notes: [Note]
    @Environment(\.modelContext) private var context
    private let texts: Publishers.Sequence<[String], Never> = ["b", "a"].publisher

    public init() { Logger().info("made") }

    public var body: some View {
        VStack { ForEach(notes) { Caption(text: $0.text) } }.onReceive(texts) { context.insert(Note(text: $0)) }
    }
}

struct Bars: View { var body: some View { Chart { BarMark(x: .value("Name", "a"), y: .value("Count", 1)) } } }

struct NoteIntent: WidgetConfigurationIntent {}
struct Entry: TimelineEntry { let date = Date() }
struct Provider: AppIntentTimelineProvider { func placeholder(in context: Context) -> Entry { Entry() } }

struct NoteWidget: Widget {
    var body: some WidgetConfiguration {
        AppIntentConfiguration(kind: "note", intent: NoteIntent.self, provider: Provider()) { _ in Card() }
    }
}

#Preview(as: .systemSmall) { NoteWidget() } timeline: { Entry() }
SWIFT
cat >Tests/CardsTests/MovedTests.swift <<'SWIFT'
import Cards
import SwiftUI
import TintypeTesting
import XCTest

final class MovedTests: XCTestCase {
    func testCard() {
        SnapshotTesting.diffTool = "ksdiff"
        let view = Card().padding()
        assertSnapshot(of: view, as: .image)
        assertSnapshot(of: view, as: .image(traits: .init { $0.userInterfaceStyle = .dark }))
    }
}
SWIFT
cat >Tests/CardsTests/CardTests.swift <<'SWIFT'
import Cards
import SwiftUI
import Testing
import Tintype
import TintypeTesting
import UIKit

@MainActor @Test func notes() throws {
    #expect(try Renderer(.fit).render(Notes()).layout.nodes.compactMap(\.text) == ["a", "b"])
}

@MainActor @Test func card() throws {
    let snapshot = try Renderer(.fit).render(Card())
    #expect(snapshot.bitmap.width == 300 && snapshot.diagnostics.isEmpty)
    assertSnapshot(of: Card().opacity(ProcessInfo.processInfo.environment["FADED"] == nil ? 1 : 0.5), as: .image)
}
SWIFT

fail() {
    cat "$scratch/log" >&2
    echo "check-package: $1" >&2
    exit 1
}
# Debugging information would only slow the build. The index has to stay: XCTest cases are found through it.
run() { swift "$@" --cache-path "$scratch/cache" -Xswiftc -gnone >"$scratch/log" 2>&1; }

run build --build-tests || fail "the package does not build"
! (export SNAPSHOT_TESTING_RECORD=missing && run test --skip-build) || fail "a run that records should fail"
ls Tests/CardsTests/__Snapshots__/CardTests/*.png >/dev/null || fail "no reference was recorded"
run test --skip-build || fail "the picture does not match its own reference"
! (export FADED=1 && run test --skip-build) || fail "a changed picture passed"
echo "A dependent package works."
