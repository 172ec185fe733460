/// What makes a view a button: it knows when a finger is on it, and acts when that lifts.
struct Pressable<Content: View>: View {
    @Environment(\.controlContext) private var context: ControlContext
    @State private var isPressed: Bool = false
    private let fillsRow: Bool
    private let action: @MainActor () -> Void
    private let content: (_ isPressed: Bool) -> Content

    /// With `fillsRow`, a tap anywhere on its list row fires it.
    init(
        fillsRow: Bool = false, action: @escaping @MainActor () -> Void,
        @ViewBuilder content: @escaping (_ isPressed: Bool) -> Content
    ) {
        self.fillsRow = fillsRow
        self.action = action
        self.content = content
    }

    var body: some View {
        var handler = GestureHandler(
            _Recognizer<Bool>.button.onChanged({ isPressed = $0 }, undo: { isPressed = false }).onEnded { _ in action()
            })
        (handler.fillsRow, handler.isSizedBySystem) = (fillsRow, context == .toolbar)
        return content(isPressed).handling(handler)
    }
}

extension View {
    /// Makes the view a button that fades a little while it is pressed.
    func pressable(action: @escaping @MainActor () -> Void) -> some View {
        EnvironmentReader { environment in
            Pressable(action: action) { opacity($0 ? environment.look.button.pressedOpacity.other : 1) }
        }
    }

    /// Has a tap anywhere on the view's list row run the action. The row shows the press.
    func fillingRow(action: @escaping @MainActor () -> Void) -> some View {
        var handler = GestureHandler(_Recognizer<Bool>.button.onEnded { _ in action() })
        handler.fillsRow = true
        return handling(handler)
    }

    /// Takes the tap of a finger, and is passed over by one that is handed straight to a view around it.
    func onFingerTap(fillsRow: Bool = false, perform action: @escaping @MainActor () -> Void) -> some View {
        var handler = GestureHandler(_Recognizer<Bool>.button.answering([.tap(count: 1)]).onEnded { _ in action() })
        handler.fillsRow = fillsRow
        return handling(handler)
    }

    /// Tells a row when a finger rests on it, without competing for the touch.
    func whilePressed(_ action: @escaping @MainActor (Bool) -> Void) -> some View {
        let resting: _Recognizer<Bool> = _Recognizer<Bool>.longPress(duration: .infinity).answering([])
        return handling(
            GestureHandler(resting.onChanged({ action($0) }, undo: { action(false) }), precedence: .withContent))
    }

    /// Opens a menu, whatever else waits for the finger to lift.
    func onSystemLongPress(
        fillsRow: Bool = false, isEnabled: Bool = true, perform action: @escaping @MainActor () -> Void
    ) -> some View {
        var handler = GestureHandler(
            isEnabled ? _Recognizer<Bool>.longPress().onEnded { _ in action() } : .never, precedence: .interrupting)
        handler.fillsRow = fillsRow
        return handling(handler)
    }
}
