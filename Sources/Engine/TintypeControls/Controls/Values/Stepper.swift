/// A control that counts up and down. A tap in a test counts up.
/// Support: drawn. `onEditingChanged` is never called.
public struct Stepper<Label: View>: View, NamedInLayoutTree {
    private let label: Label
    /// Nil where the value is at its limit.
    private let actions: () -> (increment: (() -> Void)?, canDecrement: Bool)

    public init(
        @ViewBuilder label: () -> Label, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        actions = { (onIncrement, onDecrement != nil) }
    }

    public init<Value: Strideable>(
        value: Binding<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        actions = { ({ value.wrappedValue = value.wrappedValue.advanced(by: step) }, true) }
    }

    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1, @ViewBuilder label: () -> Label,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.label = label()
        actions = {
            let current: Value = value.wrappedValue
            let increment: () -> Void = { value.wrappedValue = min(current.advanced(by: step), bounds.upperBound) }
            return (current < bounds.upperBound ? increment : nil, current > bounds.lowerBound)
        }
    }

    @MainActor public var body: some View {
        let state: (increment: (() -> Void)?, canDecrement: Bool) = actions()
        ControlRow(label: ControlPart(label)) {
            StepperFace(canDecrement: state.canDecrement, canIncrement: state.increment != nil)
                .onTapGesture { state.increment?() }
        }
    }
}

// The older order of arguments.
extension Stepper {
    @_disfavoredOverload
    public init(
        onIncrement: (() -> Void)?, onDecrement: (() -> Void)?, onEditingChanged: @escaping (Bool) -> Void = { _ in },
        @ViewBuilder label: () -> Label
    ) {
        self.init(label: label, onIncrement: onIncrement, onDecrement: onDecrement)
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        value: Binding<Value>, step: Value.Stride = 1, onEditingChanged: @escaping (Bool) -> Void,
        @ViewBuilder label: () -> Label
    ) {
        self.init(value: value, step: step, label: label)
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void, @ViewBuilder label: () -> Label
    ) {
        self.init(value: value, in: bounds, step: step, label: label)
    }
}

extension Stepper where Label == Text {
    public init(
        _ titleKey: LocalizedStringKey, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(label: { Text(titleKey) }, onIncrement: onIncrement, onDecrement: onDecrement)
    }

    @_disfavoredOverload
    public init(
        _ title: some StringProtocol, onIncrement: (() -> Void)?, onDecrement: (() -> Void)?,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(label: { Text(title) }, onIncrement: onIncrement, onDecrement: onDecrement)
    }

    public init<Value: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, step: step, label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, step: step, label: { Text(title) })
    }

    public init<Value: Strideable>(
        _ titleKey: LocalizedStringKey, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(titleKey) })
    }

    @_disfavoredOverload
    public init<Value: Strideable>(
        _ title: some StringProtocol, value: Binding<Value>, in bounds: ClosedRange<Value>, step: Value.Stride = 1,
        onEditingChanged: @escaping (Bool) -> Void = { _ in }
    ) {
        self.init(value: value, in: bounds, step: step, label: { Text(title) })
    }
}

private struct StepperFace: View {
    @Environment(\.look.stepper) private var look: StepperLook
    @Environment(\.isEnabled) private var isEnabled: Bool
    let canDecrement: Bool
    let canIncrement: Bool

    var body: some View {
        HStack(spacing: 0) {
            sign(.minus, isActive: canDecrement)
            Color(system: .quaternaryLabel).frame(look.divider)
            sign(.plus, isActive: canIncrement)
        }
        .frame(look.size)
        .background(Color(system: .tertiaryFill), in: RoundedRectangle(cornerRadius: look.cornerRadius))
    }

    private func sign(_ mark: ControlGlyph.Mark, isActive: Bool) -> some View {
        ControlGlyph(
            mark: mark, size: CGSize(width: look.signSize, height: look.signSize), weight: look.signWeight,
            growsWithText: false
        )
        .foregroundStyle(Color(system: isActive && isEnabled ? .label : .tertiaryLabel))
        .frame(maxWidth: .infinity)
    }
}
