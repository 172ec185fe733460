import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct AuditTests {
    private let long = Text("A title that is far too long")

    private func rules(_ view: some View, scheme: ColorScheme = .light, typeSize: DynamicTypeSize = .large) throws
        -> [AuditRule]
    {
        var renderer = Renderer(device: .iPhoneSE)
        (renderer.colorScheme, renderer.dynamicTypeSize) = (scheme, typeSize)
        return try renderer.mount(view).audit().map(\.rule)
    }

    @Test func truncatedTextIsFoundButNotAFieldThatScrolls() throws {
        #expect(try rules(long.lineLimit(1).frame(width: 90)) == [.truncated])
        #expect(try rules(TextField("Name", text: .constant("A name that is far too long")).frame(width: 90)) == [])
        #expect(try rules(long.lineLimit(1).frame(width: 90).redacted(reason: .placeholder)) == [])
    }

    @Test func textIsClippedByTheScreenOrAClipButNotByScrolling() throws {
        #expect(try rules(long.offset(x: 150)) == [.clipped])
        #expect(try rules(long.fixedSize().frame(width: 90).clipped()) == [.clipped])
        #expect(
            try rules(
                VStack {
                    Color.red.frame(height: 900)
                    long
                }) == [.clipped])
        #expect(try rules(ScrollView(.horizontal) { long.fixedSize() }.frame(width: 90).clipped()) == [])
        #expect(try rules(ScrollView { long.fixedSize().frame(width: 90) }) == [.clipped])
        #expect(try rules(long.offset(x: 500)) == [])
        #expect(try rules(long.fixedSize().frame(height: 0).clipped().offset(y: 900)) == [])
    }

    @Test func textsOverlapOnlyWhereBothShow() throws {
        #expect(
            try rules(
                ZStack {
                    long
                    Text("Other words")
                }) == [.overlap])
        #expect(
            try rules(
                ZStack {
                    long
                    Text("Other words").padding().background(.white)
                }) == [])
        #expect(
            try rules(
                ZStack {
                    long.offset(y: 1)
                    long
                }) == [])
        #expect(
            try rules(
                VStack(spacing: -3) {
                    Text("Above")
                    Text("Below")
                }) == [])
        #expect(try rules(ScrollView { long }.overlay(alignment: .top) { Text("Floating") }) == [])
    }

    @Test func aTargetIsSmallOnlyIfItsSizeIsTheUsersChoice() throws {
        let icon = Image(systemName: "xmark")
        #expect(try rules(Button(action: {}, label: { icon })) == [.smallTarget])
        #expect(try rules(icon.onTapGesture {}) == [.smallTarget])
        #expect(try rules(Button(action: {}, label: { icon.frame(width: 28, height: 28) })) == [])
        #expect(try rules(icon.contentShape(Rectangle().inset(by: -12)).onTapGesture {}) == [])
        #expect(try rules(Button("OK") {}) == [])
        #expect(
            try rules(
                NavigationStack {
                    List { Button(action: {}, label: { icon }) }.toolbar { Button(action: {}, label: { icon }) }
                }) == [])
    }

    @Test func aControlNeedsWords() throws {
        let blob = Button(action: {}, label: { Circle().frame(width: 60, height: 60) })
        #expect(try rules(blob) == [.unlabelled] && rules(blob.accessibilityLabel("Record")) == [])
        #expect(try rules(Toggle("", isOn: .constant(true))) == [.unlabelled])
        #expect(try rules(TextField("", text: .constant("Ada"))) == [.unlabelled])
        #expect(try rules(LabeledContent("Level") { Slider(value: .constant(0)) }) == [])
        #expect(try rules(TextEditor(text: .constant(""))) == [])
    }

    @Test func contrastIsMeasuredOnThePixelsBehindTheText() throws {
        let finding = try #require(mount(Text("Faint").foregroundStyle(Color(white: 0.6))).audit().first)
        #expect(finding.rule == .contrast && finding.measure == "#999999 on #FFFFFF is 2.8:1, under 3:1")
        #expect(try rules(long.foregroundStyle(Color(white: 0.55))) == [])
        #expect(try rules(long.foregroundStyle(.black), scheme: .dark) == [.contrast])
        #expect(try rules(long.opacity(0.2)) == [.contrast])
        #expect(try rules(long.foregroundStyle(.secondary).background(.blue)) == [.contrast])
        #expect(try rules(long.foregroundStyle(.yellow)) == [.contrast])
        #expect(try rules(long.foregroundStyle(.white).overlay(.red)) == [])
    }

    @Test(arguments: [ColorScheme.light, .dark], [DynamicTypeSize.large, .accessibility1])
    func whatIOSDoesByItselfIsNoFinding(scheme: ColorScheme, typeSize: DynamicTypeSize) throws {
        let screen = TabView {
            NavigationStack {
                Form {
                    Section("Sound") {
                        TextField("Name", text: .constant(""))
                        Text("Quiet").foregroundStyle(.tertiary).badge(2)
                        Button("Off") {}.disabled(true)
                        HStack {
                            Button("A") {}.buttonStyle(.bordered)
                            Button("B") {}.buttonStyle(.borderedProminent)
                        }
                        .tint(.green)
                        Stepper("Count", value: .constant(1))
                    }
                    ForEach(0..<20) { Text("Row \($0)") }
                }
                .navigationTitle("Settings").searchable(text: .constant(""))
            }
            .tabItem { Label("Home", systemImage: "house") }
            Text("Other").tabItem { Label("Inbox", systemImage: "tray") }.badge(3)
        }
        #expect(try rules(screen, scheme: scheme, typeSize: typeSize) == [])
    }

    @Test func onlyThePresentationInFrontIsAudited() throws {
        #expect(try rules(long.lineLimit(1).frame(width: 90).alert("Sure?", isPresented: .constant(true)) {}) == [])
    }

    @Test func aFindingIsMarkedOnItsPictureAndRulesCanBeLeftOut() throws {
        let scene = try mount(long.lineLimit(1).frame(width: 60).accessibilityIdentifier("title"))
        let findings = try scene.audit()
        #expect(
            findings.map(\.identifier) == ["title"]
                && findings[0].message == "the text \"A title that is far too long\" is truncated")
        let frame = findings[0].frames[0]
        try scene.snapshot(marking: findings).expectPixel(
            12 + Int(frame.midX), 12 + Int(frame.minY) - 1, [209, 47, 47, 31], within: 8)
        #expect(try scene.audit(rules: [.contrast]) == [])
    }
}
