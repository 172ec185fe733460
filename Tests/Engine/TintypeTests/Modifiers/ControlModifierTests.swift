import SwiftUI
import Testing
import Tintype

@testable import SupportForTests

@MainActor struct ControlModifierTests {
    private let text: some View = Text("a")
    private let button: some View = Button("Press") {}
    private let toggle: some View = Toggle("Lamp", isOn: .constant(true))

    private struct BareBox: GroupBoxStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BarePair: LabeledContentStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BareDisclosure: DisclosureGroupStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct BareForm: FormStyle {
        func makeBody(configuration: Configuration) -> some View { configuration.content }
    }

    private struct RedMenu: MenuStyle {
        func makeBody(configuration: Configuration) -> some View { Menu(configuration).background(.red) }
    }

    @Test func styles() async {
        await ModifierCase.check([
            .drawn("buttonStyle", button) { $0.buttonStyle(.bordered) },
            .drawn("buttonBorderShape", button.buttonStyle(.bordered)) { $0.buttonBorderShape(.capsule) },
            .drawn("controlSize", button.buttonStyle(.bordered)) { $0.controlSize(.large) },
            .drawn("disabled", button) { $0.disabled(true) },
            .drawn("labelsHidden", toggle) { $0.labelsHidden() },
            .drawn("labelsVisibility", toggle) { $0.labelsVisibility(.hidden) },
            .drawn("toggleStyle", toggle) { $0.toggleStyle(.button) },
            .drawn("labelStyle", Label("a", systemImage: "star")) { $0.labelStyle(.iconOnly) },
            .drawn("textFieldStyle", TextField("a", text: .constant(""))) { $0.textFieldStyle(.roundedBorder) },
            .drawn("progressViewStyle", ProgressView(value: 0.5)) { $0.progressViewStyle(.circular) },
            .drawn("gaugeStyle", Gauge(value: 0.5) { text }) { $0.gaugeStyle(.accessoryCircular) },
            .drawn("datePickerStyle", DatePicker("a", selection: .constant(Date(timeIntervalSince1970: 0)))) {
                $0.datePickerStyle(.graphical)
            },
            .drawn("pickerStyle", Picker("a", selection: .constant(1)) { text.tag(1) }) { $0.pickerStyle(.segmented) },
            .drawn("tag", text) { $0.tag(1) }.inside { view in
                Picker("a", selection: .constant(1)) { view }.pickerStyle(.segmented)
            },
            .drawn("controlGroupStyle", ControlGroup { button }) { $0.controlGroupStyle(.menu) },
            .drawn("menuStyle", Menu("a") { button }) { $0.menuStyle(RedMenu()) },
            .drawn("groupBoxStyle", GroupBox { text }) { $0.groupBoxStyle(BareBox()) },
            .drawn("labeledContentStyle", LabeledContent("a", value: "b")) { $0.labeledContentStyle(BarePair()) },
            .drawn("disclosureGroupStyle", DisclosureGroup("b") { text }) { $0.disclosureGroupStyle(BareDisclosure()) },
            .drawn("formStyle", Form { text }) { $0.formStyle(BareForm()) },
        ])
    }

    @Test func indicatorsAndShortcuts() async {
        let picker: some View = Picker("a", selection: .constant(1)) { Text("b").tag(1) }
        await ModifierCase.check([
            .drawn("menuIndicator", picker) { $0.menuIndicator(.hidden) },
            .drawn("keyboardShortcut", button) { $0.keyboardShortcut(.defaultAction) }
                .inside { action in Color.white.alert("a", isPresented: .constant(true)) { action } }.on(.iPhoneSE),
        ])
    }
}
