import TintypeDiagnostics

/// What a control takes besides touches: keys, or a value that is given outright.
package struct ControlInput {
    package struct Keyboard {
        /// Each acts on the field as it is at that moment.
        package let focus: () -> Void
        package let insert: (String) -> Void
        package let submit: () -> Void

        package init(focus: @escaping () -> Void, insert: @escaping (String) -> Void, submit: @escaping () -> Void) {
            (self.focus, self.insert, self.submit) = (focus, insert, submit)
        }
    }

    package let keyboard: Keyboard?
    /// Takes a value as it is written in a step. The error says what the control would take.
    package let set: (String, Offstage) throws -> Void

    package init(keyboard: Keyboard? = nil, set: @escaping (String, Offstage) throws -> Void) {
        self.keyboard = keyboard
        self.set = set
    }
}

extension ControlInput: BoxModifier {
    static var boxType: ModifierBox<Self>.Type { ControlInputBox.self }
}

final class ControlInputBox: ModifierBox<ControlInput> {
    override func modifierDidChange() {}
}

extension View {
    nonisolated package func accepting(_ input: ControlInput) -> some View { modifyingBoxes(input) }
}

/// A control that a step has found. It follows the control as its body runs again.
package struct ControlHandle {
    let box: ControlInputBox
    unowned let host: ViewHost
    /// Where a finger would go.
    package let point: CGPoint

    package func useKeyboard(_ use: (ControlInput.Keyboard) -> Void) throws(TintypeError) {
        guard !box.isRemoved, box.environment.isEnabled, let keyboard = box.modifier.keyboard else {
            throw TintypeError("the field was removed or disabled while it was being used")
        }
        host.perform("typing") { use(keyboard) }
    }

    package func set(_ value: String) throws {
        var result: Result<Void, any Error> = .success(())
        host.perform("setting a value") { result = Result { try box.modifier.set(value, Offstage(beside: box)) } }
        try result.get()
    }
}
