/// The words and buttons of an alert or an action sheet.
struct Dialog {
    let title: Text?
    let message: HeldView
    let actions: HeldView

    init(title: Text?, message: some View, actions: some View) {
        self.title = title
        self.message = HeldView(message)
        self.actions = HeldView(actions)
    }
}

// With a nil `data`, iOS shows the title alone.
nonisolated extension View {
    public func alert<Actions: View, Message: View>(
        _ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        let dialog = Dialog(title: title, message: message(), actions: actions())
        return presenting(PresentationSource(isPresented)) { $0.current().map { _ in .alert(dialog) } }
    }

    public func alert<Actions: View, Message: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert<Actions: View, Message: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions,
        @ViewBuilder message: () -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions, message: message)
    }

    public func alert<Actions: View>(_ title: Text, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions)
        -> some View
    {
        alert(title, isPresented: isPresented, actions: actions, message: { EmptyView() })
    }

    public func alert<Actions: View>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, actions: actions)
    }

    @_disfavoredOverload
    public func alert<Actions: View>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(Text(title), isPresented: isPresented, actions: actions)
    }

    public func alert<Actions: View, Message: View, Item>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Item?, @ViewBuilder actions: (Item) -> Actions,
        @ViewBuilder message: (Item) -> Message
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) }, message: { data.map(message) })
    }

    public func alert<Actions: View, Message: View, Item>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Item?,
        @ViewBuilder actions: (Item) -> Actions, @ViewBuilder message: (Item) -> Message
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    @_disfavoredOverload
    public func alert<Actions: View, Message: View, Item>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Item?,
        @ViewBuilder actions: (Item) -> Actions, @ViewBuilder message: (Item) -> Message
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions, message: message)
    }

    public func alert<Actions: View, Item>(
        _ title: Text, isPresented: Binding<Bool>, presenting data: Item?, @ViewBuilder actions: (Item) -> Actions
    ) -> some View {
        alert(title, isPresented: isPresented, actions: { data.map(actions) })
    }

    public func alert<Actions: View, Item>(
        _ titleKey: LocalizedStringKey, isPresented: Binding<Bool>, presenting data: Item?,
        @ViewBuilder actions: (Item) -> Actions
    ) -> some View {
        alert(Text(titleKey), isPresented: isPresented, presenting: data, actions: actions)
    }

    @_disfavoredOverload
    public func alert<Actions: View, Item>(
        _ title: some StringProtocol, isPresented: Binding<Bool>, presenting data: Item?,
        @ViewBuilder actions: (Item) -> Actions
    ) -> some View {
        alert(Text(title), isPresented: isPresented, presenting: data, actions: actions)
    }

    public func alert<Failure: LocalizedError, Actions: View, Message: View>(
        isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: (Failure) -> Actions,
        @ViewBuilder message: (Failure) -> Message
    ) -> some View {
        alert(
            Text(error?.errorDescription ?? ""), isPresented: error == nil ? .constant(false) : isPresented,
            presenting: error, actions: actions, message: message)
    }

    public func alert<Failure: LocalizedError, Actions: View>(
        isPresented: Binding<Bool>, error: Failure?, @ViewBuilder actions: () -> Actions
    ) -> some View {
        alert(isPresented: isPresented, error: error, actions: { _ in actions() }, message: { _ in EmptyView() })
    }
}
