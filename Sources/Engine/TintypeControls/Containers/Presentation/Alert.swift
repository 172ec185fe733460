/// The older way to describe an alert.
public struct Alert {
    public struct Button {
        fileprivate let label: Text
        fileprivate let role: ButtonRole?
        fileprivate let action: (() -> Void)?

        public static func `default`(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: nil, action: action)
        }

        public static func cancel(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .cancel, action: action)
        }

        public static func cancel(_ action: (() -> Void)? = {}) -> Button { cancel(Text("Cancel"), action: action) }

        public static func destructive(_ label: Text, action: (() -> Void)? = {}) -> Button {
            Button(label: label, role: .destructive, action: action)
        }
    }

    fileprivate let dialog: Dialog

    public init(title: Text, message: Text? = nil, dismissButton: Button? = nil) {
        dialog = Dialog(title: title, message: message, actions: Buttons(buttons: dismissButton.map { [$0] } ?? []))
    }

    public init(title: Text, message: Text? = nil, primaryButton: Button, secondaryButton: Button) {
        dialog = Dialog(title: title, message: message, actions: Buttons(buttons: [primaryButton, secondaryButton]))
    }
}

/// The older way to describe a confirmation dialog.
public struct ActionSheet {
    public typealias Button = Alert.Button

    fileprivate let dialog: Dialog

    public init(title: Text, message: Text? = nil, buttons: [Button] = [.cancel()]) {
        dialog = Dialog(title: title, message: message, actions: Buttons(buttons: buttons))
    }
}

nonisolated private struct Buttons: View {
    let buttons: [Alert.Button]

    @MainActor var body: some View {
        ForEach(buttons.indices, id: \.self) { index in
            Button(role: buttons[index].role, action: { buttons[index].action?() }, label: { buttons[index].label })
        }
    }
}

// The closures run only when there is something to show, since they may unwrap what exists only then.
nonisolated extension View {
    public func alert(isPresented: Binding<Bool>, content: () -> Alert) -> some View {
        let alert: Alert? = isPresented.wrappedValue ? content() : nil
        return presenting(PresentationSource(isPresented, item: alert)) { $0.current().map { .alert($0.item.dialog) } }
    }

    public func alert<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> Alert) -> some View {
        let dialog: Dialog? = item.wrappedValue.map { content($0).dialog }
        return presenting(PresentationSource(item)) { _ in dialog.map { .alert($0) } }
    }

    public func actionSheet(isPresented: Binding<Bool>, content: () -> ActionSheet) -> some View {
        let sheet: ActionSheet? = isPresented.wrappedValue ? content() : nil
        return presenting(PresentationSource(isPresented, item: sheet)) {
            $0.current().map { .actionSheet($0.item.dialog) }
        }
    }

    public func actionSheet<Item: Identifiable>(item: Binding<Item?>, content: (Item) -> ActionSheet) -> some View {
        let dialog: Dialog? = item.wrappedValue.map { content($0).dialog }
        return presenting(PresentationSource(item)) { _ in dialog.map { .actionSheet($0) } }
    }
}
