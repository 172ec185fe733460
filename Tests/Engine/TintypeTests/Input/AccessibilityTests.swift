import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct AccessibilityTests {
    private func spoken(@ViewBuilder _ content: () -> some View) throws -> [String] {
        try phone(VStack(content: content)).spoken
    }

    @Test(.tags(.measured)) func basicViewsGiveTheirElements() throws {
        let said = try spoken {
            Text("Plain")
            Button("Go") {}
            Circle().frame(height: 20)
            Circle().frame(height: 20).accessibilityLabel("")
            TextField("Name", text: .constant(""))
            TextField("Name", text: .constant("Ada"))
            SecureField("Code", text: .constant("12"))
        }
        #expect(
            said == ["Plain", "Go. Button.", "", "Name. Text Field.", "Ada. Text Field.", "••. Secure Text Field."])
    }

    @Test func aControlIsOneElementWithItsLabelShownOrNot() throws {
        let said = try spoken {
            Toggle("Sound", isOn: .constant(true)).labelsHidden()
            Slider(value: .constant(3), in: 0...4) { Text("Level") }
            Stepper("Guests", value: .constant(0), in: 0...1)
            Button("Bin", systemImage: "trash") {}.labelStyle(.iconOnly).disabled(true)
            Picker("Size", selection: .constant(1)) {
                Text("S").tag(0)
                Text("L").tag(1)
            }
            Picker("Size", selection: .constant(1)) {
                Text("S").tag(0)
                Text("L").tag(1)
            }.pickerStyle(.segmented)
            ProgressView("Copying", value: 0.5)
            LabeledContent("Age", value: "7")
        }
        #expect(
            said == [
                "Sound. Switch Button. On.", "Level: 75%. Adjustable.", "Guests", "Decrement. Dimmed. Button.",
                "Increment. Button.",
                "Bin. Dimmed. Button.", "Size: L. Button.", "S. Button. 1 of 2.", "Selected: L. Button. 2 of 2.",
                "Copying: 50%", "Age, 7",
            ])
    }

    @Test(.tags(.measured)) func combiningJoinsLabelsAndTakesInThePadding() throws {
        let pair = HStack {
            Image(systemName: "person.circle.fill")
            Text("Progress")
            Text("75%")
        }
        .frame(width: 200, height: 20).padding(10).accessibilityElement(children: .combine)
        let element = try #require(phone(pair).accessibility.elements.first)
        #expect(
            element.label == "Progress, 75%" && element.traits == []
                && element.frame.size == CGSize(width: 220, height: 40))
        #expect(try phone(pair.accessibilityLabel("Done").accessibilityValue("most")).spoken == ["Done: most"])
    }

    @Test(.tags(.measured)) func actionsInABuilderAreListedInReverse() throws {
        let view = Text("Mail").accessibilityAction(named: "Open") {}
            .accessibilityActions {
                Button("One") {}
                Button("Two") {}
            }
            .accessibilityInputLabels(["Post", "Letter"]).accessibilityCustomContent("From", "Ada").accessibilityHint(
                "Reads it"
            )
            .accessibilityIdentifier("mail")
        let lines = try phone(view).accessibility.text.split(separator: "\n")
        #expect(lines[0] == "tintype accessibility 1: 393 × 852" && lines[1].hasPrefix("\"Mail\" #mail  ("))
        #expect(
            lines.dropFirst(2) == [
                "  hint \"Reads it\"", "  action \"Open\"", "  action \"Two\"", "  action \"One\"",
                "  input label \"Post\"",
                "  input label \"Letter\"", "  \"From\" = \"Ada\"",
            ])
    }

    @Test func modifiersHideRelabelAndStandIn() throws {
        let said = try spoken {
            Text("a").accessibilityHidden(true)
            Text("b").hidden()
            Text("c").opacity(0)
            Text("d").allowsHitTesting(false).mask(Text("mask"))
            HStack {
                Text("e")
                Text("f")
            }.accessibilityLabel("each")
            HStack {
                Text("g")
                Text("h")
            }.accessibilityElement().accessibilityLabel("one")
            Text("5★").accessibilityLabel("five stars") + Text(" so far")
            Text("i").padding().accessibilityLabel {
                $0
                Text("new")
            }
            Circle().frame(height: 20).accessibilityRepresentation { Toggle("Lamp", isOn: .constant(false)) }
            Button("j") {}.accessibilityRemoveTraits(.isButton).accessibilityAddTraits([.isHeader, .isSelected])
        }
        #expect(
            said == [
                "d", "each", "each", "one", "five stars so far", "i, new", "Lamp. Switch Button. Off.",
                "Selected: j. Heading.",
            ])
    }

    @Test func elementsAreReadLineByLineUnlessGroupedOrRanked() throws {
        func columns(_ change: (AnyView) -> some View) -> some View {
            HStack {
                VStack {
                    Text("a")
                    Text("b")
                }
                change(
                    AnyView(
                        VStack {
                            Text("c")
                            Text("d")
                        }))
            }
        }
        #expect(try phone(columns { $0 }).spoken == ["a", "c", "b", "d"])
        #expect(try phone(columns { $0.accessibilityElement(children: .contain) }).spoken == ["a", "c", "d", "b"])
        #expect(try phone(columns { $0.accessibilitySortPriority(1) }).spoken == ["c", "d", "a", "b"])
        #expect(try phone(columns { $0.accessibilityAddTraits(.isModal) }).spoken == ["c", "d"])
        var mirrored = Renderer()
        mirrored.layoutDirection = .rightToLeft
        #expect(try mirrored.mount(columns { $0 }).spoken == ["a", "c", "b", "d"])
    }

    @Test func aScreenIsReadFromItsBarToItsTabs() throws {
        let scene = try phone(
            TabView {
                NavigationStack {
                    List { Section("Fruit") { NavigationLink("Pears") { Text("Ripe").navigationTitle("Pear") } } }
                        .navigationTitle("Shop")
                }
                .tabItem { Label("Home", systemImage: "house") }
                Text("Other").tabItem { Label("Inbox", systemImage: "tray") }.badge(3)
            })
        let tabs = ["Selected: Home. Tab. 1 of 2.", "Inbox: 3 items. Tab. 2 of 2."]
        #expect(scene.spoken == ["Shop. Heading.", "FRUIT. Heading.", "Pears. Button."] + tabs)
        #expect(scene.accessibility["Pears"]?.frame.size == CGSize(width: 353, height: 44))
        #expect(try scene.play("tap Pears").spoken == ["Shop. Back Button.", "Pear. Heading.", "Ripe"] + tabs)
        #expect(try scene.play("tap Back", "tap Inbox").spoken.first == "Other")
    }

    @Test func theGlassLooksBarsSpeakAndTakeStepsToo() throws {
        var glass = Renderer()
        glass.ios = .v26
        let scene = try glass.mount(
            Stateful("") { text in
                TabView {
                    NavigationStack {
                        NavigationLink("Pears") { Text(text.wrappedValue) }.navigationTitle("Shop").searchable(
                            text: text)
                    }
                    .tabItem { Label("Home", systemImage: "house") }
                    Text("Other").tabItem { Label("Inbox", systemImage: "tray") }.badge(3)
                }
            })
        let tabs = ["Selected: Home. Tab. 1 of 2.", "Inbox: 3 items. Tab. 2 of 2."]
        #expect(scene.spoken == ["Shop. Heading.", "Search. Search Field.", "Pears. Button."] + tabs)
        #expect(try scene.play("type Search ripe", "tap Pears").spoken == ["Back. Back Button.", "ripe"] + tabs)
        let alone = try glass.mount(
            Stateful("") { text in NavigationStack { Text(text.wrappedValue).searchable(text: text) } })
        #expect(try alone.play("type Search ab").spoken == ["ab", "ab. Search Field.", "Close. Button."])
    }

    @Test func aViewThatIsOnlyReadNeverAppearsOrComplains() throws {
        let log = Log()
        let scene = try phone(
            Circle().accessibilityRepresentation { Image("missing").onAppear { log.add("appeared") } })
        #expect(scene.spoken == ["missing. Image."])
        #expect(try scene.snapshot().diagnostics == [] && log.entries == [])
    }

    @Test func theModifiersLeaveTheLayoutTreeAlone() throws {
        let row = HStack {
            Text("a")
            Spacer()
        }
        let dressed = row.accessibilityElement(children: .combine).accessibilityLabel("b").contentShape(Rectangle())
            .contextMenu { Button("c") {} }.swipeActions { Button("d") {} }.onLongPressGesture {}
        #expect(try phone(List { dressed }).layout == phone(List { row }).layout)
    }

    @Test func settingsChangeTheLookAndReachTheEnvironment() throws {
        struct Motion: View {
            @Environment(\.accessibilityReduceMotion) var isReduced
            var body: some View { Text(verbatim: "\(isReduced && UIAccessibility.isReduceMotionEnabled)") }
        }
        var changed = renderer(on: .fit)
        (changed.boldText, changed.increaseContrast, changed.reduceMotion, changed.reduceTransparency) = (
            true, true, true, true
        )
        #expect(try changed.render(Text("Weight")).bitmap == snapshot(Text("Weight").fontWeight(.semibold)).bitmap)
        try changed.render(Color.blue).expectPixel(5, 5, [0, 64, 221, 255])
        try changed.render(Color.pureRed.overlay(.ultraThinMaterial)).expectPixel(5, 5, [245, 245, 245, 255])
        #expect(try changed.render(Motion()).layout.texts == ["true"])
    }
}
